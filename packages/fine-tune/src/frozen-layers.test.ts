import { sum } from "@chalkmark/internal";
import { encoderTemplate } from "@chalkmark/tokenize-augment";
import { expect, test } from "vitest";
import { labels, texts, tinyModel, train } from "../test/tiny.ts";
import { createLayerCache, type LayerCache, type Progress } from "./index.ts";

const frozen = { frozenLayers: 1, epochs: 2 };
const bytesIn = ({ entries }: LayerCache) =>
  sum([...entries.values()].map((values) => values.byteLength));

test.each(["bert", "deberta", "llama"])(
  "for %s, the result is the same whatever fits in the cache",
  async (name) => {
    const changes = { ...frozen, model: tinyModel(name) };
    const caches = [1e9, 4000, 0].map((maxBytes) => createLayerCache({ maxBytes }));
    const states = [];
    for (const cache of caches) states.push((await train({ ...changes, cache })).state());
    expect(states[1]).toEqual(states[0]);
    expect(states[2]).toEqual(states[0]);
    expect(bytesIn(caches[0])).toBeGreaterThan(4000);
    expect(bytesIn(caches[1])).toBeGreaterThan(3000);
    expect(bytesIn(caches[1])).toBeLessThanOrEqual(4000);
  },
);

test("a later fold computes only its new texts, and another model evicts them", async () => {
  const cache = createLayerCache();
  const computed: number[] = [];
  const onProgress = ({ stage, done, total }: Progress) => {
    if (stage.includes("frozen") && done === total) computed.push(total);
  };
  await train({
    ...frozen,
    texts: texts.slice(0, 20),
    labels: labels.slice(0, 20),
    cache,
    onProgress,
  });
  await train({ ...frozen, seed: 1, cache, onProgress });
  const full = { ...cache, maxBytes: bytesIn(cache) };
  await train({ ...frozen, frozenLayers: 2, cache: full, onProgress });
  expect(computed).toEqual([20, 4, 24]);
  expect(bytesIn(full)).toBe(full.maxBytes);
});

test("prediction sees what training saw, with markers under the frozen layers", async () => {
  const inputs = texts.map((response) => encoderTemplate({ response, context: ["so"] }));
  const changes = { texts: inputs, seed: 7, heldOut: [0], earlyStopping: {}, epochs: 1 };
  const classifier = await train({ ...frozen, ...changes });
  const [{ probabilities }] = await classifier.classify(inputs.slice(0, 1));
  expect(-Math.log(probabilities[1])).toBeCloseTo(classifier.history[0].heldOut?.loss ?? 0, 5);
});
