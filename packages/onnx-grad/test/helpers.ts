import { createRandom, randomNormal } from "@chalkmark/internal";
import { expect } from "vitest";
import * as og from "../src/index.ts";

export const cpu = { device: "cpu", threads: 1 } as const;

export function normals(count: number, seed: number, scale = 1) {
  const random = createRandom(seed);
  return Float32Array.from({ length: count }, () => scale * randomNormal(random));
}

export async function run<Name extends string>(
  outputs: Record<Name, og.Tensor>,
  feeds: og.Feeds = {},
  options: Partial<og.SessionOptions<Name>> = {},
) {
  const session = await og.createSession({ outputs, ...cpu, ...options });
  return session.run(feeds).finally(session.release);
}

export function expectClose(
  actual: ArrayLike<number>,
  expected: ArrayLike<number>,
  tolerance = 1e-5,
) {
  expect(actual.length).toBe(expected.length);
  const errors = Array.from(
    expected,
    (value, at) => Math.abs(actual[at] - value) / Math.max(1, Math.abs(value)),
  );
  expect(errors.reduce((a, b) => Math.max(a, b), 0)).toBeLessThanOrEqual(tolerance);
}

/** The run-time value of each named size. */
const SIZES: Record<string, number> = { batch: 2, length: 3, tokens: 5, n: 4 };

/** Compares the gradient of a random projection of `build`'s result with central differences. */
export async function checkGradient(
  shapes: og.Shape[],
  build: (...inputs: og.Tensor[]) => og.Tensor,
  feeds: og.Feeds = {},
  device: og.Device = "cpu",
) {
  const graph = new og.Graph();
  const inputs = shapes.map((shape, at) => graph.input(`x${at}`, "float32", shape));
  // Values are spread out and away from 0, so that no kink lies within a difference.
  const values = shapes.map((dims, at) => {
    const shape = dims.map((dim) => SIZES[dim] ?? dim);
    const count = shape.reduce((a, b) => a * b, 1);
    const data = Float32Array.from(
      { length: count },
      (_, place) => (((place + 1) * 37 + at * 11) % 61) / 20 - 1.475,
    );
    return { data, shape };
  });
  const all = { ...feeds, ...Object.fromEntries(values.map((value, at) => [`x${at}`, value])) };
  const y = build(...inputs);
  const forward = await og.createSession({ outputs: { y }, ...cpu });
  const { y: first } = await forward.run(all);
  const projection = { data: normals(first.data.length, 1), shape: first.shape };
  const slopes = og.gradients(
    og.sum(og.mul(y, graph.input("projection", "float32", y.shape))),
    inputs,
  );
  const found = await run(
    Object.fromEntries(slopes.map((slope, at) => [`d${at}`, slope])),
    { ...all, projection },
    { device },
  );
  const lossAt = async (data: Float32Array, place: number, value: number) => {
    data[place] = value;
    return (await forward.run(all)).y.data.reduce(
      (total, item, at) => total + item * projection.data[at],
      0,
    );
  };
  for (const [at, { data, shape }] of values.entries()) {
    const differences = [];
    for (const [place, value] of [...data].entries()) {
      differences.push(
        ((await lossAt(data, place, value + 0.004)) - (await lossAt(data, place, value - 0.004))) /
          0.008,
      );
      data[place] = value;
    }
    expect(found[`d${at}`].shape).toEqual(shape);
    expect(differences.some((slope) => slope !== 0)).toBe(true);
    expectClose(found[`d${at}`].data, differences, 2e-3);
  }
  await forward.release();
}
