import { sum } from "@chalkmark/internal";
import { expect, test } from "vitest";
import { ARCHITECTURES, buildTiny, fixture, tinyWith, trainableOf } from "../test/fixtures.ts";
import { openBackbone } from "./backbone.ts";

test.each(ARCHITECTURES)(
  "the counts for %s are those of the matrices that get built",
  async (name) => {
    const backbone = await openBackbone(fixture(name));
    for (const options of [{ from: 1 }, { from: 1, lora: { rank: 3 } }]) {
      const { graph } = await buildTiny(name, { ...options, train: true });
      const count = (weights: typeof graph.parameters) =>
        sum(
          weights.map(({ origin, shape }) =>
            shape.length === 2 && /layers?\./.test(origin.name) ? origin.data.length : 0,
          ),
        );
      expect(backbone.estimate({ ...options, train: true })).toMatchObject({
        parameters: count(graph.parameters),
        trainableParameters: count(trainableOf(graph)),
      });
    }
  },
);

test("a model of Zephyr's size fits 16 GB only over 4-bit weights", async () => {
  const sizes = {
    hidden_size: 4096,
    intermediate_size: 14336,
    num_hidden_layers: 32,
    vocab_size: 32000,
  };
  const heads = { num_attention_heads: 32, num_key_value_heads: 8, head_dim: 128 };
  const backbone = await openBackbone(tinyWith("mistral", { ...sizes, ...heads }));
  const workload = { train: true, lora: { rank: 16 }, length: 128, memoryLimit: 16e9 };
  expect(backbone.estimate().parameters / 1e9).toBeCloseTo(7.11, 2);
  expect(() => backbone.checkMemory(workload)).toThrow(
    /Training .* needs about 3\d\.\d GB.*16\.0 GB/,
  );
  expect(() => backbone.checkMemory({ ...workload, fourBit: true })).not.toThrow();
});

test("training every layer costs three forward passes", async () => {
  const { estimate } = await openBackbone(fixture("bert"));
  const batch = { batchSize: 4, length: 10 };
  expect(estimate(batch).flops).toBe(2 * 40 * 2 * (4 * 16 * 16 + 2 * 16 * 32 + 2 * 16 * 10));
  expect(estimate({ ...batch, train: true }).flops).toBe(3 * estimate(batch).flops);
});
