import {
  type AnalysedText,
  analyseText,
  isFiller,
  isNegator,
  isNonEnglishNegator,
  normaliseText,
  type Term,
} from "@chalkmark/text-features";

/** Stops and commas that end a word, and hyphens and apostrophes inside one. */
const PUNCTUATION: RegExp =
  /(?<=[\p{L}\p{M}\p{N}] ?)(?:[.,;:?]+|(?<=\p{L}{2} ?)!+)(?= |$)|[。、，]|(?<=\p{L}{2})-(?=\p{L}{2})|(?<=\p{L})'(?=\p{L})/gu;

/**
 * Equal for two answers that differ only in spacing, a closing full stop, or letter case that
 * carries no meaning. `CO` and `Co`, or `5 mW` and `5 MW`, stay apart.
 */
export function spellingOf(answer: string): string {
  const text = normaliseText(answer).replace(/(?<![.\s])\s?\.$|(?<=\p{L}{2})\s?!+$/u, "");
  const isShouted = !/\p{Ll}/u.test(text) && /\p{L}{3} +\p{L}{2}|\p{L}{2} +\p{L}{3}/u.test(text);
  const isSentence = /\p{L} \p{L}{3}|\p{L}{3} \p{L}/u.test(text);
  return text.replace(/[\p{L}\p{N}]+/gu, (word: string, at: number) => {
    const lower = word.toLowerCase();
    if (lower === word) return word;
    const afterNumber = /\d ?$/.test(text.slice(Math.max(0, at - 2), at));
    if (/\d/.test(word) || (afterNumber && word.length <= 3)) return word;
    if (isShouted || word.length === 1 || lower === "no") return lower;
    if (word.length === 2)
      return isSentence && (at === 0 || isFiller(lower) || lower === "up") ? lower : word;
    return /\p{Ll}\p{Lu}|^(?:(.)\1){2,}$/u.test(word) ||
      (/^\p{Lu}{2}\p{Ll}+$/u.test(word) && word.length <= 4)
      ? word
      : lower;
  });
}

/** Whether a text has an operator, bracket or other sign that is no sentence's punctuation. */
export function hasSigns(text: string): boolean {
  return /[^\p{L}\p{M}\p{N}\s]/u.test(normaliseText(text).replace(PUNCTUATION, ""));
}

/** The terms of `analyseText`, with the letter case and accents that tell `CO2` from `Co` kept. */
export function termsOf(answer: string): Pick<Term, "word" | "kind">[] {
  const { text, terms } = analyseText(spellingOf(answer));
  const found: Pick<Term, "word" | "kind">[] = [];
  for (const [at, { word, kind, start, end }] of terms.entries()) {
    const [before, typed] = [terms[at - 1], text.slice(start, end)];
    const isContracted = before?.start === start || terms[at + 1]?.start === start;
    const isJoined =
      before?.end === start && /^(?:[A-Za-z]\d|\d[A-Z])$/.test(text.slice(start - 1, start + 1));
    if (isJoined) found.push({ word: `${found.pop()?.word}${typed}`, kind: "word" });
    else found.push({ word: isContracted ? word : typed, kind });
  }
  return found;
}

export function stemsOf(text: string): string[] {
  return analyseText(text).terms.map(({ key }) => key);
}

export const contentStems = ({ content }: AnalysedText): string[] => content.map(({ key }) => key);

export const isDenial = (word: string): boolean => isNegator(word) || isNonEnglishNegator(word);

/** Equal for two answers that are both negated or both not, and hold the same numbers. */
export function polarityOf(stems: readonly string[]): string {
  const numbers = [...new Set(stems.filter((word) => /\d/.test(word)))].sort();
  return `${stems.some(isDenial)} ${numbers.join(" ")}`;
}
