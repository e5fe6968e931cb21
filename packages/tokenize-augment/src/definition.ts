/** A normaliser, pre-tokenizer, post-processor or decoder in a `tokenizer.json`. */
export interface Step {
  type: string;
  [setting: string]: unknown;
}

export interface AddedToken {
  id: number;
  content: string;
  special?: boolean;
}

export interface ModelDefinition {
  type?: string;
  /** Pieces with their scores for Unigram; ids by piece for WordPiece and BPE. */
  vocab: [string, number][] | Record<string, number>;
  merges?: (string | [string, string])[];
  unk_id?: number;
  unk_token?: string | null;
  continuing_subword_prefix?: string;
  byte_fallback?: boolean;
  fuse_unk?: boolean;
}

/** The parts of a `tokenizer.json` that this package uses. */
export interface Definition {
  added_tokens?: AddedToken[];
  normalizer?: Step | null;
  pre_tokenizer?: Step | null;
  post_processor?: Step | null;
  decoder?: Step | null;
  model: ModelDefinition;
}

/** The content of `tokenizer_config.json` and `special_tokens_map.json`. */
export type TokenizerConfig = Readonly<Record<string, unknown>>;

/** A config names a special token by a string, or by an object that holds one. */
export function namedToken(config: TokenizerConfig, role: string): string | undefined {
  const value = config[`${role}_token`] as string | { content?: string } | null | undefined;
  return typeof value === "string" ? value : value?.content;
}

const USUAL_TOKENS = {
  unk: "[UNK]",
  cls: "[CLS]",
  sep: "[SEP]",
  pad: "[PAD]",
  mask: "[MASK]",
  bos: "<s>",
} as const;

/** Each special token as the config names it, or else as it is usually spelt. */
export function specialTokens(config: TokenizerConfig): Record<keyof typeof USUAL_TOKENS, string> {
  const named = Object.entries(USUAL_TOKENS).map(([role, usual]) => [
    role,
    namedToken(config, role) ?? usual,
  ]);
  return Object.fromEntries(named);
}

/** The piece that stands for one byte of a character that the vocabulary lacks. */
export function bytePiece(byte: number): string {
  return `<0x${byte.toString(16).toUpperCase().padStart(2, "0")}>`;
}
