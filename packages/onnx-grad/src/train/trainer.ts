import { deriveSeed, sum } from "@chalkmark/internal";
import { type RuntimeOptions, startEngine } from "../device.ts";
import { checkOption, checkOptions, OnnxGradError } from "../errors.ts";
import { type Feeds, type Output, toOutputs, toValues } from "../feeds.ts";
import { differentiablePath } from "../gradients.ts";
import { isParameter, type Tensor } from "../graph.ts";
import { planOf, withoutDropout } from "../plan.ts";
import { compile, discard, type Program } from "../program.ts";
import { createQueue } from "../queue.ts";
import type { Device } from "../runtime.ts";
import { type Batch, compileBackward } from "./backward.ts";
import { createGraphOptimizer } from "./graph-optimizer.ts";
import { createHostOptimizer } from "./host-optimizer.ts";
import { findLookups } from "./rows.ts";
import { type AdamWOptions, coefficientsOf, type StepSchedule, slotsOf } from "./settings.ts";
import { copyOf, startingState, type TrainerState } from "./state.ts";

/** Options of `createTrainer`. */
export interface TrainerOptions<Name extends string = string> extends AdamWOptions, RuntimeOptions {
  /** A scalar. Every trainable parameter that it depends on is trained. */
  loss: Tensor;
  /** What `evaluate` computes. */
  outputs?: Readonly<Record<Name, Tensor>>;
  /**
   * Embedding tables, by name, or `true` for all of them, in which a step updates only the rows that
   * it used. The other rows neither decay nor coast on their momentum, as they would in PyTorch's AdamW.
   */
  sparseRows?: boolean | readonly string[];
  /** Fixes the dropout masks. 0 by default. */
  seed?: number;
  /** Carries on from `await trainer.state()`. */
  state?: TrainerState;
}

/** Options of one step. */
export interface StepOptions extends StepSchedule {
  /** The relative weight of each accumulated batch, such as its number of rows. Equal by default. */
  batchWeights?: readonly number[];
}

/** What a step measured, before it changed the weights. */
export interface StepResult {
  loss: number;
  /** The joint L2 norm of the gradients, before clipping. */
  gradientNorm: number;
}

/** A model in training. Calls made at once run in turn. */
export interface Trainer<Name extends string = string> {
  readonly device: Device;
  /** One AdamW step, on one batch or on the mean gradient of several. A step that fails changes nothing. */
  step(batches: Feeds | readonly Feeds[], options?: StepOptions): Promise<StepResult>;
  /** Computes `outputs` with the current weights, without dropout. */
  evaluate(feeds: Feeds): Promise<Record<Name, Output>>;
  /** A copy of the trained parameters, by name. */
  weights(): Promise<Map<string, Float32Array>>;
  /** A copy of the weights, the moments and the step count. */
  state(): Promise<TrainerState>;
  /** Lends the state, uncopied, to write a checkpoint. `use` must not keep it or call the trainer. */
  withState<Result>(use: (state: TrainerState) => Promise<Result>): Promise<Result>;
  /** Frees the runtime's memory, after the calls that have been made. */
  release(): Promise<void>;
}

/**
 * Differentiates a loss and trains its parameters with AdamW. The graph's own arrays do not change.
 *
 * @example
 * const trainer = await createTrainer({ loss, learningRate: 2e-5, clipNorm: 1 });
 * for (const [step, batch] of batches.entries()) {
 *   await trainer.step(batch, { rateScale: oneCycle(step, batches.length) });
 * }
 */
