/** A stretch of plain text, and what becomes of it when the input is too long. */
export interface Segment {
  text: string;
  /** Segments of a lower priority are cut first, to nothing if need be. Default 0. */
  priority?: number;
  /** Segments of one priority divide their room in proportion to their shares. Default 1. */
  share?: number;
  /** The end that is cut off. Default `"end"`. */
  cut?: "start" | "end";
  /** Puts the separator token before the text, unless nothing of the text is kept. */
  separated?: boolean;
  /** Makes this part of the response, which the masks refer to. */
  response?: boolean;
}

/** A special token. It is never cut, and no text can produce it. */
export interface SpecialToken {
  token: "[SEP]" | "[R_START]" | "[R_END]";
}

/** One piece of a templated input. */
export type Part = Segment | SpecialToken;

/**
 * What the model attends to and pools. Without markers, the response's own ends stand for them.
 *
 * - `none`: attend to everything and pool everything.
 * - `pooling`: attend to everything, and pool from the first token through `[R_END]`.
 * - `attention`: neither attend to nor pool anything after `[R_END]`.
 * - `response`: attend to everything, and pool from `[R_START]` through `[R_END]`.
 */
export type Mask = "none" | "pooling" | "attention" | "response";

/** What a template returns: plain data that suits any tokenizer. */
export interface TemplatedText {
  first: readonly Part[];
  /** Makes the input a pair, with the model's own separators and token types. */
  second?: readonly Part[];
  /** Default `"none"`. */
  mask?: Mask;
}

/** A text, a pair of texts or the result of a template. */
export type TextInput = string | readonly [string, string] | TemplatedText;

export const MASKS: readonly Mask[] = ["none", "pooling", "attention", "response"];
const SPECIAL_TOKENS: readonly string[] = ["[SEP]", "[R_START]", "[R_END]"];

/** Any input in its most general form, or undefined if it is not an input. */
export function toTemplated(input: TextInput): TemplatedText | undefined {
  if (typeof input === "string") return { first: [{ text: input }] };
  if (typeof input !== "object" || input === null) return undefined;
  const templated: TemplatedText =
    "first" in input ? input : { first: [{ text: input[0] }], second: [{ text: input[1] }] };
  const { first, second = [], mask = "none" } = templated;
  const valid =
    ("first" in input || input.length === 2) &&
    [first, second].every((parts) => Array.isArray(parts) && parts.every(isPart)) &&
    MASKS.includes(mask);
  return valid ? templated : undefined;
}

function isPart(part: Part): boolean {
  if (typeof part !== "object" || part === null) return false;
  if ("token" in part) return SPECIAL_TOKENS.includes(part.token);
  const { text, priority = 0, share = 1 } = part;
  return typeof text === "string" && Number.isFinite(priority + share) && share > 0;
}
