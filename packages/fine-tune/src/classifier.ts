import { type ArchiveFormat, argmax, type JobOptions, range, softmax } from "@chalkmark/internal";
import { readArchive, writeArchive } from "@chalkmark/internal/node";
import { createSession, exportOnnx, type Session } from "@chalkmark/onnx-grad";
import { badOption, checkOptions, FineTuneError } from "./errors.ts";
import type { Head } from "./heads.ts";
import { buildNetwork, HEAD_PARAMETERS, logitsOf, type Network } from "./network.ts";
import { type Sequence, sequencesOf, type Text } from "./passages.ts";
import { hasMarkers, openReader, type Reader, RUN_OPTIONS, type RunOptions } from "./reader.ts";
import {
  badState,
  type CheckedState,
  type ClassifierState,
  checkState,
  type EpochRecord,
} from "./state.ts";
import { restoreWeights, roundWeight } from "./stored-weights.ts";

const FORMAT: ArchiveFormat = { kind: "fine-tuned classifier", version: 1 };

/** What one head says of one text. */
export interface Prediction {
  label: string;
  confidence: number;
  /** In the order of the head's `classes`. */
  probabilities: number[];
}

/** Whether to round large weights to 8 bits, for a quarter of the size. Default false. */
export interface SizeOptions {
  int8?: boolean;
}

/** A fine-tuned model. Calls made at once are safe. */
export interface Classifier {
  readonly heads: readonly Head[];
  readonly history: readonly EpochRecord[];
  /** The predictions of one head, by its name. Default: the first. */
  classify(texts: readonly Text[], options?: JobOptions & { head?: string }): Promise<Prediction[]>;
  /** Logits by head, text and class, from one pass through the model. */
  logits(texts: readonly Text[], options?: JobOptions): Promise<number[][][]>;
  /** The tokens that the model reads, and whether a text was cut: what an exported model needs. */
  encode(texts: readonly Text[]): Sequence[];
  /** Plain data for `openClassifier`. It shares the classifier's arrays, so do not change them. */
  state(options?: SizeOptions): ClassifierState;
  /** Writes the state to a file, for `loadClassifier`. */
  save(path: string, options?: SizeOptions): Promise<void>;
  /** Writes the whole model as plain ONNX, and gives the paths: two for a model past 2 GB. */
  exportOnnx(path: string, options?: SizeOptions): Promise<string[]>;
  /** Frees the runtime's memory. */
  close(): Promise<void>;
}

/** Options of `openClassifier` and `loadClassifier`. */
export interface OpenOptions extends RunOptions {
  /** Where the pretrained model is now, if its folder has moved since training. */
  model?: string;
}

/**
 * Opens a classifier from its state. The pretrained weights come from the hub cache or the hub.
 *
 * @example
 * const copy = await openClassifier(classifier.state({ int8: true }), { device: "cpu" });
 */
export async function openClassifier(
  state: ClassifierState,
  options: OpenOptions = {},
): Promise<Classifier> {
  checkOptions("openClassifier", options, `model ${RUN_OPTIONS}`);
  return openChecked(checkState(state, "The state"), options);
}

/**
 * Opens a file that `classifier.save` wrote.
 *
 * @example
 * const classifier = await loadClassifier("feedback.classifier");
 */
export async function loadClassifier(path: string, options: OpenOptions = {}): Promise<Classifier> {
  checkOptions("loadClassifier", options, `model ${RUN_OPTIONS}`);
  return openChecked(checkState((await readArchive(FORMAT, path)).content, path), options);
}

async function openChecked(state: CheckedState, options: OpenOptions): Promise<Classifier> {
  const { model = state.settings.model, device, threads } = options;
  const reader = await openReader({ ...state.settings, model }, options);
  return createClassifier(state, reader, { device, threads });
}

