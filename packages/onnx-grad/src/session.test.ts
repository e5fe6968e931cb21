import { readFileSync } from "node:fs";
import { join } from "node:path";
import { mutate, scratchFolder } from "@chalkmark/internal/test";
import { expect, onTestFinished, test } from "vitest";
import { cpu, run } from "../test/helpers.ts";
import * as og from "./index.ts";

function lookUp() {
  const graph = new og.Graph();
  const table = graph.parameter("table", [3], Float32Array.of(10, 20, 30));
  const ids = graph.input("ids", "int32", ["batch", "length"]);
  return { y: og.add(og.gather(table, ids), graph.input("shift", "float32", ["batch", 1])) };
}
const ids = (...data: number[]) => ({ data, shape: [1, data.length] });

test("two calls at once each get their own answer, and release waits for them", async () => {
  const session = await og.createSession({ outputs: lookUp(), ...cpu });
  const calls = [
    session.run({ ids: ids(0), shift: [1] }),
    session.run({ ids: ids(2, 1), shift: [2] }),
  ];
  await Promise.all([session.release(), session.release()]);
  expect((await Promise.all(calls)).map(({ y }) => [...y.data])).toEqual([[11], [32, 22]]);
  await expect(session.run({})).rejects.toThrow("This session has been released.");
});

test.each([
  [{ shift: [1] }, /"ids" \[batch, length\]: it is missing/],
  [{ ids: [1], shift: [1] }, /give it as \{ data, shape \}/],
  [{ ids: { data: [1], shape: [1] }, shift: [1] }, /given the shape \[1\]/],
  [{ ids: { data: [1], shape: [1, 2] }, shift: [1] }, /1 values do not fill \[1, 2\]/],
  [{ ids: ids(0, 0.5), shift: [1] }, /value 1 is 0.5, not a whole number/],
  [{ ids: ids(0), shift: [1, 2] }, /its batch is 2, but that of "ids" is 1/],
  [{ ids: ids(3), shift: [1] }, /Running the model on cpu failed.*out of data bounds/],
])("bad feeds %j get an error, and the session still works", async (feeds, message) => {
  const session = await og.createSession({ outputs: lookUp(), ...cpu });
  onTestFinished(session.release);
  await expect(session.run(feeds)).rejects.toThrow(message);
  expect((await session.run({ ids: ids(1), shift: [0] })).y.data[0]).toBe(20);
});

test("weights replace a parameter's values, and a wrong name or size is an error", async () => {
  const withWeights = (name: string, ...values: number[]) =>
    run(
      lookUp(),
      { ids: ids(1), shift: [0] },
      { weights: new Map([[name, Float32Array.from(values)]]) },
    );
  expect((await withWeights("table", 1, 2, 3)).y.data[0]).toBe(2);
  await expect(withWeights("tabel", 1, 2, 3)).rejects.toThrow(/no such parameter/);
  await expect(withWeights("table", 1)).rejects.toThrow(/the parameter has 3/);
});

test("a missing or damaged ONNX file gets a typed error", async () => {
  const path = join(scratchFolder(), "model.onnx");
  await expect(og.openSession(path, cpu)).rejects.toThrow(/no such file/);
  await og.exportOnnx(path, { outputs: lookUp() });
  const codes = new Set();
  for (let seed = 0; seed < 40; seed++) {
    await og.openSession(mutate(readFileSync(path), seed), cpu).then(
      ({ release }) => release(),
      ({ code }) => codes.add(code),
    );
  }
  expect(codes).toEqual(new Set(["bad-model"]));
});
