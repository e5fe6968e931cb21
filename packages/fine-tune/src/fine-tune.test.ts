import { range } from "@chalkmark/internal";
import { describeWith } from "@chalkmark/internal/test";
import { score } from "@chalkmark/metrics-sra";
import { encoderTemplate } from "@chalkmark/tokenize-augment";
import { describe, expect, test } from "vitest";
import { job, labels, largestGap, texts, tinyModel, train } from "../test/tiny.ts";
import { bestEpoch } from "./early-stopping.ts";
import { type Classifier, estimateFineTune } from "./index.ts";

const predicted = async (classifier: Classifier, head?: string) =>
  (await classifier.classify(texts, { head })).map(({ label }) => label);
const trainedNames = (classifier: Classifier) => classifier.state().weights.map(({ name }) => name);

test.each([
  "bert",
  "roberta",
  "mpnet",
  "deberta",
  "longformer",
  "bigbird",
  "llama",
  "qwen2",
  "mistral",
])("%s learns", async (architecture) => {
  const classifier = await train({ model: tinyModel(architecture), epochs: 6 });
  expect(await predicted(classifier)).toEqual(labels);
});

test.each([
  { pooling: "gem", head: "multi-sample", schedule: "cosine", labelSmoothing: 0.1 },
  { pooling: "max", embeddings: "all", accumulate: 2, batchSize: 2, schedule: "constant" },
  { embeddings: "used", classWeights: "balanced" },
  { model: tinyModel("mistral"), head: "two-layer", lora: { rank: 2 }, fourBit: true },
  { frozenLayers: 2, headLearningRate: 0.2 },
])("learns with %j", async (changes) => {
  expect(await predicted(await train({ epochs: 8, ...changes }))).toEqual(labels);
});

test("the seed fixes the result, even for two runs at once", async () => {
  const [first, second, other] = await Promise.all(
    [1, 1, 2].map((seed) => train({ seed, epochs: 1 })),
  );
  expect(first.state()).toEqual(second.state());
  expect(first.state().weights).not.toEqual(other.state().weights);
});

test("the state holds only what was trained", async () => {
  const upper = trainedNames(await train({ epochs: 1, frozenLayers: 1, pooling: "gem" }));
  expect(upper.filter((name) => !name.startsWith("encoder.layer.1."))).toEqual([
    "pooling.p",
    "heads.0.weight",
    "heads.0.bias",
  ]);
  const adapted = trainedNames(await train({ epochs: 1, lora: { rank: 2 } }));
  expect(adapted.filter((name) => !name.includes("lora_"))).toEqual([
    "heads.0.weight",
    "heads.0.bias",
  ]);
});

test("several heads learn from the rows that have their labels, whatever those are called", async () => {
  const odd = labels.map((label) => (label === "a" ? "__proto__" : "constructor"));
  const classifier = await train({
    labels: undefined,
    epochs: 8,
    heads: [
      { name: "word", labels: labels.map((label, row) => (row < 8 ? null : label)) },
      {
        name: "__proto__",
        labels: odd.map((label, row) => (row > 4 && row < 12 ? undefined : label)),
      },
    ],
  });
  expect(await predicted(classifier)).toEqual(labels);
  expect(await predicted(classifier, "__proto__")).toEqual(odd);
  await expect(predicted(classifier, "other")).rejects.toThrow(/the heads are word, __proto__/);
});

test("balanced class weights undo the classes' shares", async () => {
  const skewed = {
    texts: range(20).map(() => "a"),
    labels: range(20).map((row) => (row < 4 ? "rare" : "usual")),
  };
  const shareOfRare = async (classWeights: string) => {
    const classifier = await train({
      ...skewed,
      classWeights,
      frozenLayers: 2,
      batchSize: 20,
      epochs: 60,
    });
    return (await classifier.classify(["a"]))[0].probabilities[0];
  };
  expect(await shareOfRare("none")).toBeCloseTo(0.2, 1);
  expect(await shareOfRare("balanced")).toBeCloseTo(0.5, 1);
});

test("early stopping waits three epochs, and keeps the best", async () => {
  // The held-out labels contradict the others, so learning only makes their score worse.
  const heldOut = range(6);
  const flipped = labels.map((_, row) => labels[row < 6 ? row + 1 : row]);
  const changes = {
    labels: flipped,
    heldOut,
    earlyStopping: undefined,
    epochs: 20,
    schedule: "constant",
  };
  const classifier = await train(changes);
  const scores = classifier.history.map((epoch) => epoch.heldOut?.macroF1 ?? 0);
  expect(scores).toHaveLength(scores.indexOf(Math.max(...scores)) + 4);
  const best = bestEpoch(classifier.history);
  expect(best).toBeLessThan(scores.length - 1);
  expect(classifier.state().weights).toEqual(
    (await train({ ...changes, epochs: best + 1 })).state().weights,
  );
  const found = (await predicted(classifier)).slice(0, 6);
  expect(score(flipped.slice(0, 6), found).macroF1).toBe(scores[best]);
});

