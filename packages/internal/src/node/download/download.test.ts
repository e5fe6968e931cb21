import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, get, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../../test/index.ts";
import { download, head } from "./index.ts";

const BYTES = Buffer.from(Array.from({ length: 30_000 }, (_, at) => (at * at) % 251));
const checksum = createHash("sha256").update(BYTES).digest("hex");

beforeEach(() => {
  for (const name of Object.keys(process.env))
    if (/_proxy$/i.test(name)) vi.stubEnv(name, undefined);
});
afterEach(() => void vi.unstubAllEnvs());

async function listen(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** A server that misbehaves in each of the given ways once, and then behaves. */
async function serve(faults: string[] = [], { ranges = true } = {}) {
  const asked: number[] = [];
  const { url } = await listen(({ headers }, response) => {
    const fault = faults.shift();
    const from = ranges ? Number(headers.range?.match(/\d+/)?.[0] ?? 0) : 0;
    asked.push(from);
    if (fault === "reset") return void response.destroy();
    if (fault === "page") return void response.end("Please sign in");
    if (Number(fault))
      return void response
        .writeHead(Number(fault), { "retry-after": fault === "429" ? 1 : 0 })
        .end();
    if (from >= BYTES.length) return void response.writeHead(416).end();
    const range = from
      ? { "content-range": `bytes ${from}-${BYTES.length - 1}/${BYTES.length}` }
      : {};
    response.writeHead(from ? 206 : 200, { "content-length": BYTES.length - from, ...range });
    if (!fault) return void response.end(BYTES.subarray(from));
    response.write(fault === "silent" ? "" : BYTES.subarray(from, from + 10_000));
    if (fault === "drop") setTimeout(() => response.destroy(), 20);
  });
  const path = join(scratchFolder(), "file");
  const files = () => readdirSync(dirname(path));
  const isSaved = () => readFileSync(path).equals(BYTES) && files().length === 1;
  return { wanted: { url, path, checksum, size: BYTES.length }, asked, files, isSaved };
}

test.each([
  [
    ["503", "reset"],
    [0, 0, 0],
  ],
  [
    ["drop", "502", "drop"],
    [0, 10_000, 10_000, 20_000],
  ],
  [["stall"], [0, 10_000]],
])("%j is survived, with no byte fetched twice", async (faults, starts) => {
  const { wanted, asked, isSaved } = await serve([...faults]);
  await download(wanted, faults.includes("stall") ? { timeoutSeconds: 1 } : {});
  expect([asked, isSaved()]).toEqual([starts, true]);
});

test("Retry-After is waited for", async () => {
  const { wanted, isSaved } = await serve(["429"]);
  const timers = vi.spyOn(globalThis, "setTimeout");
  onTestFinished(() => timers.mockRestore());
  await download(wanted, {});
  expect(timers).toHaveBeenCalledWith(expect.any(Function), 1000);
  expect(isSaved()).toBe(true);
});

test("a server that knows no ranges sends it all again", async () => {
  const { wanted, isSaved } = await serve(["drop"], { ranges: false });
  await download(wanted, {});
  expect(isSaved()).toBe(true);
});

test("a later run goes on from where one stopped, even past a sign-in page", async () => {
  const { wanted, asked, isSaved } = await serve(["stall", "page"]);
  const controller = new AbortController();
  const onBytes = (done: number) => done === 10_000 && controller.abort(new Error("Stopped"));
  await expect(download({ ...wanted, onBytes }, controller)).rejects.toThrow(/^Stopped$/);
  await expect(download(wanted, {})).rejects.toThrow(/offers 14 bytes/);
  await download(wanted, {});
  expect([asked, isSaved()]).toEqual([[0, 10_000, 10_000], true]);
});

test.each([100, 30_000, 40_000])(
  "%i wrong bytes from an earlier run are found and replaced",
  async (length) => {
    const { wanted, isSaved } = await serve();
    writeFileSync(`${wanted.path}.part.incomplete`, Buffer.alloc(length));
    await download(wanted, {});
    expect(isSaved()).toBe(true);
  },
);

test.each([
  [["silent", "silent", "silent"], { kind: "broken", message: "the server stopped sending" }],
  [["503", "503"], { kind: "unreachable", status: 503 }],
  [["404"], { kind: "unreachable", status: 404 }],
  [["page"], { kind: "damaged" }],
])("%j ends in an error, and leaves nothing", async (faults, error) => {
  const { wanted, files } = await serve([...faults]);
  const connection = { retries: 1, timeoutSeconds: faults[0] === "silent" ? 0.1 : 20 };
  await expect(download({ ...wanted, size: undefined }, connection)).rejects.toMatchObject(error);
  expect(files()).toEqual([]);
});

test.each(["HTTP_PROXY", "http_proxy"])(
  "%s is obeyed, but for the hosts in NO_PROXY",
  async (name) => {
    const passed: string[] = [];
    const proxy = await listen(({ url, headers }, response) => {
      passed.push(url);
      get(url, { headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
      );
    });
    vi.stubEnv(name, proxy.url);
    const { wanted, isSaved } = await serve(["503"]);
    await download(wanted, {});
    vi.stubEnv(name.replace("HTTP", "NO").replace("http", "no"), "127.0.0.1");
    await head(wanted.url, {});
    expect([passed, isSaved()]).toEqual([[`${wanted.url}/`, `${wanted.url}/`], true]);
  },
);

test("HTTPS goes through HTTPS_PROXY's tunnel, whose refusal is quoted", async () => {
  const [proxy, tunnels] = [await listen(() => {}), [] as string[]];
  proxy.server.on("connect", ({ url }, socket) => {
    tunnels.push(url);
    socket.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n");
  });
  vi.stubEnv("HTTPS_PROXY", proxy.url);
  const target = new URL((await serve()).wanted.url).host;
  await expect(head(`https://${target}`, {})).rejects.toThrow(/Proxy.*407/);
  expect(tunnels).toEqual([target]);
  vi.stubEnv("HTTPS_PROXY", "me:secret@proxy");
  await expect(head(`https://${target}`, {})).rejects.toThrow(/^HTTP_PROXY or HTTPS_PROXY is not/);
});

test.each(["http", "https"])(
  "a silent proxy for %s has the same time limit",
  async (scheme) => {
    const proxy = await listen(() => {});
    proxy.server.on("connect", (_, socket) => onTestFinished(() => void socket.destroy()));
    vi.stubEnv("HTTP_PROXY", proxy.url);
    const url = (await serve()).wanted.url.replace("http", scheme);
    await expect(head(url, { timeoutSeconds: 0.1, retries: 0 })).rejects.toThrow(/stopped sending/);
  },
  30_000,
);

test("a certificate that is not trusted names NODE_EXTRA_CA_CERTS", async () => {
  const cause = Object.assign(new Error("self-signed certificate"), {
    code: "SELF_SIGNED_CERT_IN_CHAIN",
  });
  const fetch = () => Promise.reject(new TypeError("fetch failed", { cause }));
  await expect(head("https://127.0.0.1", { fetch })).rejects.toThrow(
    /self-signed.*NODE_EXTRA_CA_CERTS/,
  );
});
