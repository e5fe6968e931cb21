import { expect, test } from "vitest";
import { startEngine } from "./device.ts";
import { Graph } from "./graph.ts";
import { add } from "./ops/arithmetic.ts";
import { planOf } from "./plan.ts";
import { compile, discard, toValue } from "./program.ts";

test("discarding an output frees it at once, even twice, and leaves the input alone", async () => {
  const engine = await startEngine({ device: "cpu", threads: 1 });
  const x = new Graph().input("x", "float32", [2]);
  const program = await compile(engine, planOf([["y", add(x, 1)]]));
  const given = Float32Array.of(1, 2);
  const outputs = await program.run([["x", toValue(engine, "float32", given, [2])]]);
  const y = outputs.get("y")?.data as Float32Array;
  expect([...y]).toEqual([2, 3]);
  discard(outputs.values());
  discard(outputs.values());
  expect([y.buffer.byteLength, given.length]).toEqual([0, 2]);
  await program.release();
});
