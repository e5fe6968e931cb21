import type * as Ort from "onnxruntime-node";
import { type Feeds, toValues } from "../feeds.ts";
import { gradients } from "../gradients.ts";
import { Graph } from "../graph.ts";
import { add, cast, mul } from "../ops/arithmetic.ts";
import { DROPOUT_SEED } from "../ops/dropout.ts";
import { planOf } from "../plan.ts";
import { compile, discard, type Engine, type Program, type Values } from "../program.ts";
import { type Node, nodeOf, type Parameter, type Tensor } from "../tensor.ts";
import { mergeRows, type Rows, rowWidth } from "./rows.ts";
import type { Slot } from "./settings.ts";

const LOSS = "trainer.loss";
const SHARE = "trainer.share";

/** One of the batches of a step. */
export interface Batch {
  feeds: Feeds;
  /** Its share of the step's loss. */
  share: number;
  dropoutSeed: number;
}

/** A step's loss and gradients. */
export interface Gradients {
  loss: number;
  /** By `gradientName`. On a GPU they stay on the device. */
  dense: Values;
  /** By parameter name. */
  rows: Map<string, Rows>;
}

/** The forward and backward pass. */
export interface Backward {
  run(batches: readonly Batch[], weights: Values): Promise<Gradients>;
  release(): Promise<void>;
}

export function gradientName({ name }: Slot): string {
  return `gradient/${name}`;
}

export async function compileBackward(
  engine: Engine,
  loss: Tensor,
  slots: readonly Slot[],
  lookups: ReadonlyMap<Parameter, readonly Tensor[]>,
): Promise<Backward> {
  const dense = slots.filter((slot) => !slot.sparse);
  const uses = slots.flatMap((slot) =>
    (lookups.get(slot.parameter) ?? []).map((lookup) => ({ slot, lookup })),
  );
  const share = loss.graph.shared(SHARE, () => loss.graph.input(SHARE, "float32", []));
  const slopes = gradients(mul(loss, share), [
    ...dense.map((slot) => slot.parameter),
    ...uses.map((use) => use.lookup),
  ]);
  const outputs = new Map([
    [LOSS, loss],
    ...dense.map((slot, at) => [gradientName(slot), slopes[at]] as const),
  ]);
  for (const [at, { lookup }] of uses.entries()) {
    outputs.set(`rows/${at}`, slopes[dense.length + at]);
    outputs.set(`ids/${at}`, cast((nodeOf(lookup) as Node).inputs[1], "int32"));
  }
  const resident = dense.map(gradientName);
  const program = await compile(engine, planOf(outputs), {
    fed: slots.map((slot) => slot.parameter),
    resident,
  });
  let adder: Program | undefined;

  async function accumulate(total: Values, latest: Values): Promise<Values> {
    if (total.size === 0) return latest;
    adder ??= await compileAdder(engine, dense);
    const prefixed = (prefix: string, values: Values): [string, Ort.Tensor][] =>
      [...values].map(([name, value]) => [prefix + name, value]);
    try {
      return await adder.run([...prefixed("total/", total), ...prefixed("latest/", latest)]);
    } finally {
      discard([...total.values(), ...latest.values()]);
    }
  }

  return {
    async run(batches: readonly Batch[], weights: Values): Promise<Gradients> {
      const inputs = batches.map(({ feeds, share, dropoutSeed }) =>
        toValues(engine, program.inputs, {
          ...feeds,
          [SHARE]: [share],
          [DROPOUT_SEED]: [dropoutSeed],
        }),
      );
      const result: Gradients = { loss: 0, dense: new Map(), rows: new Map() };
      for (const [index, feeds] of inputs.entries()) {
        const values = await program.run([...feeds, ...weights]);
        const get = (name: string): Ort.Tensor => values.get(name) as Ort.Tensor;
        result.loss += batches[index].share * Number(get(LOSS).data[0]);
        result.dense = await accumulate(
          result.dense,
          new Map(resident.map((name) => [name, get(name)])),
        );
        for (const [at, { slot }] of uses.entries()) {
          const rows = {
            ids: get(`ids/${at}`).data as Int32Array,
            values: get(`rows/${at}`).data as Float32Array,
          };
          const earlier = result.rows.get(slot.name);
          result.rows.set(
            slot.name,
            mergeRows(earlier ? [earlier, rows] : [rows], slot.shape[0], rowWidth(slot.shape)),
          );
        }
      }
      return result;
    },
    async release(): Promise<void> {
      await program.release();
      await adder?.release();
    },
  };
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
