import { basename } from "node:path";
import { writeFileAtomic } from "@chalkmark/internal/node";
import { type ExternalPlace, encodeModel } from "./encode.ts";
import { checkOptions, graphError } from "./errors.ts";
import { type InferenceOptions, inferencePlan } from "./int8.ts";
import { dataOf } from "./plan.ts";

/** Protobuf stops at 2 GB, and the nodes need some of that. */
const MOST_INLINE_BYTES = 1.9e9;
/** Runtimes map external weights into memory, which needs aligned offsets. */
const ALIGNMENT = 4096;

/** Options of `exportOnnx`. */
export interface ExportOptions extends InferenceOptions {
  /** Text to keep in the model's `metadata_props`. */
  metadata?: Readonly<Record<string, string>>;
  /** Puts the weights in `<path>.data`. By default only a model past ONNX's 2 GB limit does so. */
  externalData?: boolean;
}

/**
 * Writes the part of a graph that `outputs` need as an ONNX file, without dropout, and gives the
 * paths written. It needs no runtime.
 *
 * @example
 * await exportOnnx("model.onnx", { outputs: { logits }, weights: await trainer.weights(), int8: true });
 */
export async function exportOnnx(path: string, options: ExportOptions): Promise<string[]> {
  checkOptions("exportOnnx", options, "outputs weights int8 metadata externalData");
  const { weights, metadata } = options;
  const plan = inferencePlan(options);
  if (plan.tensors.some(({ origin }) => origin.kind === "mapped"))
    throw graphError("exportOnnx", "values that are mapped from a file cannot be exported");
  const size = plan.tensors.reduce((bytes, tensor) => bytes + (dataOf(tensor)?.byteLength ?? 0), 0);
  if (!(options.externalData ?? size > MOST_INLINE_BYTES)) {
    await writeFileAtomic(path, encodeModel(plan, { weights, metadata }));
    return [path];
  }
  const dataPath = `${path}.data`;
  const chunks: Uint8Array[] = [];
  let end = 0;
  const store = (bytes: Uint8Array): ExternalPlace => {
    const offset = Math.ceil(end / ALIGNMENT) * ALIGNMENT;
    chunks.push(new Uint8Array(offset - end), bytes);
    end = offset + bytes.length;
    return { location: basename(dataPath), offset };
  };
  const model = encodeModel(plan, { weights, metadata, store });
  await writeFileAtomic(dataPath, chunks);
  await writeFileAtomic(path, model);
  return [path, dataPath];
}
