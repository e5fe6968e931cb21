import type * as Ort from "onnxruntime-node";
import { Graph, type Tensor } from "../graph.ts";
import { add } from "../ops/arithmetic.ts";
import { planOf } from "../plan.ts";
import { compile, discard, type Engine, type Program, toValue, type Values } from "../program.ts";
import { adamWPlan, NORM, scalarsOf, stateName } from "./adamw-graph.ts";
import type { Gradients, Optimizer } from "./optimizer.ts";
import type { Rows } from "./rows.ts";
import { type Coefficients, gradientName, type Slot } from "./settings.ts";
import { PARTS, type ParameterState, type Part } from "./state.ts";

type Entry = readonly [string, Ort.Tensor];

/** AdamW as a graph. On WebGPU each step's outputs are the next one's inputs, and never leave the device. */
export async function createGraphOptimizer(
  engine: Engine,
  slots: readonly Slot[],
  start: readonly ParameterState[],
  clipNorm?: number,
): Promise<Optimizer> {
  const state: Values = new Map(
    slots.flatMap((slot, at) =>
      PARTS.map(
        (part): Entry => [
          stateName(part, slot),
          toValue(engine, "float32", start[at][part].slice(), slot.shape),
        ],
      ),
    ),
  );
  const resident = [...state.keys()].map((name) => `next/${name}`);
  const program = await compile(engine, adamWPlan(slots, clipNorm), { resident });
  const current = (part: Part, slot: Slot): Ort.Tensor =>
    state.get(stateName(part, slot)) as Ort.Tensor;
  const rowFeeds = (slot: Slot, { ids, values }: Rows): Entry[] => [
    [gradientName(slot), toValue(engine, "float32", values, slot.shape.with(0, ids.length))],
    [`ids/${slot.name}`, toValue(engine, "int32", ids, [ids.length])],
  ];
  let adder: Program | undefined;
  let downloader: Program | undefined;

  return {
    weights: (): Values => new Map(slots.map((slot) => [slot.name, current("values", slot)])),

    async add(total: Values, latest: Values): Promise<Values> {
      adder ??= await compileAdder(
        engine,
        slots.filter((slot) => !slot.sparse),
      );
      const sum = await adder.run([...prefixed("total/", total), ...prefixed("latest/", latest)]);
      discard([...total.values(), ...latest.values()]);
      return sum;
    },

    async update({ dense, rows }: Gradients, coefficients: Coefficients): Promise<number> {
      const scalars = Object.entries(scalarsOf(coefficients)).map(
        ([name, value]): Entry => [name, toValue(engine, "float32", Float32Array.of(value), [])],
      );
      const sparse = slots.flatMap((slot) =>
        slot.sparse ? rowFeeds(slot, rows.get(slot.name) as Rows) : [],
      );
      const results = await program.run([...state, ...dense, ...scalars, ...sparse]);
      const norm = Number(results.get(NORM)?.data[0]);
      if (Number.isFinite(norm)) {
        discard(state.values());
        for (const name of state.keys()) state.set(name, results.get(`next/${name}`) as Ort.Tensor);
      } else discard(results.values());
      return norm;
    },

    async read(part: Part): Promise<Float32Array[]> {
      downloader ??= await compileDownloader(engine, slots);
      const copies = await downloader.run(
        slots.map((slot, at) => [`from/${at}`, current(part, slot)]),
      );
      return slots.map((_, at) => copies.get(`to/${at}`)?.data as Float32Array);
    },

    async release(): Promise<void> {
      discard(state.values());
      for (const compiled of [program, adder, downloader]) await compiled?.release();
    },
  };
}

function prefixed(prefix: string, values: Values): Entry[] {
  return [...values].map(([name, value]) => [prefix + name, value]);
}

function compileAdder(engine: Engine, slots: readonly Slot[]): Promise<Program> {
  const graph = new Graph();
  const sums = slots.map((slot) => {
    const input = (prefix: string): Tensor =>
      graph.input(prefix + gradientName(slot), "float32", slot.shape);
    return [gradientName(slot), add(input("total/"), input("latest/"))] as const;
  });
  return compile(engine, planOf(sums), { resident: slots.map(gradientName) });
}

/** The Node binding cannot read a GPU tensor, but it can return a copy of one on the CPU. */
function compileDownloader(engine: Engine, slots: readonly Slot[]): Promise<Program> {
  const graph = new Graph();
  return compile(
    engine,
    planOf(slots.map(({ shape }, at) => [`to/${at}`, graph.input(`from/${at}`, "float32", shape)])),
  );
}
