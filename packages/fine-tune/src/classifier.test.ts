import { cpSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@chalkmark/internal/test";
import { openSession } from "@chalkmark/onnx-grad";
import { encoderTemplate, padBatch } from "@chalkmark/tokenize-augment";
import { expect, onTestFinished, test } from "vitest";
import { cpu, largestGap, texts, tinyModel, train } from "../test/tiny.ts";
import { type Classifier, loadClassifier, openClassifier, type TextInput } from "./index.ts";

async function runExported(path: string, classifier: Classifier, inputs: TextInput[]) {
  const session = await openSession(path, cpu);
  onTestFinished(session.release);
  const batch = padBatch(classifier.encode(inputs), { padId: 0 });
  const feed = (data: ArrayLike<number>) => ({ data, shape: [batch.rows, batch.length] });
  const { logits } = await session.run({
    input_ids: feed(batch.ids),
    attention_mask: feed(batch.attentionMask),
    token_type_ids: feed(batch.typeIds),
    pooling_mask: feed(batch.poolingMask),
  });
  return { inputNames: session.inputNames.toSorted(), logits: logits.data };
}

test("a saved classifier gives the same logits, even when its model's folder has moved", async () => {
  const [model, moved, path] = ["model", "moved", "saved"].map((name) =>
    join(scratchFolder(), name),
  );
  cpSync(tinyModel("qwen2"), model, { recursive: true });
  const classifier = await train({ model, epochs: 1, lora: { rank: 2 }, fourBit: true });
  const logits = await classifier.logits(texts);
  await classifier.save(path);
  renameSync(model, moved);
  const loaded = await loadClassifier(path, { ...cpu, model: moved });
  expect(await Promise.all([loaded.logits(texts), loaded.logits([])])).toEqual([logits, [[]]]);
  await loaded.close();
  await expect(loaded.logits(texts)).rejects.toMatchObject({ code: "closed" });
});

test("8-bit weights make a smaller file with nearly the same logits", async () => {
  const classifier = await train({ embeddings: "all" });
  const [exact, rounded] = ["exact", "rounded"].map((name) => join(scratchFolder(), name));
  await classifier.save(exact);
  await classifier.save(rounded, { int8: true });
  expect(statSync(rounded).size).toBeLessThan(0.75 * statSync(exact).size);
  const loaded = await loadClassifier(rounded, cpu);
  onTestFinished(loaded.close);
  const gap = largestGap(
    (await loaded.logits(texts)).flat(2),
    (await classifier.logits(texts)).flat(2),
  );
  expect(gap).toBeLessThan(0.05);
});

test.each([
  [
    "bert",
    texts.map((text) => [text, "so"] as const),
    ["attention_mask", "input_ids", "token_type_ids"],
  ],
  ["llama", texts, ["attention_mask", "input_ids"]],
  [
    "deberta",
    texts.map((response) => encoderTemplate({ response, context: ["so"] })),
    ["attention_mask", "input_ids", "pooling_mask"],
  ],
])("%s exports to ONNX with the same logits", async (architecture, inputs, inputNames) => {
  const classifier = await train({ model: tinyModel(architecture), texts: inputs, epochs: 2 });
  const expected = (await classifier.logits(inputs)).flat(2);
  const [exact, rounded] = ["exact.onnx", "rounded.onnx"].map((name) =>
    join(scratchFolder(), name),
  );
  expect(await classifier.exportOnnx(exact)).toEqual([exact]);
  const found = await runExported(exact, classifier, inputs);
  expect(found.inputNames).toEqual(inputNames);
  expect(largestGap(found.logits, expected)).toBeLessThan(1e-5);

  await classifier.exportOnnx(rounded, { int8: true });
  expect(statSync(rounded).size).toBeLessThan(statSync(exact).size);
  const { logits } = await runExported(rounded, classifier, inputs);
  expect(largestGap(logits, expected)).toBeLessThan(0.2);
});

test("a state with parts missing is refused", async () => {
  const state = (await train({ epochs: 1 })).state();
  await expect(openClassifier({ ...state, heads: [] }, cpu)).rejects.toThrow(/heads is wrong/);
  const headless = await openClassifier({ ...state, weights: state.weights.slice(0, -1) }, cpu);
  await expect(headless.classify(texts)).rejects.toThrow(/lacks heads.0.bias/);
});

test("a classifier outlives the signal of its training", async () => {
  const stop = new AbortController();
  const classifier = await train({ epochs: 1, frozenLayers: 2, signal: stop.signal });
  stop.abort();
  expect(await classifier.classify(texts)).toHaveLength(texts.length);
});
