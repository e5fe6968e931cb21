import { mean } from "@chalkmark/internal";
import { expect, test } from "vitest";
import { cpu, run } from "../../test/helpers.ts";
import { startEngine } from "../device.ts";
import { toValues } from "../feeds.ts";
import { dropout, Graph, gradients, type Shape, sum } from "../index.ts";
import { planOf } from "../plan.ts";
import { compile } from "../program.ts";
import { DROPOUT_SEED } from "./dropout.ts";

/** Two dropouts of ones, as a training step computes them, and the gradient through the first. */
async function masks(dims: Shape, shape: number[], seed: number) {
  const x = new Graph().input("x", "float32", dims);
  const [first, second] = [dropout(x, 0.2), dropout(x, 0.2)];
  const engine = await startEngine(cpu);
  const program = await compile(
    engine,
    planOf(Object.entries({ first, second, slope: gradients(sum(first), [x])[0] })),
  );
  const data = new Float32Array(shape.reduce((a, b) => a * b)).fill(1);
  const results = await program.run(
    toValues(engine, program.inputs, { x: { data, shape }, [DROPOUT_SEED]: [seed] }),
  );
  await program.release();
  return ["first", "second", "slope"].map((name) =>
    Array.from(results.get(name)?.data as Float32Array),
  );
}

const bothDropped = (a: number[], b: number[]) =>
  mean(b.map((value, at) => Number(value === 0 && a[at] === 0)));

test.each([
  [
    ["tokens", 128],
    [300, 128],
  ],
  [
    ["batch", 3, "length", "length"],
    [10, 3, 37, 37],
  ],
])("masks of %j drop their share, independently of place, site and seed", async (dims, shape) => {
  const [first, second, slope] = await masks(dims, shape, 2 ** 31 - 2);
  const [reseeded] = await masks(dims, shape, 12345);
  expect(new Set(first)).toEqual(new Set([0, 1.25]));
  expect(mean(first)).toBeCloseTo(1, 1.7);
  for (const other of [second, reseeded, first.slice(1), first.slice(64), first.slice(128)]) {
    expect(bothDropped(first, other)).toBeCloseTo(0.2 * 0.2, 2);
  }
  expect(slope).toEqual(first);
  expect((await masks(dims, shape, 12345))[0]).toEqual(reseeded);
});

test("a session has no dropout and needs no seed", async () => {
  const x = new Graph().input("x", "float32", [3]);
  expect((await run({ y: dropout(dropout(x, 0.9), 0.5) }, { x: [1, 2, 3] })).y.data).toEqual(
    Float32Array.of(1, 2, 3),
  );
  expect(() => dropout(x, 1)).toThrow(/below 1/);
});
