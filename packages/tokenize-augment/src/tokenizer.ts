import { messageOf } from "@chalkmark/internal";
import { Tokenizer as Library } from "@huggingface/tokenizers";
import { correctNormalizer, correctPreTokenizer } from "./corrections.ts";
import { createDecode, type DecodeOptions } from "./decode.ts";
import {
  bytePiece,
  type Definition,
  type ModelDefinition,
  namedToken,
  type TokenizerConfig,
} from "./definition.ts";
import { TokenizeError } from "./errors.ts";

/** The layout of a model's input: each slot holds a special token's id or one of the texts. */
export type Frame = readonly { holds: number | "first" | "second"; typeId: number }[];

/** A model's vocabulary, and the special tokens that it expects around texts. */
export interface Tokenizer {
  /** The ids of plain text, with no special tokens, even where the text spells one. */
  encode(text: string): number[];
  /** The text that some ids stand for. What the normaliser removed, such as capitals, stays lost. */
  decode(ids: ArrayLike<number | bigint>, options?: DecodeOptions): string;
  /** The token that an id stands for. */
  tokenOf(id: number): string | undefined;
  /** One more than the largest id. */
  size: number;
  padId: number;
  /** The separator; for a decoder, which has none, the end-of-text token. */
  separatorId: number;
  singleFrame: Frame;
  pairFrame: Frame;
}

/** Stand-ins for the two texts, to see where the post-processor puts them. */
const SLOTS = { first: "\0first", second: "\0second" } as const;
const USUAL_TOKENS = {
  sep: ["[SEP]", "</s>", "<|endoftext|>"],
  pad: ["[PAD]", "<pad>"],
} as const;

/**
 * Makes a tokenizer from the parsed content of `tokenizer.json` and, if there is one,
 * `tokenizer_config.json`.
 *
 * @example
 * createTokenizer(JSON.parse(json)).encode("Try again."); // [3046, 2153, 1012]
 */
export function createTokenizer(definition: object, config: TokenizerConfig = {}): Tokenizer {
  return explainFaults("The tokenizer", () => buildTokenizer(definition as Definition, config));
}

/** The library throws whatever it meets in a faulty definition; this names the file instead. */
export function explainFaults<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const message = `${file} cannot be used: ${messageOf(error)}. Download or export it again.`;
    throw new TokenizeError("bad-tokenizer", message, { file });
  }
}

export function buildTokenizer(definition: Definition, config: TokenizerConfig): Tokenizer {
  const { model, added_tokens: added = [] } = definition;
  const ids = new Map<string, number>(
    Array.isArray(model.vocab)
      ? model.vocab.map(([piece], id) => [piece, id])
      : Object.entries(model.vocab),
  );
  for (const { content, id } of added) ids.set(content, id);
  const tokens: string[] = [];
  for (const [token, id] of ids) {
    if (!Number.isInteger(id) || id < 0 || id >= 2 ** 24) throw new Error(`${token} has id ${id}`);
    tokens[id] = token;
  }
  const library = buildLibrary(definition);
  const encode = createEncode(library, model, ids);
  const find = (names: readonly (string | undefined)[]): number | undefined =>
    names.map((name) => (name ? ids.get(name) : undefined)).find((id) => id !== undefined);
  const separatorId =
    find([namedToken(config, "sep"), namedToken(config, "eos"), ...USUAL_TOKENS.sep]) ??
    encode("\n").at(-1) ??
    0;
  encode("A text, to find faults now.");
  return {
    encode,
    decode: createDecode(definition, tokens),
    tokenOf: (id: number): string | undefined => tokens[id],
    size: tokens.length,
    padId: find([namedToken(config, "pad"), ...USUAL_TOKENS.pad]) ?? separatorId,
    separatorId,
    singleFrame: readFrame(library, ids, null),
    pairFrame: separateTexts(readFrame(library, ids, [SLOTS.second]), separatorId),
  };
}