/** The model is loaded at its first use, so a classifier that is only saved costs nothing more. */
export function createClassifier(
  state: CheckedState,
  reader: Reader,
  { device, threads }: Pick<RunOptions, "device" | "threads">,
): Classifier {
  let loading: Promise<Network & { session: Session }> | undefined;
  let closed = false;

  async function load(job: JobOptions): Promise<Network & { session: Session }> {
    const { network, weights } = await restoreNetwork({ ...state, masked: true }, reader, job);
    const session = await createSession({ outputs: network.outputs, weights, device, threads });
    return { ...network, session };
  }

  function encode(texts: readonly Text[]): Sequence[] {
    const rows = sequencesOf(reader.read(texts), state.settings.dialogue?.orders ?? 3);
    const marked = state.markers ? -1 : rows.findIndex((row) => hasMarkers(row, reader));
    if (marked < 0) return rows;
    const message = `Text ${marked} has response markers, and the training texts had none.`;
    throw new FineTuneError("bad-input", "texts", message);
  }

  async function logits(texts: readonly Text[], job: JobOptions = {}): Promise<number[][][]> {
    checkOptions("logits", job, "onProgress signal");
    if (closed) throw new FineTuneError("closed", "classifier", "This classifier has been closed.");
    const rows = encode(texts);
    loading ??= load(job).catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    const { outputs, session, feeds } = await loading;
    return logitsOf(
      Object.keys(outputs),
      rows,
      range(texts.length),
      (batch) => session.run(feeds(batch)),
      job,
    );
  }

  function stateOf(caller: string, options: SizeOptions = {}): ClassifierState {
    checkOptions(caller, options, "int8");
    return options.int8 ? { ...state, weights: state.weights.map(roundWeight) } : { ...state };
  }

  return {
    heads: state.heads,
    history: state.history,
    async classify(
      texts: readonly Text[],
      options: JobOptions & { head?: string } = {},
    ): Promise<Prediction[]> {
      checkOptions("classify", options, "head onProgress signal");
      const { head: name, ...job } = options;
      const head = indexOfHead(state.heads, name);
      return (await logits(texts, job))[head].map((row) => predictionOf(state.heads[head], row));
    },
    logits,
    encode,
    state: (size?: SizeOptions): ClassifierState => stateOf("state", size),
    save: async (path: string, size?: SizeOptions): Promise<void> =>
      writeArchive(FORMAT, path, stateOf("save", size)),
    async exportOnnx(path: string, options: SizeOptions = {}): Promise<string[]> {
      checkOptions("exportOnnx", options, "int8");
      const { network, weights } = await restoreNetwork(state, reader, {});
      const metadata = { heads: JSON.stringify(state.heads) };
      return exportOnnx(path, { outputs: network.outputs, weights, ...options, metadata });
    },
    async close(): Promise<void> {
      closed = true;
      await (await loading?.catch(() => undefined))?.session.release();
    },
  };
}

async function restoreNetwork(
  state: CheckedState,
  reader: Reader,
  // The backbone would fall back on the signal that it was opened with, which may have expired.
  { onProgress, signal = new AbortController().signal }: JobOptions,
): Promise<{ network: Network; weights: Map<string, Float32Array> }> {
  const weights = restoreWeights(state.weights);
  const network = await buildNetwork(reader, state, { weights, onProgress, signal });
  const names = network.graph.parameters.map(({ origin }) => origin.name);
  const missing = names.find((name) => HEAD_PARAMETERS.test(name) && !weights.has(name));
  if (missing) throw badState("The state", `it lacks ${missing}`);
  return { network, weights };
}

function indexOfHead(heads: readonly Head[], name: string = heads[0].name): number {
  const names = heads.map((head) => head.name);
  if (names.includes(name)) return names.indexOf(name);
  throw badOption("head", `is "${name}", and the heads are ${names.join(", ")}`);
}

function predictionOf({ classes }: Head, logits: number[]): Prediction {
  const probabilities = softmax(logits);
  const best = argmax(probabilities);
  return { label: classes[best], confidence: probabilities[best], probabilities };
}
