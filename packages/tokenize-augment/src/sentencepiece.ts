import {
  type Definition,
  type ModelDefinition,
  type Step,
  specialTokens,
  type TokenizerConfig,
} from "./definition.ts";
import { asBytes, type Field, readMessage } from "./protobuf.ts";

/* Field numbers and enumerations of SentencePiece's `sentencepiece_model.proto`. */
const MODEL = { pieces: 1, trainer: 2, normalizer: 3 } as const;
const PIECE = { text: 1, score: 2, kind: 3 } as const;
const TRAINER = { algorithm: 3, splitByWhitespace: 22, byteFallback: 35 } as const;
const NORMALIZER = { charsmap: 2, addDummyPrefix: 3, removeExtraWhitespace: 4 } as const;
const KIND = { normal: 1, unknown: 2, control: 3, unused: 5, byte: 6 } as const;
const ALGORITHM = { unigram: 1, bpe: 2 } as const;

interface Piece {
  text: string;
  score: number;
  kind: Field;
}

type Message = ReadonlyMap<number, Field[]>;

/** The `tokenizer.json` that a SentencePiece model amounts to. */
export function convertSentencePiece(bytes: Buffer, config: TokenizerConfig): Definition {
  const root = readMessage(bytes);
  const pieces = (root.get(MODEL.pieces) ?? []).map(readPiece);
  const trainer = readMessage(asBytes(last(root, MODEL.trainer)));
  const normalizer = readMessage(asBytes(last(root, MODEL.normalizer)));
  const { cls, sep, bos, pad, mask } = specialTokens(config);
  const special = new Set([cls, sep, bos, pad, mask]);
  const has = (text: string): boolean => pieces.some((piece) => piece.text === text);
  const model = convertModel(pieces, trainer);
  const splitsWords = model.type === "Unigram" && last(trainer, TRAINER.splitByWhitespace) !== 0;
  return {
    added_tokens: pieces.flatMap(({ text, kind }, id) =>
      isNeverText(kind) || special.has(text) ? [{ id, content: text, special: true }] : [],
    ),
    normalizer: { type: "Sequence", normalizers: convertNormalizer(normalizer, config) },
    pre_tokenizer: { type: "Metaspace", prepend_scheme: "never", split: splitsWords },
    post_processor:
      has(cls) && has(sep)
        ? { type: "BertProcessing", cls: [cls], sep: [sep] }
        : decoderFrame(has(bos) && config.add_bos_token !== false ? bos : undefined),
    decoder: { type: "Sequence", decoders: convertDecoder(normalizer) },
    model,
  };
}

function last(message: Message, field: number): Field | undefined {
  return message.get(field)?.at(-1);
}

function isNeverText(kind: Field): boolean {
  return kind === KIND.control || kind === KIND.unknown || kind === KIND.unused;
}

function readPiece(field: Field): Piece {
  const piece = readMessage(asBytes(field));
  return {
    text: asBytes(last(piece, PIECE.text)).toString(),
    score: Number(last(piece, PIECE.score) ?? 0),
    kind: last(piece, PIECE.kind) ?? KIND.normal,
  };
}

function convertModel(pieces: readonly Piece[], trainer: Message): ModelDefinition {
  const unknown = pieces.findIndex((piece) => piece.kind === KIND.unknown);
  if (unknown < 0) throw new Error("it is not a SentencePiece model, as it has no unknown piece");
  if (pieces.some(({ text, score }) => text === "" || !Number.isFinite(score))) {
    throw new Error("one of its pieces has no text or no score");
  }
  const byte_fallback = last(trainer, TRAINER.byteFallback) === 1;
  const algorithm = last(trainer, TRAINER.algorithm) ?? ALGORITHM.unigram;
  if (algorithm === ALGORITHM.unigram) {
    const vocab = pieces.map(({ text, score }): [string, number] => [text, score]);
    return { type: "Unigram", vocab, unk_id: unknown, byte_fallback };
  }
  if (algorithm !== ALGORITHM.bpe) throw new Error("it is neither a Unigram nor a BPE model");
  return {
    type: "BPE",
    vocab: Object.fromEntries(pieces.map(({ text }, id) => [text, id])),
    merges: recoverMerges(pieces),
    unk_token: pieces[unknown].text,
    fuse_unk: true,
    byte_fallback,
  };
}

/** SentencePiece stores no merges: it joins whichever neighbours make the best-scoring piece. */
function recoverMerges(pieces: readonly Piece[]): [string, string][] {
  const normal = pieces.filter((piece) => piece.kind === KIND.normal);
  const known = new Set(normal.map((piece) => piece.text));
  return normal
    .sort((a, b) => b.score - a.score)
    .flatMap(({ text }) =>
      Array.from({ length: text.length - 1 }, (_, index): [string, string] => [
        text.slice(0, index + 1),
        text.slice(index + 1),
      ]).filter(([left, right]) => known.has(left) && known.has(right)),
    );
}

function convertNormalizer(normalizer: Message, config: TokenizerConfig): Step[] {
  const precompiled_charsmap = asBytes(last(normalizer, NORMALIZER.charsmap)).toString("base64");
  const steps: Step[] = config.do_lower_case === true ? [{ type: "Lowercase" }] : [];
  steps.push({ type: "Precompiled", precompiled_charsmap });
  if (last(normalizer, NORMALIZER.removeExtraWhitespace) !== 0) {
    steps.push(
      { type: "Replace", pattern: { Regex: " {2,}" }, content: " " },
      { type: "Replace", pattern: { Regex: "(?<![\\s\\S]) | (?![\\s\\S])" }, content: "" },
    );
  }
  if (last(normalizer, NORMALIZER.addDummyPrefix) !== 0) {
    steps.push({ type: "Replace", pattern: { Regex: "(?<![\\s\\S])(?=[\\s\\S])" }, content: " " });
  }
  return steps;
}

function convertDecoder(normalizer: Message): Step[] {
  const start = last(normalizer, NORMALIZER.addDummyPrefix) === 0 ? 0 : 1;
  return [
    { type: "Replace", pattern: { String: "▁" }, content: " " },
    { type: "ByteFallback" },
    { type: "Fuse" },
    { type: "Strip", content: " ", start, stop: 0 },
  ];
}

/** Llama's layout: each text follows the beginning-of-text token, if the model has one. */
function decoderFrame(bos: string | undefined): Step {
  const text = (id: string, type_id: number): object[] => [
    ...(bos === undefined ? [] : [{ SpecialToken: { id: bos, type_id } }]),
    { Sequence: { id, type_id } },
  ];
  return {
    type: "TemplateProcessing",
    single: text("A", 0),
    pair: [...text("A", 0), ...text("B", 1)],
  };
}
