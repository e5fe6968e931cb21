import { MessageChannel, type MessagePort } from "node:worker_threads";
import { messageOf } from "@chalkmark/internal";
import type * as Ort from "onnxruntime-node";
import type { DataType, TensorData } from "./data.ts";
import { type ExternalPlace, encodeModel, nameOf } from "./encode.ts";
import { OnnxGradError } from "./errors.ts";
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
  release(): Promise<void>;
}

export interface CompileOptions {
  weights?: Weights;
  /** Parameters whose values are given at each run. */
  fed?: readonly Tensor[];
  /** Outputs that stay in the GPU's memory, where the runtime can leave them there. */
  resident?: readonly string[];
}

/** Above this, the speed of a repacked copy of the frozen weights is not worth its memory. */
const MOST_COPIED_BYTES = 2 ** 30;

let closedPort: MessagePort | undefined;

export function toValue(
  { runtime }: Engine,
  dtype: DataType,
  data: TensorData,
  shape: readonly (number | string)[],
): Ort.Tensor {
  return new runtime.Tensor(dtype, data, shape.map(Number));
}

/**
 * Frees a program's outputs at once. On a GPU no garbage collector would. On the host one would, but
 * by marking the whole heap every step or two, which takes a quarter of a small model's time.
 */
export function discard(values: Iterable<Ort.Tensor>): void {
  const buffers: ArrayBuffer[] = [];
  for (const value of values) {
    if (value.location === "gpu-buffer") value.dispose();
    else if (value.location === "cpu")
      buffers.push((value.data as Float32Array).buffer as ArrayBuffer);
  }
  // Node 20 has no other way to free a buffer: a closed port takes it over, and drops it.
  closedPort ??= createClosedPort();
  closedPort.postMessage(
    null,
    buffers.filter(({ byteLength }) => byteLength > 0),
  );
}

function createClosedPort(): MessagePort {
  const { port1 } = new MessageChannel();
  port1.close();
  // glibc keeps freed memory up to twice the largest block that it has freed, below 32 MiB.
  // Otherwise every step would fault its gradients' pages in again.
  port1.postMessage(null, [new ArrayBuffer(31 * 2 ** 20)]);
  return port1;
}

/** Loads a plan into the runtime. */
export async function compile(
  engine: Engine,
  plan: Plan,
  options: CompileOptions = {},
): Promise<Program> {
  const { weights, fed = [], resident = [] } = options;
  const borrowed = engine.device === "cpu" ? weightsToBorrow(plan, new Set(fed)) : [];
  const externalData: { path: string; data: Uint8Array }[] = [];
  const store = (data: Uint8Array): ExternalPlace => {
    const location = `weight-${externalData.length}`;
    externalData.push({ path: location, data });
    return { location, offset: 0 };
  };
  const model = encodeModel(plan, { weights, store, fed: new Set([...fed, ...borrowed]) });
  const places = [...plan.outputs.keys()].map((name) => [
    name,
    resident.includes(name) ? "gpu-buffer" : "cpu",
  ]);
  const program = await load(engine, model, {
    externalData,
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

/** Loads an ONNX model from its bytes or its path. */
export async function load(
  engine: Engine,
  model: Uint8Array | string,
  more: Ort.InferenceSession.SessionOptions = {},
): Promise<Program> {
  const { runtime, device, threads, profile } = engine;
  const options: Ort.InferenceSession.SessionOptions = {
    executionProviders: [device],
    intraOpNumThreads: threads,
    interOpNumThreads: 1,
    logSeverityLevel: 4,
    // Patterns are planned for each new set of shapes, and batches rarely repeat theirs.
    enableMemPattern: false,
    // Spinning threads starve each other, and the JavaScript between runs, when cores are shared.
    extra: { session: { intra_op: { allow_spinning: "0" } } },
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
  let released: Promise<void> | undefined;
  return {
    inputs: session.inputMetadata.flatMap((input) =>
      input.isTensor
        ? [{ name: input.name, dtype: input.type as DataType, shape: input.shape }]
        : [],
    ),
    outputs: session.outputNames,
    async run(values: Iterable<readonly [string, Ort.Tensor]>): Promise<Values> {
      const feeds = Object.fromEntries([...values].filter(([name]) => needed.has(name)));
      const results = await session.run(feeds).catch((cause: unknown) => {
        throw new OnnxGradError(
          "run-failed",
          subject,
          `Running ${subject} on ${device} failed: ${messageOf(cause)}`,
          { cause },
        );
      });
      return new Map(Object.entries(results));
    },
    release(): Promise<void> {
      if (profile && !released) session.endProfiling();
      released ??= session.release();
      return released;
    },
  };
}
