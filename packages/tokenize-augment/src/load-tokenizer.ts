import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { VOCABULARY_FILES } from "@chalkmark/internal";
import { fileError } from "@chalkmark/internal/node";
import type { Definition, TokenizerConfig } from "./definition.ts";
import { TokenizeError } from "./errors.ts";
import { convertSentencePiece } from "./sentencepiece.ts";
import { buildTokenizer, explainFaults, type Tokenizer } from "./tokenizer.ts";
import { convertWordPiece } from "./wordpiece.ts";

const CONFIG_FILES: readonly string[] = ["special_tokens_map.json", "tokenizer_config.json"];

/**
 * Reads the tokenizer in a model's folder: its `tokenizer.json`, or else its SentencePiece model
 * (`spm.model`, `spiece.model` or `tokenizer.model`), or else BERT's `vocab.txt`.
 *
 * @example
 * const tokenizer = await loadTokenizer("models/deberta-v3-small");
 */
export async function loadTokenizer(folder: string): Promise<Tokenizer> {
  const config = await readConfig(folder);
  for (const name of VOCABULARY_FILES) {
    const file = join(folder, name);
    const bytes = await readIfPresent(file);
    if (!bytes) continue;
    return explainFaults(file, () => buildTokenizer(toDefinition(name, bytes, config), config));
  }
  const message = `${folder} holds no tokenizer. It needs one of ${VOCABULARY_FILES.join(", ")}.`;
  throw new TokenizeError("no-tokenizer", message, { file: folder });
}

function toDefinition(name: string, bytes: Buffer, config: TokenizerConfig): Definition {
  if (name.endsWith(".json")) return parseJson(bytes);
  return (name.endsWith(".txt") ? convertWordPiece : convertSentencePiece)(bytes, config);
}

async function readConfig(folder: string): Promise<TokenizerConfig> {
  const parts: TokenizerConfig[] = [];
  for (const name of CONFIG_FILES) {
    const file = join(folder, name);
    const bytes = await readIfPresent(file);
    if (bytes) parts.push(explainFaults(file, () => parseJson(bytes)));
  }
  return { ...parts[0], ...parts[1] };
}

function parseJson<Content>(bytes: Buffer): Content {
  return JSON.parse(new TextDecoder().decode(bytes));
}

async function readIfPresent(file: string): Promise<Buffer | undefined> {
  try {
    return await readFile(file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw fileError("read", file, error);
  }
}
