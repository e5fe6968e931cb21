import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "@chalkmark/internal";
import { scratchFolder } from "@chalkmark/internal/test";
import { createSession, createTrainer, Graph, gradients, mean, mul } from "@chalkmark/onnx-grad";
import { expect, test } from "vitest";
import { buildTiny, CPU, sequences, tinyWith, trainableOf } from "../../test/fixtures.ts";
import { openBackbone } from "../backbone.ts";

/** How the largest tensor of a forward and backward pass grows when a text doubles to 512 tokens. */
async function growth(architecture: string) {
  const { graph, hidden, feeds } = await buildTiny(architecture, {
    from: 1,
    train: true,
    dropout: false,
  });
  const slopes = gradients(mean(mul(hidden, hidden)), trainableOf(graph));
  const largest: number[] = [];
  for (const length of [256, 512]) {
    const folder = scratchFolder();
    const outputs = Object.fromEntries(slopes.map((slope, at) => [`slope${at}`, slope]));
    const session = await createSession({ outputs, profile: join(folder, "profile"), ...CPU });
    await session
      .run(feeds([{ ids: range(length), hidden: new Float32Array(length * 16) }]))
      .finally(session.release);
    const events: { args?: { output_size?: string } }[] = JSON.parse(
      readFileSync(join(folder, readdirSync(folder)[0]), "utf8"),
    );
    largest.push(Math.max(...events.map(({ args }) => Number(args?.output_size ?? 0))));
  }
  return largest[1] / largest[0];
}

test("sparse attention takes linear memory where full attention takes quadratic", async () => {
  expect(await growth("longformer")).toBe(2);
  expect(await growth("bigbird")).toBe(2);
  expect(await growth("mistral")).toBeCloseTo(2, 0);
  expect(await growth("bert")).toBe(4);
});

test("in training, BigBird's random blocks follow the seed, and only long texts have them", async () => {
  const noDropout = { hidden_dropout_prob: 0, attention_probs_dropout_prob: 0 };
  const backbone = await openBackbone(tinyWith("bigbird", noDropout));
  async function losses(seed: number) {
    const { hidden, feeds } = await backbone.build(new Graph(), { train: true, to: 1, seed });
    const trainer = await createTrainer({
      loss: mean(mul(hidden, hidden)),
      learningRate: 0,
      ...CPU,
    });
    const long = (await trainer.step(feeds([sequences[0]]))).loss;
    const short = (await trainer.step(feeds([sequences[1]]))).loss;
    await trainer.release();
    return { long, short };
  }
  const [first, again, other] = [await losses(1), await losses(1), await losses(2)];
  expect(again).toEqual(first);
  expect(other.long).not.toBe(first.long);
  expect(other.short).toBe(first.short);
});

async function statesOf(folder: string, ids: number[], options = {}) {
  const { hidden, feeds } = await (await openBackbone(folder)).build(new Graph(), options);
  const session = await createSession({ outputs: { hidden }, ...CPU });
  return (await session.run(feeds([{ ids }, { ids: [5, 6] }])).finally(session.release)).hidden
    .data;
}

const gap = (a: Float32Array, b: Float32Array) =>
  Math.max(...a.map((v, at) => Math.abs(v - b[at])));

test("a window as long as the text is full attention", async () => {
  const ids = range(150).map((at) => 5 + (at % 90));
  const [windowed, full] = [4096, null].map((size) =>
    tinyWith("mistral", { sliding_window: size }),
  );
  expect(gap(await statesOf(windowed, ids), await statesOf(full, ids))).toBeLessThan(1e-4);

  const wide = tinyWith("longformer", { attention_window: 300 });
  const plain = await statesOf(tinyWith("longformer", { model_type: "roberta" }), ids);
  expect(gap(await statesOf(wide, ids, { globalToken: false }), plain)).toBeLessThan(1e-4);
  expect(gap(await statesOf(wide, ids), plain)).toBeGreaterThan(1e-3);
});
