import type * as Ort from "onnxruntime-node";
import { Graph } from "../graph.ts";
import { planOf } from "../plan.ts";
import { compile, discard, type Engine, type Program, toValue, type Values } from "../program.ts";
import { adamWPlan, NORM, scalarsOf, stateName } from "./adamw.ts";
import { type Gradients, gradientName } from "./backward.ts";
import type { Optimizer } from "./optimizer.ts";
import { type Rows, readRows, rowWidth, writeRows } from "./rows.ts";
import type { Coefficients, Slot } from "./settings.ts";
import { PARTS, type ParameterState, type Part } from "./state.ts";

/** AdamW run by the runtime. On WebGPU each step's outputs are the next one's inputs, and never leave it. */
export async function createGraphOptimizer(
  engine: Engine,
  slots: readonly Slot[],
  start: readonly ParameterState[],
  clipNorm?: number,
): Promise<Optimizer> {
  const onDevice = engine.device === "webgpu";
  const byRow = (slot: Slot): boolean => slot.sparse && !onDevice;
  const entries = slots.flatMap((slot, at) =>
    PARTS.map((part) => ({ slot, name: stateName(part, slot), first: start[at][part] })),
  );
  const resident = entries.map(({ name }) => `next/${name}`);
  const program = await compile(engine, adamWPlan(slots, clipNorm, onDevice), { resident });
  const state: Values = new Map(
    entries.map(({ slot, name, first }) => [
      name,
      toValue(engine, "float32", first.slice(), slot.shape),
    ]),
  );
  const current = (name: string): Ort.Tensor => state.get(name) as Ort.Tensor;
  let downloader: Program | undefined;

  function* rowFeeds(slot: Slot, { ids, values }: Rows): Iterable<[string, Ort.Tensor]> {
    const shape = slot.shape.with(0, ids.length);
    yield [gradientName(slot), toValue(engine, "float32", values, shape)];
    yield [`ids/${slot.name}`, toValue(engine, "int32", ids, [ids.length])];
    for (const name of byRow(slot) ? PARTS.map((part) => stateName(part, slot)) : []) {
      yield [
        name,
        toValue(
          engine,
          "float32",
          readRows(current(name).data as Float32Array, ids, rowWidth(shape)),
          shape,
        ),
      ];
    }
  }

  return {
    weights: (): Values =>
      new Map(slots.map((slot) => [slot.name, current(stateName("values", slot))])),

    async update({ dense, rows }: Gradients, coefficients: Coefficients): Promise<number> {
      const scalars = Object.entries(scalarsOf(coefficients)).map(
        ([name, value]) => [name, toValue(engine, "float32", Float32Array.of(value), [])] as const,
      );
      const sparse = slots.flatMap((slot) =>
        slot.sparse ? [...rowFeeds(slot, rows.get(slot.name) as Rows)] : [],
      );
      const results = await program.run([...state, ...dense, ...scalars, ...sparse]);
      const norm = Number(results.get(NORM)?.data[0]);
      if (!Number.isFinite(norm)) {
        discard(results.values());
        return norm;
      }
      discard(state.values());
      for (const { slot, name } of entries) {
        const next = results.get(`next/${name}`) as Ort.Tensor;
        if (byRow(slot)) {
          const { ids } = rows.get(slot.name) as Rows;
          writeRows(
            current(name).data as Float32Array,
            { ids, values: next.data as Float32Array },
            rowWidth(slot.shape),
          );
        } else state.set(name, next);
      }
      return norm;
    },

    async read(part: Part): Promise<Float32Array[]> {
      const values = slots.map((slot) => current(stateName(part, slot)));
      if (values.every(({ location }) => location === "cpu"))
        return values.map(({ data }) => (data as Float32Array).slice());
      downloader ??= await compileDownloader(engine, slots);
      const copies = await downloader.run(values.map((value, at) => [`from/${at}`, value]));
      return slots.map((_, at) => copies.get(`to/${at}`)?.data as Float32Array);
    },

    async release(): Promise<void> {
      discard(state.values());
      await program.release();
      await downloader?.release();
    },
  };
}

/** The Node binding cannot read a GPU tensor, but it can return a copy of one on the CPU. */
function compileDownloader(engine: Engine, slots: readonly Slot[]): Promise<Program> {
  const graph = new Graph();
  return compile(
    engine,
    planOf(slots.map(({ shape }, at) => [`to/${at}`, graph.input(`from/${at}`, "float32", shape)])),
  );
}
