import { join } from "node:path";
import { range } from "@chalkmark/internal";
import { scratchFolder } from "@chalkmark/internal/test";
import { withCrossResponseContext } from "@chalkmark/tokenize-augment";
import { expect, onTestFinished, test } from "vitest";
import { cpu, labels, largestGap, texts, train } from "../test/tiny.ts";
import { loadClassifier, type Progress } from "./index.ts";

const responses = range(6).flatMap((at) =>
  withCrossResponseContext("", texts.slice(4 * at, 4 * at + 4)),
);
const together = { texts: responses, dialogue: {}, batchSize: 1, pooling: "gem", normalize: true };

test("responses that share a sequence each get their own label, alone or among others", async () => {
  const classifier = await train({ ...together, epochs: 8, watch: responses.slice(0, 2) });
  expect((await classifier.classify(responses)).map(({ label }) => label)).toEqual(labels);
  expect(classifier.encode(responses)).toHaveLength(6 * 3);
  expect(classifier.history.map(({ watched }) => watched?.[0].length)).toEqual(range(8).fill(2));

  const path = join(scratchFolder(), "dialogues.classifier");
  await classifier.save(path);
  const loaded = await loadClassifier(path, cpu);
  onTestFinished(loaded.close);
  const turned = { ...responses[5], context: responses[5].context?.toReversed() };
  const [[alone]] = await loaded.logits([turned]);
  expect(largestGap(alone, (await classifier.logits(responses))[0][5])).toBeLessThan(1e-5);
  await expect(loaded.classify(["a string"])).rejects.toThrow("Text 0 must be { response");
});

test("no response is lost among rivals that overflow the limit, or that have the same words", async () => {
  const crowd = withCrossResponseContext("", [...texts, texts[0]]);
  const classifier = await train({ ...together, maxTokens: 32, epochs: 1, frozenLayers: 1 });
  const sequences = classifier.encode(crowd);
  expect(sequences.some(({ truncated }) => truncated)).toBe(false);
  expect(sequences.flatMap((sequence) => sequence.texts)).toHaveLength(3 * crowd.length);
  const [logits] = await classifier.logits(crowd);
  expect(logits[24]).toEqual(logits[0]);
});

test("a stopped run resumes in the same orders, and watching changes no weight", async () => {
  const changes = { ...together, epochs: 2, layers: 1, earlyStopping: { share: 0.25 } };
  const kept = { checkpoint: join(scratchFolder(), "run.checkpoint"), watch: responses };
  const stop = new AbortController();
  const onProgress = ({ done }: Progress) => done === 8 && stop.abort();
  await expect(train({ ...changes, ...kept, onProgress, signal: stop.signal })).rejects.toThrow(
    /abort/,
  );
  const { weights } = (await train({ ...changes, ...kept })).state();
  expect(weights).toEqual((await train(changes)).state().weights);
  expect(weights.some(({ name }) => name.includes("layer.1."))).toBe(false);
});