export async function createTrainer<Name extends string = never>(
  options: TrainerOptions<Name>,
): Promise<Trainer<Name>> {
  checkOptions(
    "createTrainer",
    options,
    `loss outputs sparseRows seed state learningRate weightDecay groups beta1 beta2 epsilon clipNorm
    device threads profile`,
  );
  const { loss, outputs = {}, sparseRows = false, seed = 0, state, ...settings } = options;
  const path = differentiablePath(loss);
  const lookups = findLookups(path, sparseRows);
  const parameters = path.filter(isParameter).filter(({ origin }) => origin.trainable);
  const slots = slotsOf(parameters, new Set(lookups.keys()), settings);
  const start = startingState(slots, state);
  const engine = await startEngine(settings);
  const backward = await compileBackward(engine, loss, slots, lookups);
  const createOptimizer = engine.device === "webgpu" ? createGraphOptimizer : createHostOptimizer;
  const optimizer = await createOptimizer(engine, slots, start.parameters, settings.clipNorm);
  const queue = createQueue("trainer");
  let taken = start.step;
  let forward: Program | undefined;

  async function step(feeds: readonly Feeds[], schedule: StepOptions): Promise<StepResult> {
    checkOptions("step", schedule, "batchWeights rateScale beta1");
    const coefficients = coefficientsOf(settings, taken + 1, schedule);
    const batches = batchesOf(feeds, deriveSeed(seed, taken), schedule.batchWeights);
    const found = await backward.run(batches, optimizer);
    try {
      checkFinite("loss", found.loss, taken);
      const gradientNorm = await optimizer.update(found, coefficients);
      checkFinite("gradient", gradientNorm, taken);
      taken++;
      return { loss: found.loss, gradientNorm };
    } finally {
      discard(found.dense.values());
    }
  }

  async function evaluate(feeds: Feeds): Promise<Record<Name, Output>> {
    forward ??= await compile(engine, planOf(Object.entries<Tensor>(outputs), withoutDropout), {
      fed: parameters,
    });
    return toOutputs(
      await forward.run([...toValues(engine, forward.inputs, feeds), ...optimizer.weights()]),
    );
  }

  async function readWeights(): Promise<Map<string, Float32Array>> {
    const values = await optimizer.read("values");
    return new Map(slots.map(({ name }, at) => [name, values[at].slice()]));
  }

  async function readState(): Promise<TrainerState> {
    const values = await optimizer.read("values");
    const first = await optimizer.read("firstMoment");
    const second = await optimizer.read("secondMoment");
    return {
      step: taken,
      parameters: slots.map(({ name }, at) => ({
        name,
        values: values[at],
        firstMoment: first[at],
        secondMoment: second[at],
      })),
    };
  }

  async function release(): Promise<void> {
    await optimizer.release();
    await backward.release();
    await forward?.release();
  }

  return {
    device: engine.device,
    step: (batches: Feeds | readonly Feeds[], schedule: StepOptions = {}): Promise<StepResult> =>
      queue.add(() => step([batches].flat(), schedule)),
    evaluate: (feeds: Feeds): Promise<Record<Name, Output>> => queue.add(() => evaluate(feeds)),
    weights: (): Promise<Map<string, Float32Array>> => queue.add(readWeights),
    state: (): Promise<TrainerState> => queue.add(async () => copyOf(await readState())),
    withState: <Result>(use: (state: TrainerState) => Promise<Result>): Promise<Result> =>
      queue.add(async () => use(await readState())),
    release: (): Promise<void> => queue.close(release),
  };
}

function batchesOf(
  feeds: readonly Feeds[],
  seed: number,
  weights: readonly number[] = feeds.map(() => 1),
): Batch[] {
  const total = sum(weights);
  checkOption("The number of batches in a step", feeds.length, feeds.length > 0, "at least 1");
  const valid =
    weights.length === feeds.length && total > 0 && weights.every((weight) => weight >= 0);
  checkOption(
    "batchWeights",
    `[${weights}]`,
    valid,
    `${feeds.length} numbers, at least 0 and not all 0`,
  );
  return feeds.map((batch, at) => ({
    feeds: batch,
    share: weights[at] / total,
    dropoutSeed: deriveSeed(seed, at) >>> 1,
  }));
}

function checkFinite(what: string, value: number, taken: number): void {
  if (Number.isFinite(value)) return;
  const message = `The ${what} is ${value} at step ${taken + 1}, so the weights were left as they were. Check the inputs, or lower the learning rate.`;
  throw new OnnxGradError("not-finite", what, message);
}
