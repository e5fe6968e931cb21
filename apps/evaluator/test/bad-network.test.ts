import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { corporaFolder, describeWith, scratchFolder } from "@chalkmark/internal/test";
import { expect, test } from "vitest";
import { listen, mockHub } from "../../../packages/backbones/test/mock-hub.ts";
import { built } from "./built.ts";
import { example } from "./examples.ts";

/** A proxy to loopback servers. It refuses each download, then drops it midway, then resumes it. */
async function badProxy() {
  const tries = new Map<string, number>();
  const url = await listen(({ url, method, headers }, response) => {
    if (new URL(url).hostname !== "127.0.0.1") return void response.writeHead(403).end();
    request(url, { method, headers }, async (answer) => {
      const body = Buffer.concat(await answer.toArray());
      const isDownload = method === "GET" && answer.statusCode === 200;
      if (isDownload) tries.set(url, (tries.get(url) ?? 0) + 1);
      const attempt = isDownload ? tries.get(url) : 0;
      if (attempt === 1) return void response.writeHead(503, { "retry-after": "1" }).end();
      if (attempt === 3) {
        const from = Number(headers.range?.match(/\d+/) ?? 0);
        const range = `bytes ${from}-${body.length - 1}/${body.length}`;
        const rest = { "content-length": body.length - from, "content-range": range };
        return void response
          .writeHead(206, { ...answer.headers, ...rest })
          .end(body.subarray(from));
      }
      response.writeHead(answer.statusCode, answer.headers);
      if (attempt !== 2) return void response.end(body);
      response.write(body.subarray(0, body.length >> 1), () => response.destroy());
    }).end();
  });
  const triesOf = (name: string) => [...tries].find(([one]) => one.endsWith(name))?.[1];
  return { env: { http_proxy: url, no_proxy: "", NO_PROXY: "" }, triesOf };
}

async function json(args: string[], env = {}) {
  const { status, stdout, stderr } = await built([...args, "--json"], env).finished;
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

describeWith("hub", "a first run behind a bad proxy", () => {
  test("mark --preset accurate gives the marks that a good connection gives", async () => {
    const name = "sentence-transformers/all-MiniLM-L6-v2";
    const mark = ["mark", example("quiz.csv"), "--preset", "accurate", "--no-cache"];
    const expected = await json(mark);
    const { models } = await json(["models", "fetch", "--preset", "accurate"]);
    const { folder, revision } = models.find(({ source }) => source === name);
    const { hub, options } = await mockHub();
    const files = readdirSync(folder).map((file) => [file, readFileSync(join(folder, file))]);
    Object.assign(hub, { name, commit: revision, files: new Map(files) });

    const { env, triesOf } = await badProxy();
    const fresh = { ...env, HF_ENDPOINT: options.endpoint, HF_HUB_CACHE: scratchFolder() };
    expect((await json(mark, fresh)).results).toEqual(expected.results);
    expect(triesOf("model.safetensors")).toBe(3);
  });
});

describeWith("corpora", "a first run behind a bad proxy", () => {
  test("data fetch brings the whole file", async () => {
    const bytes = readFileSync(join(corporaFolder, "classes/stita.xlsx"));
    const mirror = await listen((_, response) => response.end(bytes));
    const { env, triesOf } = await badProxy();
    const data = scratchFolder();
    await json(["data", "fetch", "stita", "--data", data, "--mirror", mirror], env);
    expect(readFileSync(join(data, "classes/stita.xlsx")).equals(bytes)).toBe(true);
    expect(triesOf("stita.xlsx")).toBe(3);
  });
});