describe("masks and markers", () => {
  const templated = (mask: "pooling" | "attention", other = "so") =>
    texts.map((response) => encoderTemplate({ response, context: [other] }, { mask }));

  test("markers get trained rows, and only an attention mask hides the context", async () => {
    const classifier = await train({ texts: templated("pooling"), epochs: 1 });
    expect(trainedNames(classifier)).toContain("added_tokens.weight");
    const effect = async (mask: "pooling" | "attention") =>
      largestGap(
        (await classifier.logits(templated(mask))).flat(2),
        (await classifier.logits(templated(mask, "ten ten"))).flat(2),
      );
    expect(await effect("attention")).toBe(0);
    expect(await effect("pooling")).toBeGreaterThan(1e-5);
  });

  test("markers are refused by a model that never saw them", async () => {
    const classifier = await train({ epochs: 1 });
    await expect(classifier.classify(templated("pooling"))).rejects.toThrow(
      /Text 0 has response markers/,
    );
  });
});

test("an estimate counts the work without doing it", async () => {
  const [short, long] = [
    await estimateFineTune(job),
    await estimateFineTune({ ...job, maxTokens: 4, accumulate: 4 }),
  ];
  const classifier = await train({ epochs: 1 });
  const tokens = classifier.encode(texts).flatMap(({ ids }) => [...ids]).length;
  expect(short).toMatchObject({ device: "cpu", steps: 24, tokens, truncatedRows: 0 });
  expect(long).toMatchObject({ steps: 8, tokens: 96, truncatedRows: 24 });
  expect(short.seconds).toBeGreaterThan(0);
  expect(short.memoryBytes).toBeGreaterThan(long.memoryBytes);
});

test.each([
  [{ texts: [], labels: [] }, /no texts/],
  [{ labels: labels.slice(1) }, /23 labels for 24 texts/],
  [{ labels: labels.map(() => "same") }, /only the class "same"/],
  [{ labels: labels.map(() => 1) }, /label 1, which is not a string/],
  [{ classes: ["a", "b"] }, /"the" in row 0/],
  [{ labels: undefined }, /either labels or/],
  [{ learningrate: 1 }, /no option "learningrate". Did you mean "learningRate"/],
  [{ epochs: 0 }, /option epochs/],
  [{ learningRate: Number.NaN }, /option learningRate/],
  [{ fourBit: true }, /needs lora/],
  [{ frozenLayers: 3 }, /has 2 layers/],
  [{ frozenLayers: 1, embeddings: "all" }, /must be frozen/],
  [{ maxTokens: 100_000 }, /maxTokens is 100000/],
  [{ heldOut: [0] }, /no use when earlyStopping is false/],
  [{ earlyStopping: {}, groups: texts.map(() => "one") }, /two groups/],
  [{ earlyStopping: {}, heldOut: range(24) }, /only in the rows that are held out/],
])("refusal %#: %o", async (changes, message) => {
  await expect(train(changes)).rejects.toMatchObject({
    name: "FineTuneError",
    message: expect.stringMatching(message),
  });
});

describeWith("hub", "a real model", () => {
  test("learns from eight model-written texts to classify new ones", async () => {
    const classifier = await train({
      model: "sentence-transformers/all-MiniLM-L6-v2",
      texts: [
        ...[
          "Multiply both sides by two.",
          "The sum is forty.",
          "Reduce the fraction.",
          "Solve for x.",
        ],
        ...[
          "Leaves need sunlight.",
          "Frogs lay eggs.",
          "Cells have a nucleus.",
          "Bees carry pollen.",
        ],
      ],
      labels: range(8).map((row) => (row < 4 ? "maths" : "biology")),
      frozenLayers: 4,
      learningRate: 1e-4,
      headLearningRate: 0.01,
    });
    const results = await classifier.classify([
      "Divide the number by three.",
      "Roots take up water.",
    ]);
    expect(results.map(({ label }) => label)).toEqual(["maths", "biology"]);
    expect(classifier.state().settings.revision).toMatch(/^[0-9a-f]{40}$/);
  });
});
