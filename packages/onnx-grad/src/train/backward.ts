import type * as Ort from "onnxruntime-node";
import { type Feeds, toValues } from "../feeds.ts";
import { gradients } from "../gradients.ts";
import { type Node, nodeOf, type Parameter, type Tensor } from "../graph.ts";
import { cast, mul } from "../ops/arithmetic.ts";
import { DROPOUT_SEED } from "../ops/dropout.ts";
import { planOf } from "../plan.ts";
import { compile, discard, type Engine, toValue, type Values } from "../program.ts";
import { productOf } from "../shape.ts";
import type { Gradients, Optimizer } from "./optimizer.ts";
import { mergeRows, rowWidth } from "./rows.ts";
import { gradientName, type Slot } from "./settings.ts";

const LOSS = "trainer.loss";
const SHARE = "trainer.share";

/** One of the batches of a step. */
export interface Batch {
  feeds: Feeds;
  /** Its share of the step's loss. */
  share: number;
  dropoutSeed: number;
}

/** What a step's forward and backward passes found. */
export interface Pass extends Gradients {
  loss: number;
}

/** The forward and backward pass. The next run may overwrite the gradients that one gives. */
export interface Backward {
  run(batches: readonly Batch[], optimizer: Optimizer): Promise<Pass>;
  release(): Promise<void>;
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
  // How many rows of a table a batch uses is not known beforehand.
  const fills = engine.device === "cpu" && uses.length === 0;
  const program = await compile(engine, planOf(outputs), {
    fed: slots.map((slot) => slot.parameter),
    resident,
    fills,
  });
  /** What every step writes to: for its first batch, which becomes the sum, and for the others. */
  const kept: Values[] = [];

  async function pass(values: [string, Ort.Tensor][], first: boolean): Promise<Values> {
    if (!fills) return program.run(values);
    const at = first ? 0 : 1;
    kept[at] ??= new Map(
      Array.from(outputs, ([name, { shape }]) => [
        name,
        toValue(engine, "float32", new Float32Array(Number(productOf(shape))), shape),
      ]),
    );
    await program.fill(values, kept[at]);
    return kept[at];
  }

  /** Adds one batch's loss and gradients to those of the step. */
  async function collect(
    step: Pass,
    values: Values,
    share: number,
    optimizer: Optimizer,
  ): Promise<void> {
    const get = (name: string): Ort.Tensor => values.get(name) as Ort.Tensor;
    const latest = new Map(resident.map((name) => [name, get(name)]));
    step.loss += share * Number(get(LOSS).data[0]);
    step.dense = step.dense.size === 0 ? latest : await optimizer.add(step.dense, latest);
    for (const [at, { slot }] of uses.entries()) {
      const rows = {
        ids: get(`ids/${at}`).data as Int32Array,
        values: get(`rows/${at}`).data as Float32Array,
      };
      const earlier = step.rows.get(slot.name) ?? [];
      step.rows.set(
        slot.name,
        mergeRows([earlier, rows].flat(), slot.shape[0], rowWidth(slot.shape)),
      );
    }
  }

  return {
    async run(batches: readonly Batch[], optimizer: Optimizer): Promise<Pass> {
      const step: Pass = { loss: 0, dense: new Map(), rows: new Map() };
      try {
        for (const [at, { feeds, share, dropoutSeed }] of batches.entries()) {
          const inputs = toValues(engine, program.inputs, {
            ...feeds,
            [SHARE]: [share],
            [DROPOUT_SEED]: [dropoutSeed],
          });
          await collect(
            step,
            await pass([...inputs, ...optimizer.weights()], at === 0),
            share,
            optimizer,
          );
        }
        return step;
      } catch (error) {
        discard(step.dense.values());
        throw error;
      }
    },
    release(): Promise<void> {
      kept.length = 0;
      return program.release();
    },
  };
}
