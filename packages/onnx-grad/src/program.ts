import { dirname, resolve } from "node:path";
import { messageOf } from "@chalkmark/internal";
import type * as Ort from "onnxruntime-node";
import type { DataType, TensorData } from "./data.ts";
import { type ExternalPlace, encodeModel, nameOf } from "./encode.ts";
import { OnnxGradError } from "./errors.ts";
import { fillerOf } from "./fill.ts";
import { isParameter, nodeOf, type Tensor } from "./graph.ts";
import { dataOf, type Plan, type Weights } from "./plan.ts";
import type { Device, Runtime } from "./runtime.ts";

/** The runtime, and where and how it runs. */
export interface Engine {
  runtime: Runtime;
  device: Device;
  threads: number;
  profile?: string;
}

/** The runtime's tensors, by name. */
export type Values = Map<string, Ort.Tensor>;

export interface InputSpec {
  name: string;
  dtype: DataType;
  shape: readonly (number | string)[];
}

/** A model that is loaded into the runtime. */
export interface Program {
  inputs: InputSpec[];
  outputs: readonly string[];
  /** Takes the values that the model needs, and ignores the others. */
  run(values: Iterable<readonly [string, Ort.Tensor]>): Promise<Values>;
  /** In place of `run` for a program compiled with `fills`: writes outputs into the caller's arrays. */
  fill(values: Iterable<readonly [string, Ort.Tensor]>, targets: Values): Promise<void>;
  release(): Promise<void>;
}

export interface CompileOptions {
  weights?: Weights;
  /** Parameters whose values are given at each run. */
  fed?: readonly Tensor[];
  /** Outputs that stay in the GPU's memory, where the runtime can leave them there. */
  resident?: readonly string[];
  /** Whether the program is for `fill`. */
  fills?: boolean;
}

/** Above this, the speed of a repacked copy of the frozen weights is not worth its memory. */
const MOST_COPIED_BYTES = 2 ** 30;

export function toValue(
  { runtime }: Engine,
  dtype: DataType,
  data: TensorData,
  shape: readonly (number | string)[],
): Ort.Tensor {
  return new runtime.Tensor(dtype, data, shape.map(Number));
}

/** Frees those of the values that are on a GPU, where no garbage collector would. */
export function discard(values: Iterable<Ort.Tensor>): void {
  for (const value of values) if (value.location === "gpu-buffer") value.dispose();
}

/** Loads a plan into the runtime. */
export async function compile(
  engine: Engine,
  plan: Plan,
  options: CompileOptions = {},
): Promise<Program> {
  const { weights, fed = [], resident = [], fills } = options;
  const borrowed = engine.device === "cpu" ? weightsToBorrow(plan, new Set(fed)) : [];
  const externalData: { path: string; data: Uint8Array }[] = [];
  const store = (data: Uint8Array): ExternalPlace => {
    const location = `weight-${externalData.length}`;
    externalData.push({ path: location, data });
    return { location, offset: 0 };
  };
  const [folder] = plan.tensors.flatMap(({ origin }) =>
    origin.kind === "mapped" ? dirname(resolve(origin.path)) : [],
  );
  const model = encodeModel(plan, {
    weights,
    // The runtime takes external data from memory or from files, and not from both.
    store: folder ? undefined : store,
    stop: fills,
    fed: new Set([...fed, ...borrowed]),
  });
  const places = [...plan.outputs.keys()].map((name) => [
    name,
    resident.includes(name) ? "gpu-buffer" : "cpu",
  ]);
  const program = await load(engine, model, {
    externalData,
    folder,
    ...(engine.device === "webgpu" && { preferredOutputLocation: Object.fromEntries(places) }),
  });
  const lent = borrowed.map((tensor) => {
    const value = toValue(
      engine,
      tensor.dtype,
      dataOf(tensor, weights) as TensorData,
      tensor.shape,
    );
    return [nameOf(tensor), value] as const;
  });
  return {
    ...program,
    inputs: plan.tensors.flatMap(({ origin, dtype, shape }) =>
      origin.kind === "input" ? [{ name: origin.name, dtype, shape }] : [],
    ),
    run: (values: Iterable<readonly [string, Ort.Tensor]>): Promise<Values> =>
      program.run([...values, ...lent]),
    fill: (values: Iterable<readonly [string, Ort.Tensor]>, targets: Values): Promise<void> =>
      program.fill([...values, ...lent], targets),
  };
}

