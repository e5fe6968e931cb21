import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Progress } from "@chalkmark/internal";
import { Graph } from "@chalkmark/onnx-grad";
import { expect, test } from "vitest";
import { fixture } from "../../test/fixtures.ts";
import { mockHub } from "../../test/mock-hub.ts";
import { openBackbone } from "../backbone.ts";
import { fetchModel } from "./fetch-model.ts";
import { openRepository } from "./repository.ts";
import type { HubOptions } from "./settings.ts";

const MODEL = "tiny/model";
const noNetwork = () => Promise.reject(new TypeError("fetch failed"));
const flipped = (bytes: Buffer) => Buffer.from(bytes).fill(bytes[99] ^ 1, 99, 100);

async function fetchFile(options: HubOptions, name = "model.safetensors") {
  return (await openRepository(MODEL, options)).need([name], options);
}

test("fills the standard cache, with progress, and downloads nothing twice", async () => {
  const { hub, options } = await mockHub();
  const progress: Progress[] = [];
  const path = await fetchFile({ ...options, onProgress: (step) => progress.push(step) });
  const root = join(options.cacheFolder, "models--tiny--model");
  const bytes = hub.files.get("model.safetensors") as Buffer;
  expect(path).toBe(join(root, "snapshots", hub.commit, "model.safetensors"));
  expect(readFileSync(path).equals(bytes)).toBe(true);
  expect(readFileSync(join(root, "refs", "main"), "utf8")).toBe(hub.commit);
  expect(progress.at(-1)).toMatchObject({ done: bytes.length, total: bytes.length });

  hub.commit = "b".repeat(40);
  expect(await fetchFile(options)).toContain(hub.commit);
  expect(hub.downloads).toEqual(["model.safetensors"]);
});

test("opening, estimating and refusing for memory fetch the config alone", async () => {
  const { hub, options } = await mockHub();
  const backbone = await openBackbone(MODEL, options);
  expect(backbone.estimate().parameters).toBeGreaterThan(0);
  await expect(backbone.build(new Graph(), { memoryLimit: 1e6 })).rejects.toMatchObject({
    code: "too-little-memory",
  });
  expect(hub.downloads).toEqual(["config.json"]);
});

test.each([
  ["mistral", "tokenizer.json"],
  ["deberta", "spm.model"],
  ["bigbird", "spiece.model"],
])("a cached %s needs no network: offline, pinned or cut off", async (architecture, vocabulary) => {
  const { hub, options } = await mockHub(architecture);
  async function load(more: HubOptions) {
    const backbone = await openBackbone(MODEL, { ...options, ...more });
    await backbone.build(new Graph());
    expect(backbone.revision).toBe(hub.commit);
    return readdirSync(await backbone.tokenizerFolder());
  }
  expect(await load({})).toEqual(expect.arrayContaining([vocabulary, "tokenizer_config.json"]));
  hub.requests = 0;
  await load({ offline: true });
  await load({ revision: hub.commit });
  await load({ fetch: noNetwork });
  expect(hub.requests).toBe(0);
});

test.each([
  ["changed", flipped, "model.safetensors"],
  ["changed", flipped, "config.json"],
])("a download that is %s is refused and not kept (%#)", async (_, tamper, name) => {
  const { hub, options } = await mockHub();
  hub.tamper = tamper;
  await expect(fetchFile(options, name)).rejects.toMatchObject({ code: "damaged-download" });
  expect(readdirSync(join(options.cacheFolder, "models--tiny--model", "blobs"))).toEqual([]);
});

test("a cached file that has changed is an error offline, and is fetched again online", async () => {
  const { options } = await mockHub();
  const path = await fetchFile(options);
  const good = readFileSync(path);
  writeFileSync(path, flipped(good));
  await expect(fetchFile({ ...options, offline: true })).rejects.toMatchObject({
    code: "damaged-download",
  });
  expect(readFileSync(await fetchFile(options)).equals(good)).toBe(true);
});

test("two downloads of one file at once both succeed", async () => {
  const { options } = await mockHub();
  const [first, second] = await Promise.all([fetchFile(options), fetchFile(options)]);
  expect(first).toBe(second);
  expect(readdirSync(join(first, ".."))).toEqual([basename(first)]);
});

