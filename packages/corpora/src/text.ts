import type { Place } from "./errors.ts";
import { LIMITS, tooLong } from "./limits.ts";

const UNUSUAL: RegExp = /[\r\u00a0\u200b\u202f\u2060\ufeff]|\p{M}/u;

/** Text as a model should see it: trimmed, composed, with plain spaces and line feeds. */
export function cleanText(text: string): string {
  if (!UNUSUAL.test(text)) return text.trim();
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00a0\u202f]/g, " ")
    .replace(/[\u200b\u2060\ufeff]/g, "")
    .normalize("NFC")
    .trim();
}

/** Cleans a text that a model will read, and refuses one that is too long. */
export function modelText(
  text: string,
  what: string,
  where: Place,
  limit: number = LIMITS.textLength,
): string {
  if (text.length > limit) throw tooLong(where, what, limit);
  return cleanText(text);
}

/** A name without case, accents, spaces or punctuation: `Student Answer*` is `studentanswer`. */
export function fold(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "");
}
