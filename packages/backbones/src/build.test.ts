import { join } from "node:path";
import { scratchFolder } from "@chalkmark/internal/test";
import { exportOnnx, Graph, openSession } from "@chalkmark/onnx-grad";
import { describe, expect, test } from "vitest";
import {
  ARCHITECTURES,
  buildTiny,
  CPU,
  fixture,
  hiddenOf,
  largestGap,
  reference,
  runOnce,
  sequences,
  tinyWith,
  trainableOf,
  trainSteps,
} from "../test/fixtures.ts";
import { hiddenStates, openBackbone, type Workload } from "./index.ts";

const WIDTH = 16;
const trainedNames = async (options: Workload) =>
  trainableOf((await buildTiny("deberta", options)).graph).map(({ origin }) => origin.name);

describe.each(ARCHITECTURES)("%s", (architecture) => {
  test("trains alike from cached states and from ids, with dropout on", async () => {
    const below = await hiddenStates(fixture(architecture), sequences, { layer: 1, ...CPU });
    const cached = sequences.map(({ ids }, row) => ({ ids, hidden: below[row].values }));
    const upper = await trainSteps(
      await buildTiny(architecture, { from: 1, train: true }),
      3,
      cached,
    );
    const whole = await trainSteps(
      await buildTiny(architecture, { frozenLayers: 1, train: true }),
      3,
    );
    expect([...upper.weights.keys()]).toEqual([...whole.weights.keys()]);
    expect(largestGap(upper.losses, whole.losses)).toBeLessThan(1e-4);
  });

  test("lets no masked token affect the others, and takes a text of one token", async () => {
    const { ids } = sequences[0];
    const attentionMask = ids.map((_, at) => Number(at !== 7));
    const texts = [
      { ids, attentionMask },
      { ids: ids.with(7, 99), attentionMask },
      { ids },
      { ids: [9] },
    ];
    const states = await hiddenStates(fixture(architecture), texts, CPU);
    const [first, changed, unmasked] = states.map(({ values }) =>
      values.fill(0, 7 * WIDTH, 8 * WIDTH),
    );
    expect(largestGap(first, changed)).toBeLessThan(1e-6);
    expect(largestGap(first, unmasked)).toBeGreaterThan(1e-3);
    expect([...states[3].values].filter(Number.isFinite)).toHaveLength(WIDTH);
  });
});

test.each(["deberta", "bigbird"])(
  "%s built to train exports with the usual inputs, and without randomness",
  async (name) => {
    const { pretrainedHead, feeds } = await buildTiny(name, { train: true });
    const path = join(scratchFolder(), "model.onnx");
    await exportOnnx(path, { outputs: { logits: pretrainedHead().logits } });
    const session = await openSession(path, CPU);
    const { logits } = await session.run(feeds(sequences)).finally(session.release);
    expect(session.inputNames.filter((input) => input !== "token_type_ids").sort()).toEqual([
      "attention_mask",
      "input_ids",
    ]);
    expect(largestGap(logits.data, reference(name).get("logits"))).toBeLessThan(1e-4);
  },
);

test("only the layers asked for are read", async () => {
  const graph = new Graph();
  const backbone = await openBackbone(tinyWith("bert", { num_hidden_layers: 9 })); // The weights have 2.
  await backbone.build(graph, { from: 1, to: 2 });
  expect(new Set(graph.parameters.map(({ origin }) => origin.name.slice(0, 15)))).toEqual(
    new Set(["encoder.layer.1"]),
  );
});

test("the options choose what trains", async () => {
  expect(await trainedNames({ lora: { rank: 2 }, addedTokens: [400] })).toEqual([]);
  expect((await trainedNames({ train: true })).filter((name) => !name.includes(".layer."))).toEqual(
    [],
  );
  expect(await trainedNames({ train: true, trainEmbeddings: true })).toContain(
    "encoder.rel_embeddings.weight",
  );
  expect(
    await trainedNames({
      train: true,
      frozenLayers: 1,
      addedTokens: [400],
      lora: { rank: 2, targets: ["up", "gate"] },
    }),
  ).toEqual([
    "encoder.layer.1.intermediate.dense.lora_A.weight",
    "encoder.layer.1.intermediate.dense.lora_B.weight",
  ]);
});

