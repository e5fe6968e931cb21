import { messageOf } from "@chalkmark/internal";
import { Tokenizer as Library } from "@huggingface/tokenizers";
import type { Definition } from "./definition.ts";
import { checkOptions, TokenizeError } from "./errors.ts";

/** Options of a tokenizer's `decode`. */
export interface DecodeOptions {
  /** Leaves out special tokens, such as `[SEP]` and `[UNK]`, and the markers. Default false. */
  skipSpecialTokens?: boolean;
  /** As it was given to `encodeTexts`. Default: the tokenizer's size. */
  firstMarkerId?: number;
}

const MARKERS: readonly string[] = ["[R_START]", "[R_END]"];

/** Makes a tokenizer's `decode`. `tokens` holds each token at its id. */
export function createDecode(
  { decoder = null, added_tokens = [] }: Definition,
  tokens: readonly string[],
): (ids: ArrayLike<number | bigint>, options?: DecodeOptions) => string {
  const special = new Set(added_tokens.filter((token) => token.special).map(({ id }) => id));
  let library: Library | undefined;
  return (ids: ArrayLike<number | bigint>, options: DecodeOptions = {}): string => {
    checkOptions("decode", options, "skipSpecialTokens firstMarkerId");
    const { skipSpecialTokens, firstMarkerId = tokens.length } = options;
    const kept = Array.from(ids, Number).flatMap((id, at) => {
      const marker = MARKERS[id - firstMarkerId];
      const token = marker ?? tokens[id];
      if (token !== undefined) return skipSpecialTokens && (marker || special.has(id)) ? [] : token;
      throw new TokenizeError(
        "bad-input",
        `The id ${ids[at]}, at ${at}, is not in the vocabulary.`,
      );
    });
    // Built at first use, so that a decoder which the library lacks does not prevent encoding.
    library ??= buildDecoder({ decoder, added_tokens });
    return library.decoder && kept.length > 0 ? library.decoder.decode(kept) : kept.join(" ");
  };
}

function buildDecoder(parts: Omit<Definition, "model">): Library {
  const unused = { normalizer: null, pre_tokenizer: null, post_processor: null };
  try {
    return new Library({ ...unused, ...parts, model: { type: "WordPiece", vocab: {} } }, {});
  } catch (error) {
    throw new TokenizeError("bad-tokenizer", `This tokenizer cannot decode: ${messageOf(error)}.`);
  }
}
