import { Graph, gradients, sum } from "@chalkmark/onnx-grad";
import { expect, test } from "vitest";
import { checkGradient, expectClose, normals, run } from "../../onnx-grad/test/helpers.ts";
import reference from "../fixtures/reference.json";
import { gem } from "./gem.ts";
import { type PoolOptions, pool, poolArrays } from "./index.ts";

const METHODS = ["gem", "mean", "max", "first", "last"] as const;

function runPool(data: ArrayLike<number>, mask: number[][], options: PoolOptions) {
  const graph = new Graph();
  const shape = [mask.length, mask[0].length];
  const width = data.length / mask.flat().length;
  const hidden = graph.input("hidden", "float32", ["batch", "length", width]);
  const pooled = pool(hidden, graph.input("mask", "int32", ["batch", "length"]), options);
  const [slope, slopeOfP = slope] = gradients(sum(pooled), [hidden, ...graph.parameters]);
  return run(
    { pooled, slope, slopeOfP },
    { hidden: { data, shape: [...shape, width] }, mask: { data: mask.flat(), shape } },
  );
}

test.each(METHODS)(
  "%s gives the same in a graph as on arrays, however a row is padded",
  async (method) => {
    const mask = [
      [1, 1, 1, 0],
      [0, 0, 1, 1],
      [0, 1, 0, 0],
      [1, 0, 1, 0],
    ];
    const data = normals(4 * 4 * 5, 3, 2);
    const { pooled } = await runPool(data, mask, { method, p: 2.5 });
    expect(pooled.shape).toEqual([4, 5]);
    expectClose(
      pooled.data,
      poolArrays({ data, shape: [4, 4, 5] }, { method, mask, p: 2.5 }).flat(),
    );
  },
);

test.each(METHODS)("the gradient of %s agrees with finite differences", (method) =>
  checkGradient([["batch", "length", 4]], (x) =>
    pool(x, x.graph.constant([1, 1, 1, 0, 1, 1], [2, 3]), { method }),
  ),
);

test("so does the gradient of GeM's p", () =>
  checkGradient([[1]], (p) =>
    gem(
      p.graph.constant([0.3, 2, -1, 0.5, 1.2, 0.1], [1, 3, 2]),
      p.graph.constant([1, 1, 1], [1, 3, 1]),
      p,
    ),
  ));

test.each([3, 40])(
  "GeM of negative values is the clamp, with finite gradients (p = %d)",
  async (p) => {
    const { pooled, slope, slopeOfP } = await runPool([-1, -2], [[1, 1]], { p });
    expect(pooled.data[0] * 1e6).toBeCloseTo(1);
    expect([...slope.data, ...slopeOfP.data].every(Number.isFinite)).toBe(true);
  },
);

test("GeM does not overflow on large values, kept or masked", async () => {
  expectClose((await runPool([900, 900, 1e30], [[1, 1, 0]], { p: 30 })).pooled.data, [900]);
});

test.each(METHODS)(
  "%s of an empty row is about 0 in a graph, and sends back no gradient",
  async (method) => {
    const { pooled, slope, slopeOfP } = await runPool([1, 2], [[0, 0]], { method });
    expectClose([...pooled.data, ...slope.data, slopeOfP.data[0]], [0, 0, 0, 0], 1e-6);
  },
);

test.each(Object.entries(reference.normalized))(
  "normalised %s pooling equals scikit-learn's",
  async (method, expected) => {
    const { hidden, mask } = reference;
    const options = { method, normalize: true };
    expectClose(poolArrays(hidden, { ...options, mask }).flat(), expected.flat());
    expectClose((await runPool(hidden.flat(2), mask, options)).pooled.data, expected.flat());
  },
);

test("a vector of zeros stays so when normalised, with a finite gradient", async () => {
  const options = { method: "mean", normalize: true };
  const { pooled, slope } = await runPool([0, 0], [[1]], options);
  expect([[...pooled.data], poolArrays([[[0, 0]]], options)[0]]).toEqual([
    [0, 0],
    [0, 0],
  ]);
  expect([...slope.data].every(Number.isFinite)).toBe(true);
});