test("new adapters and added rows change nothing for the old tokens", async () => {
  const hidden = await hiddenOf("llama", { lora: { rank: 4 }, addedTokens: [383, 500] });
  expect(largestGap(hidden, reference("llama").get("hidden.2"))).toBeLessThan(1e-4);
});

test("added rows and adapters train over a frozen table, and load again", async () => {
  const options = { addedTokens: [384, 385], lora: { rank: 2, dropout: 0.1 }, seed: 3 };
  const marked = sequences.map(({ ids }) => ({ ids: [...ids, 385, 384] }));
  const rowsOf = (more: Workload) =>
    hiddenOf("qwen2", { ...options, ...more, to: 0 }, [{ ids: [384, 385] }]);
  const { weights, logits } = await trainSteps(
    await buildTiny("qwen2", { ...options, train: true }),
    3,
    marked,
  );
  expect(weights.has("embed_tokens.weight")).toBe(false);
  expect(await rowsOf({})).toEqual(await rowsOf({}));
  expect(await rowsOf({})).not.toEqual(await rowsOf({ seed: 4 }));
  expect(largestGap(await rowsOf({}), weights.get("added_tokens.weight"))).toBeGreaterThan(1e-2);

  const loaded = await buildTiny("qwen2", { ...options, weights, seed: 9 });
  const again = await runOnce({ logits: loaded.pretrainedHead().logits }, loaded.feeds(marked));
  expect(largestGap(again.logits.data, logits)).toBeLessThan(1e-5);
  await expect(buildTiny("qwen2", { addedTokens: [384, 385], weights })).rejects.toThrow(
    /lora_A.*this build lacks/,
  );
});

test.each(["bert", "mistral"])(
  "%s over 4-bit weights stays near full precision, and its adapters learn",
  async (name) => {
    const exact = reference(name).get("hidden.2") as Float32Array;
    const rounded = await hiddenOf(name, { fourBit: true });
    const error =
      Math.hypot(...rounded.map((value, at) => value - exact[at])) / Math.hypot(...exact);
    expect(error).toBeGreaterThan(1e-3);
    expect(error).toBeLessThan(0.3);

    const model = await buildTiny(name, {
      fourBit: true,
      train: true,
      lora: { rank: 2 },
      dropout: false,
    });
    const { losses, weights } = await trainSteps(model, 10);
    const [, lowest] = [...weights].find(([key]) => /\.0\..*lora_B/.test(key)) ?? [];
    expect(lowest?.some((value) => value !== 0)).toBe(true);
    expect(losses[9]).toBeLessThan(losses[0] * 0.8);
  },
);

test.each<[Workload, string]>([
  [{ to: 3 }, "to"],
  [{ from: 2, to: 1 }, "from"],
  [{ from: 1, frozenLayers: 0 }, "frozenLayers"],
  [{ train: true, trainEmbeddings: true, frozenLayers: 1 }, "trainEmbeddings"],
  [{ train: true, fourBit: true }, "fourBit"],
  [{ lora: { rank: 0 } }, "lora.rank"],
  [{ lora: { rank: 2, targets: ["gate"] } }, "lora.targets"],
  [{ addedTokens: [400, 400] }, "addedTokens"],
  [{ weights: new Map([["embeddings.LayerNorm.bias", new Float32Array(3)]]) }, "weights"],
  [{ length: 513 }, "length"],
])("%j is refused", async (options, subject) => {
  await expect(buildTiny("bert", options)).rejects.toMatchObject({ code: "bad-option", subject });
});

test("a pretrained head needs a model that has one, and all its layers", async () => {
  const headless = await openBackbone(tinyWith("bert", { architectures: ["BertModel"] }));
  expect((await headless.build(new Graph())).pretrainedHead).toThrow(
    /no pretrained classification head/,
  );
  expect((await buildTiny("bert", { to: 1 })).pretrainedHead).toThrow(/leaves out layers/);
});
