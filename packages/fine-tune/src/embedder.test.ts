import { hiddenStates } from "@chalkmark/backbones";
import { mean, range } from "@chalkmark/internal";
import { describeWith } from "@chalkmark/internal/test";
import { encodeTexts, loadTokenizer } from "@chalkmark/tokenize-augment";
import { expect, test } from "vitest";
import { cpu, largestGap, texts, tinyModel } from "../test/tiny.ts";
import { type EmbeddingSettings, openEmbedder } from "./index.ts";

async function embed(settings: EmbeddingSettings, inputs: string[]) {
  const embedder = await openEmbedder({ ...settings, ...cpu });
  return embedder.embed(inputs).finally(embedder.close);
}

test("a text's row is the mean hidden state of each layer, whatever shares its batch", async () => {
  const model = tinyModel("llama");
  const { rows, columns, values } = await embed({ model, layers: [2, 0] }, texts);
  expect([rows, columns]).toEqual([24, 32]);
  const encoded = encodeTexts(await loadTokenizer(model), [texts[5]]);
  const expected = [];
  for (const layer of [2, 0]) {
    const [states] = await hiddenStates(model, encoded, { layer, ...cpu });
    expected.push(
      ...range(16).map((column) => mean(states.values.filter((_, at) => at % 16 === column))),
    );
  }
  expect(largestGap(values.subarray(5 * 32, 6 * 32), expected)).toBeLessThan(1e-5);
});

test("a layer that the model lacks is refused", async () => {
  await expect(embed({ model: tinyModel("bert"), layers: [3] }, texts)).rejects.toThrow(/has 2/);
});

describeWith("hub", "a ready-made ONNX encoder", () => {
  test("gives the vectors of the model that it was made from", async () => {
    const inputs = ["Check your second step.", "Good."];
    const built = await embed({ model: "sentence-transformers/all-MiniLM-L6-v2" }, inputs);
    const readyMade = await embed({ model: "Xenova/all-MiniLM-L6-v2", onnx: true }, inputs);
    expect(largestGap(readyMade.values, built.values)).toBeLessThan(1e-4);
  });
});
