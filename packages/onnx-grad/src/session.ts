import { access } from "node:fs/promises";
import { fileError } from "@chalkmark/internal/node";
import { type RuntimeOptions, startEngine } from "./device.ts";
import { checkOptions } from "./errors.ts";
import { type Feeds, type Output, toOutputs, toValues } from "./feeds.ts";
import { type InferenceOptions, inferencePlan } from "./int8.ts";
import { compile, type Engine, load, type Program } from "./program.ts";
import { createQueue } from "./queue.ts";
import type { Device } from "./runtime.ts";

/** A model that is ready to run. Calls made at once run in turn. */
export interface Session<Name extends string = string> {
  readonly device: Device;
  readonly inputNames: readonly string[];
  readonly outputNames: readonly Name[];
  run(feeds: Feeds): Promise<Record<Name, Output>>;
  /** Frees the runtime's memory, after the runs that have been asked for. */
  release(): Promise<void>;
}

/** Options of `createSession`. */
export type SessionOptions<Name extends string = string> = InferenceOptions<Name> & RuntimeOptions;

/**
 * Prepares the part of a graph that `outputs` need, without dropout.
 *
 * @example
 * const session = await createSession({ outputs: { logits } });
 * const { logits: { data, shape } } = await session.run({ x: [1, 2, 3, 4] });
 */
export async function createSession<Name extends string>(
  options: SessionOptions<Name>,
): Promise<Session<Name>> {
  checkOptions("createSession", options, "outputs weights int8 device threads profile");
  const plan = inferencePlan(options);
  const engine = await startEngine(options);
  return sessionOf(engine, await compile(engine, plan, { weights: options.weights }), true);
}

/**
 * Opens any ONNX model, from its path or its bytes. Feeds are converted to the types that it declares.
 *
 * @example
 * const session = await openSession("model.onnx", { threads: 2 });
 */
export async function openSession(
  model: string | Uint8Array,
  options: RuntimeOptions = {},
): Promise<Session> {
  checkOptions("openSession", options, "device threads profile");
  if (typeof model === "string") {
    await access(model).catch((error: unknown) => {
      throw fileError("read", model, error);
    });
  }
  const engine = await startEngine(options);
  // Other exporters often give one name to sizes that differ.
  return sessionOf(engine, await load(engine, model), false);
}

function sessionOf<Name extends string>(
  engine: Engine,
  program: Program,
  sameNames: boolean,
): Session<Name> {
  const queue = createQueue("session");
  return {
    device: engine.device,
    inputNames: program.inputs.map(({ name }) => name),
    outputNames: program.outputs as Name[],
    run: (feeds: Feeds): Promise<Record<Name, Output>> =>
      queue.add(async () =>
        toOutputs<Name>(await program.run(toValues(engine, program.inputs, feeds, sameNames))),
      ),
    release: (): Promise<void> => queue.close(program.release),
  };
}