/**
 * The runtime copies a model's own weights, and reads inputs where they lie. A copy pays only for
 * matrix products, which it repacks; embedding tables and very large models are lent as inputs.
 */
function weightsToBorrow({ tensors }: Plan, fed: ReadonlySet<Tensor>): Tensor[] {
  const frozen = tensors.filter(isParameter).filter((tensor) => !fed.has(tensor));
  const tables = new Set(
    tensors.map(nodeOf).map((node) => node?.op === "Gather" && node.inputs[0]),
  );
  const copied = frozen.reduce(
    (bytes, tensor) => bytes + (tables.has(tensor) ? 0 : tensor.origin.data.byteLength),
    0,
  );
  return frozen.filter((tensor) => tables.has(tensor) || copied > MOST_COPIED_BYTES);
}

/** Loads an ONNX model from its bytes or its path. `folder` holds the files of its mapped values. */
export async function load(
  engine: Engine,
  model: Uint8Array | string,
  { folder, ...more }: Ort.InferenceSession.SessionOptions & { folder?: string } = {},
): Promise<Program> {
  const { runtime, device, threads, profile } = engine;
  const options: Ort.InferenceSession.SessionOptions = {
    executionProviders: [device],
    intraOpNumThreads: threads,
    interOpNumThreads: 1,
    logSeverityLevel: 4,
    // Patterns are planned for each new set of shapes, and batches rarely repeat theirs.
    enableMemPattern: false,
    extra: {
      session: {
        // Spinning threads starve each other, and the JavaScript between runs, when cores are shared.
        intra_op: { allow_spinning: "0" },
        ...(folder && { model_external_initializers_file_folder_path: folder }),
      },
    },
    ...(profile && { enableProfiling: true, profileFilePrefix: profile }),
    ...more,
  };
  const subject = typeof model === "string" ? model : "the model";
  const session = await runtime.InferenceSession.create(model as Uint8Array, options).catch(
    (cause: unknown) => {
      throw new OnnxGradError(
        "bad-model",
        subject,
        `Cannot load ${subject} on ${device}: ${messageOf(cause)}`,
        { cause },
      );
    },
  );
  const needed = new Set(session.inputNames);
  const feedsOf = (values: Iterable<readonly [string, Ort.Tensor]>): Record<string, Ort.Tensor> =>
    Object.fromEntries([...values].filter(([name]) => needed.has(name)));
  const fail = (cause: unknown): never => {
    const message = `Running ${subject} on ${device} failed: ${messageOf(cause)}`;
    throw new OnnxGradError("run-failed", subject, message, { cause });
  };
  const fill = fillerOf(session);
  let released: Promise<void> | undefined;
  return {
    inputs: session.inputMetadata.flatMap((input) =>
      input.isTensor
        ? [{ name: input.name, dtype: input.type as DataType, shape: input.shape }]
        : [],
    ),
    outputs: session.outputNames,
    async run(values: Iterable<readonly [string, Ort.Tensor]>): Promise<Values> {
      return new Map(Object.entries(await session.run(feedsOf(values)).catch(fail)));
    },
    fill: (values: Iterable<readonly [string, Ort.Tensor]>, targets: Values): Promise<void> =>
      fill(feedsOf(values), Object.fromEntries(targets)).catch(fail),
    release(): Promise<void> {
      if (profile && !released) session.endProfiling();
      released ??= session.release();
      return released;
    },
  };
}
