import { expect, test } from "vitest";
import { cpu, expectClose, normals } from "../../test/helpers.ts";
import { startEngine } from "../device.ts";
import { Graph } from "../graph.ts";
import { toValue } from "../program.ts";
import { createGraphOptimizer } from "./graph-optimizer.ts";
import { createHostOptimizer } from "./host-optimizer.ts";
import { coefficientsOf, gradientName, slotsOf } from "./settings.ts";
import { CHUNK } from "./simd.ts";
import { PARTS, startingState } from "./state.ts";

test("AdamW in place equals AdamW as a graph, at sizes around a chunk's", async () => {
  const engine = await startEngine(cpu);
  const graph = new Graph();
  const table = graph.parameter("table", [5, 3], normals(15, 0));
  for (const size of [CHUNK, 2 * CHUNK + 1, 1, CHUNK - 1])
    graph.parameter(`w${size}`, [size], normals(size, size));
  const settings = { learningRate: 0.1, weightDecay: 0.2 };
  const slots = slotsOf(graph.parameters, new Set([table]), settings);
  const dense = (seed: number) =>
    new Map(
      slots
        .slice(1)
        .map((slot) => [
          gradientName(slot),
          toValue(engine, "float32", normals(slot.shape[0], seed), slot.shape),
        ]),
    );

  const outcomes = [];
  for (const create of [createHostOptimizer, createGraphOptimizer]) {
    const optimizer = await create(engine, slots, startingState(slots).parameters, 50);
    const outcome = [];
    for (const step of [1, 2, 3]) {
      const rows = new Map([["table", { ids: Int32Array.of(4, step), values: normals(6, step) }]]);
      const gradients = { dense: await optimizer.add(dense(step), dense(-step)), rows };
      outcome.push([await optimizer.update(gradients, coefficientsOf(settings, step, {}))]);
    }
    for (const part of PARTS) outcome.push(...(await optimizer.read(part)));
    outcomes.push(outcome);
    await optimizer.release();
  }
  expect(outcomes[0][0][0]).toBeGreaterThan(50);
  for (const [at, values] of outcomes[0].entries()) expectClose(values, outcomes[1][at], 2e-6);
});
