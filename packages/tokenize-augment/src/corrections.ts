import { charsmapNormalizer } from "./charsmap.ts";
import type { Step } from "./definition.ts";

/*
 * Where @huggingface/tokenizers splits text differently from Python's `tokenizers`, follow Python.
 * This replaces members that the library does not publish, so its version is pinned exactly, and
 * corrections.test.ts checks that each correction is still needed and still takes effect.
 */

interface LibraryNormalizer {
  normalizers?: LibraryNormalizer[];
  normalize(text: string): string;
  tokenize_chinese_chars?(text: string): string;
}

interface LibraryPreTokenizer {
  tokenizers?: LibraryPreTokenizer[];
  pattern?: RegExp;
  pre_tokenize_text(text: string, options?: unknown): string[];
}

/** BERT's ranges of ideographs. The library misses those beyond the basic plane. */
const IDEOGRAPH =
  /[\u4E00-\u9FFF\u3400-\u4DBF\uF900-\uFAFF\u{20000}-\u{2A6DF}\u{2A700}-\u{2B81F}\u{2B920}-\u{2CEAF}\u{2F800}-\u{2FA1F}]/gu;
/** Unicode's word characters; JavaScript's `\w` is ASCII only. */
const WORD = "\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}\\p{Join_Control}";
const WORD_OR_SYMBOLS: RegExp = new RegExp(`[${WORD}]+|[^${WORD}\\p{White_Space}]+`, "gu");

export function correctNormalizer(built: unknown, step: Step | null | undefined): void {
  const normalizer = built as LibraryNormalizer;
  if (step?.type === "Sequence") {
    for (const [index, inner] of (step.normalizers as Step[]).entries()) {
      correctNormalizer(normalizer.normalizers?.[index], inner);
    }
  } else if (step?.type === "Precompiled") {
    const table = Buffer.from((step.precompiled_charsmap as string | null) ?? "", "base64");
    normalizer.normalize = charsmapNormalizer(table);
  } else if (step?.type === "BertNormalizer" || step?.type === "Lowercase") {
    // Python lower-cases a character at a time, so a word's last Σ does not become ς.
    const normalize = normalizer.normalize.bind(normalizer);
    if (step.lowercase !== false) {
      normalizer.normalize = (text: string): string => normalize(text.replaceAll("Σ", "σ"));
    }
    normalizer.tokenize_chinese_chars = (text: string): string => text.replace(IDEOGRAPH, " $& ");
  }
}

export function correctPreTokenizer(built: unknown, step: Step | null | undefined): void {
  const splitter = built as LibraryPreTokenizer;
  if (step?.type === "Sequence") {
    for (const [index, inner] of (step.pretokenizers as Step[]).entries()) {
      correctPreTokenizer(splitter.tokenizers?.[index], inner);
    }
  } else if (step?.type === "Metaspace" && step.split !== false) {
    const mark = (step.replacement as string | undefined) ?? "▁";
    const replaceSpaces = splitter.pre_tokenize_text.bind(splitter);
    splitter.pre_tokenize_text = (text: string, options?: unknown): string[] => {
      const [unmarked, ...words] = replaceSpaces(text, options)[0].split(mark);
      return [...(unmarked ? [unmarked] : []), ...words.map((word) => mark + word)];
    };
  } else if (step?.type === "Whitespace") {
    splitter.pre_tokenize_text = (text: string): string[] => text.match(WORD_OR_SYMBOLS) ?? [];
  } else if (step?.type === "Digits") {
    splitter.pattern = step.individual_digits ? /\P{N}+|\p{N}/gu : /\P{N}+|\p{N}+/gu;
  } else if (step?.type === "ByteLevel" && splitter.pattern) {
    // JavaScript's `\s` has the byte-order mark and lacks the next-line character.
    const source = splitter.pattern.source
      .replaceAll("\\s", "\\p{White_Space}")
      .replaceAll("\\S", "\\P{White_Space}");
    splitter.pattern = new RegExp(source, "gu");
  }
}
