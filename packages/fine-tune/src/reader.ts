import { type Backbone, type HubOptions, openBackbone } from "@chalkmark/backbones";
import { type JobOptions, sum } from "@chalkmark/internal";
import type { RuntimeOptions } from "@chalkmark/onnx-grad";
import {
  type Encoded,
  encodeTexts,
  loadTokenizer,
  type TextInput,
  type Tokenizer,
} from "@chalkmark/tokenize-augment";
import { badOption, FineTuneError } from "./errors.ts";
import { dialoguePassages, type Passage, type Text } from "./passages.ts";
import type { FineTuneSettings } from "./settings.ts";

/** Where a model comes from and where it runs. None of it changes what is learnt. */
export interface RunOptions extends JobOptions, Pick<RuntimeOptions, "device" | "threads"> {
  /** Overrides `HF_HOME`, `HF_ENDPOINT`, `HF_TOKEN` and `HF_HUB_OFFLINE`. */
  hub?: Omit<HubOptions, "revision" | keyof JobOptions>;
}

export const RUN_OPTIONS = "device threads hub onProgress signal";

/** A pretrained model, without its weights, and the way from texts to its tokens. */
export interface Reader {
  backbone: Backbone;
  /** The ids of `[R_START]` and `[R_END]`, past the model's own. */
  markerIds: number[];
  read(texts: readonly Text[]): Passage[];
}

type ReaderSettings = Pick<FineTuneSettings, "model" | "revision" | "maxTokens" | "dialogue">;

const USUAL_MAX_TOKENS = 512;

export async function openReader(settings: ReaderSettings, options: RunOptions): Promise<Reader> {
  const { model, revision, dialogue } = settings;
  const backbone = await openBackbone(model, hubOptions(revision, options));
  const { maxTokens: limit, vocabularySize } = backbone.config;
  const { maxTokens = Math.min(USUAL_MAX_TOKENS, limit) } = settings;
  if (maxTokens > limit)
    throw badOption("maxTokens", `is ${maxTokens}, and ${model} reads ${limit}`);
  const tokenizer = await loadTokenizer(await backbone.tokenizerFolder());
  const firstMarkerId = Math.max(vocabularySize, tokenizer.size);
  const limits = { maxTokens, firstMarkerId };
  const { orders, ...layout } = dialogue ?? {};
  function read(texts: readonly Text[]): Passage[] {
    checkArray(texts);
    if (dialogue) return dialoguePassages(tokenizer, texts, { ...layout, ...limits });
    return encodeRows(tokenizer, texts as readonly TextInput[], limits).map((row, text) => ({
      sequences: [{ ...row, texts: [text] }],
    }));
  }
  return { backbone, markerIds: [firstMarkerId, firstMarkerId + 1], read };
}

export function hubOptions(revision: string | undefined, options: RunOptions): HubOptions {
  return { ...options.hub, revision, onProgress: options.onProgress, signal: options.signal };
}

export function encodeRows(
  tokenizer: Tokenizer,
  texts: readonly TextInput[],
  limits: { maxTokens?: number; firstMarkerId?: number },
): Encoded[] {
  checkArray(texts);
  return encodeTexts(tokenizer, texts, limits).map(dropUnattended);
}

function checkArray(texts: unknown): void {
  if (Array.isArray(texts)) return;
  throw new FineTuneError("bad-input", "texts", "Give the texts as an array, even if only one.");
}

export function hasMarkers({ ids }: Encoded, { markerIds }: Reader): boolean {
  return markerIds.some((id) => ids.includes(id));
}

/** An attention mask hides a text's tail, which then changes nothing and need not be computed. */
function dropUnattended(row: Encoded): Encoded {
  const length = sum(row.attentionMask);
  if (length === row.ids.length) return row;
  return {
    ...row,
    ids: row.ids.slice(0, length),
    typeIds: row.typeIds.slice(0, length),
    attentionMask: row.attentionMask.slice(0, length),
    poolingMask: row.poolingMask.slice(0, length),
  };
}