test("an aborted download throws the signal's reason and leaves no model", async () => {
  const { options } = await mockHub();
  const controller = new AbortController();
  const reason = new Error("stop");
  const job = { signal: controller.signal, onProgress: () => controller.abort(reason) };
  await expect(fetchFile({ ...options, ...job })).rejects.toBe(reason);
  expect(existsSync(join(options.cacheFolder, "models--tiny--model", "snapshots"))).toBe(false);
});

test("the token goes to the hub and not to its storage", async () => {
  const { hub, options } = await mockHub();
  hub.token = "made-up";
  await expect(fetchFile(options)).rejects.toThrow(/HTTP 401.*HF_TOKEN/);
  await fetchFile({ ...options, token: "made-up" });
  expect(hub.tokensAtStorage).toEqual([undefined]);
});

test("each way of not finding a model says what to do", async () => {
  const { options } = await mockHub();
  await expect(openRepository("tiny/other", options)).rejects.toThrow(/no such model/);
  await expect(openRepository("./no/such/folder", options)).rejects.toThrow(/neither a folder/);
  await expect(openRepository(fixture("bert/config.json"), options)).rejects.toThrow(
    /neither a folder/,
  );
  await expect(fetchFile({ ...options, offline: true })).rejects.toThrow(/HF_HUB_OFFLINE/);
  await expect(fetchFile({ ...options, fetch: noNetwork })).rejects.toMatchObject({
    code: "hub-unreachable",
  });
  const portal = async () => new Response("Sign in to the network");
  await expect(fetchFile({ ...options, fetch: portal })).rejects.toThrow(/not that of a model hub/);
  expect(existsSync(join(options.cacheFolder, "models--tiny--other"))).toBe(false);
});

test("no name of a file or revision leads out of the model's folder", async () => {
  const { options } = await mockHub();
  await expect(fetchFile(options, "../shard.bin")).rejects.toThrow(/not the name of a file/);
  await expect(fetchFile({ ...options, revision: "../main" })).rejects.toMatchObject({
    code: "bad-option",
  });
});

test("a blob that Python linked into its shared store is intact, online and offline", async () => {
  const { hub, options } = await mockHub();
  const blob = realpathSync(await fetchFile(options));
  const shared = join(options.cacheFolder, "blobs", "cc", "c".repeat(64));
  mkdirSync(dirname(shared), { recursive: true });
  renameSync(blob, shared);
  symlinkSync(shared, blob);
  await fetchFile({ ...options, offline: true });
  await fetchFile(options);
  expect(hub.downloads).toEqual(["model.safetensors"]);
  writeFileSync(shared, flipped(readFileSync(shared)));
  await expect(fetchFile({ ...options, offline: true })).rejects.toThrow(/damaged/);
});

test("only the hub's own 404 is remembered", async () => {
  const { hub, options } = await mockHub();
  const repository = await openRepository(MODEL, options);
  await repository.find("never.json", {});
  hub.notFound = {};
  await repository.find("later.json", {});
  for (const name of ["never.json", "later.json"]) hub.files.set(name, Buffer.from("{}"));
  expect(await repository.find("never.json", {})).toBeUndefined();
  expect(await repository.find("later.json", {})).toContain("later.json");
  expect(await repository.need(["never.json"], {})).toContain("never.json");
});

test("a pinned, cached model does without the optional files that nobody can be asked for", async () => {
  const { hub, options } = await mockHub();
  hub.notFound = {};
  const pinned = { ...options, revision: hub.commit };
  const cutOff = { ...pinned, fetch: noNetwork };
  await fetchFile(pinned, "config.json");
  await expect(fetchModel(MODEL, cutOff)).rejects.toThrow(/Cannot get tokenizer_config.json/);
  const fetched = await fetchModel(MODEL, pinned);
  expect(await fetchModel(MODEL, cutOff)).toEqual(fetched);
});

test("without links, each file is stored once, even by two runs at a time", async () => {
  const { options } = await mockHub();
  const [path] = await Promise.all([1, 2].map(() => fetchFile({ ...options, links: false })));
  expect(lstatSync(path).isFile()).toBe(true);
  expect(readdirSync(join(options.cacheFolder, "models--tiny--model", "blobs"))).toEqual([]);
  expect(await fetchFile({ ...options, offline: true })).toBe(path);
});
