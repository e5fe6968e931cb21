import { type Definition, specialTokens, type TokenizerConfig } from "./definition.ts";

/** The `tokenizer.json` that BERT's `vocab.txt` amounts to. A piece's id is its line, from 0. */
export function convertWordPiece(bytes: Buffer, config: TokenizerConfig): Definition {
  // Other tokenizers keep a `vocab.txt` too, but split or frame their texts differently.
  const kind = config.tokenizer_class ?? "BertTokenizer";
  if (kind !== "BertTokenizer" && kind !== "BertTokenizerFast") {
    throw new Error(`it belongs to a ${String(kind)}, which needs a tokenizer.json`);
  }
  const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  const lines = text.trimEnd().split("\n");
  const ids = new Map(lines.map((line, id) => [line.trimEnd(), id]));
  const { unk, cls, sep, pad, mask } = specialTokens(config);
  const missing = [unk, cls, sep].find((token) => !ids.has(token));
  if (missing !== undefined) throw new Error(`no line of it holds ${missing}`);
  return {
    added_tokens: [unk, cls, sep, pad, mask].flatMap((content) => {
      const id = ids.get(content);
      return id === undefined ? [] : [{ id, content, special: true }];
    }),
    normalizer: {
      type: "BertNormalizer",
      clean_text: true,
      handle_chinese_chars: config.tokenize_chinese_chars ?? true,
      strip_accents: config.strip_accents ?? null,
      lowercase: config.do_lower_case ?? true,
    },
    pre_tokenizer: { type: "BertPreTokenizer" },
    post_processor: { type: "BertProcessing", cls: [cls], sep: [sep] },
    decoder: { type: "WordPiece", prefix: "##", cleanup: true },
    model: {
      type: "WordPiece",
      vocab: Object.fromEntries(ids),
      unk_token: unk,
      continuing_subword_prefix: "##",
    },
  };
}
