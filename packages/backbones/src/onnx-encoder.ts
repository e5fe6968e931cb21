import type { DenseMatrix, JobOptions } from "@chalkmark/internal";
import { openSession, type RuntimeOptions } from "@chalkmark/onnx-grad";
import { z } from "zod";
import { readJson } from "./config.ts";
import { type Encoder, inBatches, rowsOf } from "./encoder.ts";
import { BackboneError, checkOptions } from "./errors.ts";
import { isIndex, type TokenLimits, type TokenSequence, tokenFeeds } from "./feeds.ts";
import { openRepository } from "./hub/repository.ts";
import { HUB_OPTIONS, type HubOptions } from "./hub/settings.ts";
import { fetchTokenizer } from "./hub/tokenizer-files.ts";

const USUAL_FILES: readonly string[] = ["onnx/model.onnx", "model.onnx"];
const USUAL_OUTPUTS: readonly string[] = ["last_hidden_state", "token_embeddings"];

/** Options of {@link openOnnxEncoder}. */
export interface OnnxEncoderOptions extends HubOptions, RuntimeOptions {
  /** The model's file, within its repository or folder. Default: `onnx/model.onnx` or `model.onnx`. */
  file?: string;
}

/**
 * Opens a ready-made ONNX encoder of any architecture, frozen. It must take `input_ids`, and give
 * hidden states [batch, length, width].
 *
 * @example
 * const encoder = await openOnnxEncoder("Xenova/all-MiniLM-L6-v2");
 * const [{ values }] = await encoder.encode([{ ids: [101, 7592, 102] }]);
 */
export async function openOnnxEncoder(
  source: string,
  options: OnnxEncoderOptions = {},
): Promise<Encoder> {
  checkOptions("openOnnxEncoder", options, `file device threads profile ${HUB_OPTIONS}`);
  const repository = await openRepository(source, options);
  const configPath = await repository.find("config.json", options);
  const limits = limitsOf(configPath ? await readJson(configPath) : {});
  const path = await repository.need(options.file ? [options.file] : USUAL_FILES, options);
  // Weights past 2 GB lie in a second file, which exporters name in this way.
  await repository.find(
    `${path.slice(repository.folder.length + 1).replaceAll("\\", "/")}_data`,
    options,
  );
  const { device, threads, profile } = options;
  const session = await openSession(path, { device, threads, profile });
  const { outputNames } = session;
  const output = outputNames.find((name) => USUAL_OUTPUTS.includes(name)) ?? outputNames[0];

  async function run(batch: readonly TokenSequence[]): Promise<DenseMatrix[]> {
    const { data, shape } = (await session.run(tokenFeeds(batch, limits, 0)))[output];
    if (shape.length !== 3) {
      const message = `${path} is not an encoder: its output ${output} has the shape [${shape}], not [batch, length, width].`;
      throw new BackboneError("unknown-architecture", path, message);
    }
    return batch.map(({ ids }, row) => rowsOf(data, row * shape[1], ids.length, shape[2]));
  }
  return {
    source,
    revision: repository.revision,
    tokenizerFolder: (job: JobOptions = options): Promise<string> =>
      fetchTokenizer(repository, job),
    encode: inBatches(run, limits),
    release: session.release,
  };
}

/** What a config of any architecture says about its input. The runtime catches the rest. */
function limitsOf(config: unknown): TokenLimits {
  const size = z.int().min(0).optional().catch(undefined);
  const shape = { vocab_size: size, type_vocab_size: size, max_position_embeddings: size };
  const raw = z.object(shape).safeParse(config).data;
  return {
    maxTokens: raw?.max_position_embeddings || Number.POSITIVE_INFINITY,
    tokenTypes: raw?.type_vocab_size ?? 2,
    hasToken: (id: number): boolean => isIndex(id, raw?.vocab_size ?? 2 ** 31),
  };
}
