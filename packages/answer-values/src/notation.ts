import type { Amount } from "./amount.ts";
import { findNumbers } from "./numbers.ts";
import { sameNumber } from "./tolerance.ts";

const ASKS_FOR_EXACT_VALUE: RegExp = /\bin terms of|\bexact|\bsurd|\bsimplif|\brationali[sz]/i;
const IRRATIONAL: RegExp = /√|sqrt|π|pi/i;
const PADDED: RegExp = /^0\d+$/;

/**
 * Whether an equal number is written in the key's notation, where the notation is the point. That
 * is so where the question states the same value in another notation, where it asks for an exact
 * value, and where the key is padded with zeros, as a bearing or a byte is.
 */
export function hasNotation(
  { number: wanted }: Amount,
  { number: got }: Amount,
  question: string,
): boolean {
  if (PADDED.test(wanted.text)) return got.text.replaceAll(" ", "") === wanted.text;
  if (IRRATIONAL.test(wanted.text) && ASKS_FOR_EXACT_VALUE.test(question))
    return IRRATIONAL.test(got.text);
  const isRewriting = findNumbers(question).some(
    ({ value, text, percent }) =>
      /\d/.test(text) &&
      !percent &&
      sameNumber(value, wanted.value) &&
      notationOf(text) !== notationOf(wanted.text),
  );
  return !isRewriting || notationOf(got.text) === notationOf(wanted.text);
}

/** A fraction's own numerator and denominator are part of its notation. */
function notationOf(text: string): string {
  if (!/\d/.test(text)) return "words";
  if (/10 ?\^|\de/i.test(text)) return "scientific";
  return text.includes("/") ? String(text.match(/\d+/g)) : "decimal";
}
