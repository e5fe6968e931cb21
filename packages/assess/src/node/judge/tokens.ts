import { range } from "@chalkmark/internal";
import type { Tokenizer } from "@chalkmark/tokenize-augment";

/** A token of a chat template, such as `<|im_start|>` or `</think>`. */
const MARKUP: RegExp = /(<[|/]?\w+\|?>)/;

/** Turns a prompt's own wording, and people's text, into ids. */
export interface ChatTokenizer {
  /** Markup becomes the model's own tokens, where it has them. */
  markup(wording: string): number[];
  /** Nothing becomes markup, however it is spelt. */
  text(text: string): number[];
}

export function chatTokenizer({ encode, tokenOf, size }: Tokenizer): ChatTokenizer {
  const ids = new Map(
    range(size)
      .filter((id) => tokenOf(id)?.startsWith("<"))
      .map((id) => [tokenOf(id), id]),
  );
  return {
    markup: (wording: string): number[] =>
      wording.split(MARKUP).flatMap((part) => ids.get(part) ?? encode(part)),
    // The tokenizer keeps special tokens out of text, but `<think>` is not marked as special.
    text: (text: string): number[] => text.split(/(?<=<)(?=[|/]?\w+\|?>)/).flatMap(encode),
  };
}