/** The library is not told of the special tokens, so that no text can become one. */
function buildLibrary(definition: Definition): Library {
  const { normalizer = null, pre_tokenizer = null, post_processor = null } = definition;
  const added = definition.added_tokens ?? [];
  const special = new Set(added.filter((token) => token.special).map((token) => token.content));
  const library = new Library(
    {
      normalizer,
      pre_tokenizer,
      post_processor,
      decoder: null,
      added_tokens: added.filter((token) => !token.special),
      model: withoutTokens(definition.model, special),
    },
    {},
  );
  correctNormalizer(library.normalizer, normalizer);
  correctPreTokenizer(library.pre_tokenizer, pre_tokenizer);
  return library;
}

function withoutTokens(model: ModelDefinition, special: ReadonlySet<string>): ModelDefinition {
  if (Array.isArray(model.vocab)) {
    // Unigram ids are positions, so a piece cannot be removed. With a space it never matches.
    const vocab = model.vocab.map(([piece, score]): [string, number] => [
      special.has(piece) ? ` ${piece}` : piece,
      score,
    ]);
    return { ...model, vocab };
  }
  const entries = Object.entries(model.vocab);
  const vocab = Object.fromEntries(
    entries.filter(([piece]) => piece === model.unk_token || !special.has(piece)),
  );
  if (!model.merges) return { ...model, vocab };
  const merges = model.merges.filter(
    (merge) => !special.has(typeof merge === "string" ? merge.replace(" ", "") : merge.join("")),
  );
  return { ...model, vocab, merges };
}

function createEncode(
  library: Library,
  model: ModelDefinition,
  ids: ReadonlyMap<string, number>,
): Tokenizer["encode"] {
  const unknownId = model.unk_id ?? ids.get(model.unk_token ?? "");
  const fusesUnknown = Array.isArray(model.vocab) || model.fuse_unk === true;
  // The library's own fusing would lose the characters that Unigram's byte fallback needs.
  if (library.model) library.model.fuse_unk = false;
  const idsOf = (token: string): (number | undefined)[] => {
    const id = library.token_to_id(token);
    if (id !== undefined || !model.byte_fallback) return [id ?? unknownId];
    return Array.from(Buffer.from(token), (byte) => ids.get(bytePiece(byte)) ?? unknownId);
  };
  return (text: string): number[] =>
    (library.tokenize(text) as string[])
      .flatMap(idsOf)
      .filter((id) => id !== undefined)
      .filter((id, at, all) => !(fusesUnknown && id === unknownId && all[at - 1] === id));
}

function readFrame(
  library: Library,
  ids: ReadonlyMap<string, number>,
  second: string[] | null,
): Frame {
  const framed: { tokens: string[]; tokens_pair?: string[] | null; token_type_ids?: number[] } =
    library.post_processor?.post_process([SLOTS.first], second, true) ?? {
      tokens: [SLOTS.first],
      tokens_pair: second,
    };
  const tokens = [...framed.tokens, ...(framed.tokens_pair ?? [])];
  // RoBERTa has a single token type, and the library gives its second text another.
  const isRoberta = library.post_processor?.config.type === "RobertaProcessing";
  const typeIds = isRoberta ? undefined : framed.token_type_ids;
  return tokens.map((token, index) => {
    const typeId = typeIds?.[index] ?? 0;
    if (token === SLOTS.first) return { holds: "first", typeId };
    if (token === SLOTS.second) return { holds: "second", typeId };
    const id = ids.get(token);
    if (id === undefined) throw new Error(`its special token ${token} has no id`);
    return { holds: id, typeId };
  });
}

/** A decoder's frame runs the two texts together, and a classifier must tell them apart. */
function separateTexts(frame: Frame, separatorId: number): Frame {
  const second = frame.findIndex((slot) => slot.holds === "second");
  if (frame[second - 1]?.holds !== "first") return frame;
  return frame.toSpliced(second, 0, { holds: separatorId, typeId: 0 });
}
