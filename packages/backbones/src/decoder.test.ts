import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { statfs } from "node:fs/promises";
import { join } from "node:path";
import { range } from "@chalkmark/internal";
import { scratchFolder } from "@chalkmark/internal/test";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { fixture, hiddenOf, largestGap, reference, sequences } from "../test/fixtures.ts";
import { mockHub } from "../test/mock-hub.ts";
import { fetchDecoder, hasDecoder, openDecoder } from "./index.ts";

vi.mock("node:fs/promises", { spy: true });

async function open(model, options = {}) {
  const decoder = await openDecoder(fixture(model), { threads: 1, ...options });
  onTestFinished(decoder.release);
  return decoder;
}

async function statesOf(decoder, texts, prefix?, layer = 0) {
  const all = [];
  for await (const { index, states } of decoder.read(texts, { prefix }))
    all[index] = states[layer].values;
  return all;
}

const idsOf = (length, seed) => range(length).map((at) => 6 + ((at * 7 + seed * 13) % 50));
const convertedIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".safetensors") && name.includes("int8"))
    .map((name) => join(folder, name));

describe.each(["llama", "qwen2", "mistral", "smollm3"])("%s", (model) => {
  test("agrees with transformers at each wanted layer", async () => {
    const decoder = await open(model, { layers: [1, 2] });
    for (const layer of [1, 2]) {
      const states = await statesOf(
        decoder,
        sequences.map(({ ids }) => ids),
        undefined,
        layer - 1,
      );
      const values = states.flatMap((one) => [...one]);
      expect(largestGap(values, reference(model).get(`hidden.${layer}`))).toBeLessThan(1e-4);
    }
  });

  test("gives packed texts after a shared prefix the states of separate, whole runs", async () => {
    const decoder = await open(model);
    const [start, question] = [idsOf(5, 1), idsOf(270, 2)];
    const prefix = await decoder.readPrefix(question, { prefix: await decoder.readPrefix(start) });
    const texts = [9, 1, 300, 40, 130, 130].map(idsOf);
    const packed = await statesOf(decoder, texts, prefix);
    for (const [at, ids] of texts.entries()) {
      const whole = await hiddenOf(model, {}, [{ ids: [...start, ...question, ...ids] }]);
      expect(largestGap(packed[at], whole.slice(275 * 16))).toBeLessThan(1e-4);
    }
  });
});

describe("in 8 bits", () => {
  const texts = [12, 30, 7].map(idsOf);

  test("states are near the exact ones, and do not depend on the other texts", async () => {
    const decoder = await open("smollm3", { int8: true, cacheFolder: scratchFolder() });
    const [exact] = await statesOf(await open("smollm3"), texts);
    const [rounded] = await statesOf(decoder, texts);
    const error = Math.hypot(...rounded.map((value, at) => value - exact[at]));
    expect(error / Math.hypot(...exact)).toBeGreaterThan(0);
    expect(error / Math.hypot(...exact)).toBeLessThan(0.05);
    expect(largestGap((await statesOf(decoder, [texts[0]]))[0], rounded)).toBeLessThan(1e-5);
  });

  test("a model is converted once, and again only if the copy is damaged", async () => {
    const options = { cacheFolder: scratchFolder(), layers: [1] };
    expect(await hasDecoder(fixture("smollm3"), options)).toBe(false);
    await fetchDecoder(fixture("smollm3"), options);
    expect(await hasDecoder(fixture("smollm3"), options)).toBe(true);
    const [path] = convertedIn(options.cacheFolder);
    const [bytes, { ino }] = [readFileSync(path), statSync(path)];
    expect(bytes.includes("layers.0.")).toBe(true);
    expect(bytes.includes("layers.1.")).toBe(false);
    await open("smollm3", { ...options, int8: true });
    expect(statSync(path).ino).toBe(ino);
    writeFileSync(path, Buffer.from(bytes).fill(7, bytes.length - 9));
    await open("smollm3", { ...options, int8: true });
    expect(readFileSync(path)).toEqual(bytes);
  });

  test("too little disk or memory is refused before anything is written", async () => {
    const options = { int8: true, cacheFolder: scratchFolder() };
    await expect(open("smollm3", { ...options, memoryLimit: 5e8 })).rejects.toThrow(
      "needs about 1.0 GB of memory, and there is 0.5 GB",
    );
    vi.mocked(statfs).mockResolvedValueOnce({ bavail: 1, bsize: 512 });
    await expect(open("smollm3", options)).rejects.toMatchObject({ code: "too-little-disk" });
    expect(convertedIn(options.cacheFolder)).toEqual([]);
  });
});

test("an encoder, a layer that is not there and a text past the last position are refused", async () => {
  await expect(open("bert")).rejects.toThrow("is not a decoder");
  await expect(open("llama", { layers: [3] })).rejects.toThrow("from 1 to 2, not 3");
  const decoder = await open("llama");
  const prefix = await decoder.readPrefix(idsOf(96, 0));
  await expect(statesOf(decoder, [idsOf(4001, 0)], prefix)).rejects.toThrow("from 1 to 4000");
});

test("only the shards that hold the wanted layers are downloaded, and only once", async () => {
  const { hub, options: where } = await mockHub("smollm3");
  const index = JSON.parse(hub.files.get("model.safetensors.index.json"));
  index.weight_map["model.layers.1.mlp.up_proj.weight"] = "upper.safetensors";
  hub.files.set("model.safetensors.index.json", Buffer.from(JSON.stringify(index)));
  const options = { ...where, layers: [1] };
  const { folder } = await fetchDecoder(hub.name, options);
  expect(hub.downloads).not.toContain("upper.safetensors");
  for (const name of readdirSync(folder).filter((name) => name.endsWith(".safetensors")))
    rmSync(join(folder, name));
  const decoder = await openDecoder(hub.name, { ...options, int8: true, offline: true });
  onTestFinished(decoder.release);
  expect((await statesOf(decoder, [[7, 8]]))[0]).toHaveLength(32);
});
