import { readdirSync, readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { scratchFolder } from "@chalkmark/internal/test";
import { expect, onTestFinished, test, vi } from "vitest";
import { fetchCorpora } from "../index.ts";

// `printf 'hello\n' | git hash-object --stdin`
const blobId = "ce013625030ba8dba906f756967f9e9ca394464a";
const files = ["a.json", "b.zip"].map((name) => ({ name, path: `owner/repo/${name}`, blobId }));

async function serving(listener: RequestListener) {
  const server = createServer(listener);
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { baseUrl, files, folder: scratchFolder() };
}

test("downloads, verifies, and then uses the cache", async () => {
  const asked: unknown[] = [];
  const options = await serving((request, response) => {
    asked.push(request.url);
    response.end("hello\n");
  });
  const onProgress = vi.fn();
  const [first] = await fetchCorpora({ ...options, onProgress });
  expect([first.downloaded, readFileSync(first.path, "utf8")]).toEqual([true, "hello\n"]);
  expect(onProgress).toHaveBeenCalledWith({ stage: "Downloading a.json", done: 6, total: 6 });
  expect((await fetchCorpora(options)).map(({ downloaded }) => downloaded)).toEqual([false, false]);
  expect(asked).toEqual(["/owner/repo/a.json", "/owner/repo/b.zip"]);
});

test.each<[string, RequestListener, string]>([
  ["another file", (_, response) => response.end("Please sign in"), "bad-download"],
  ["an error status", (_, response) => response.writeHead(404).end(), "offline"],
])("saves nothing after %s", async (_, listener, code) => {
  const options = await serving(listener);
  await expect(fetchCorpora(options)).rejects.toMatchObject({ code, file: "a.json" });
  expect(readdirSync(options.folder)).toEqual([]);
});

test("with no network, it says which files to put where", async () => {
  const options = await serving(() => {});
  const fetch = () =>
    Promise.reject(new TypeError("fetch failed", { cause: new Error("no route") }));
  await expect(fetchCorpora({ ...options, fetch })).rejects.toThrow(
    `(no route). Put these in ${options.folder}:\n  a.json  from  ${options.baseUrl}owner/repo/a.json\n  b.zip  from`,
  );
});

test("stops when it is told to", async () => {
  const controller = new AbortController();
  const options = await serving(() => controller.abort(new Error("Stopped")));
  await expect(fetchCorpora({ ...options, signal: controller.signal })).rejects.toThrow(
    /^Stopped$/,
  );
});
