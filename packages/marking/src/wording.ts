import { normaliseText, stem } from "@chalkmark/text-features";

/** Words, numbers with their signs and points, and symbols. Only a sentence's punctuation is lost. */
const TOKEN: RegExp =
  /(?<![\p{L}\p{N})])-?\.?\d+(?:[.,:]\d+)*|[\p{L}\p{M}][\p{L}\p{M}\p{N}_]*|\d+|(?<!\p{L})-|-(?!\p{L})|!=|(?<=\d)!|[^\s.,;:!?"'`*•·。、-]|(?<=[\w)] ?)\*+(?= ?[\w(])/gu;

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(" "));

/** Words that can be left out of a sentence without changing what it says. */
const FILLERS: ReadonlySet<string> = wordSet("the a an just really um erm");
const NEGATORS: ReadonlySet<string> = wordSet(
  "not no never none nothing nobody neither nor without non " +
    "nicht kein keine keinen nie ohne pas jamais aucun sans nunca sin nada não senza niet geen nie inte не нет 不 没",
);
/** Words of two letters that are no symbol, unit or genotype when they stand among other words. */
const SHORT_WORDS: ReadonlySet<string> = wordSet(
  "am an as at be by do go he hi if in is it me my no of oh ok on or so to up us we",
);
const CONTRACTIONS: readonly (readonly [RegExp, string])[] = [
  [/\b(?:can ?'?t|ca n't|cannot)\b/gi, "can not"],
  [/\b(?:won't|wo n't)\b/gi, "will not"],
  [/\b(do|does|did|is|are|was|were|has|have|had|would|could|should|must) ?n'?t\b/gi, "$1 not"],
  [/\b(it|that|there|he|she) ?'s\b/gi, "$1 is"],
  [/\b(they|we|you) ?'re\b/gi, "$1 are"],
];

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
    if (word.length === 2) return isSentence && (at === 0 || SHORT_WORDS.has(lower)) ? lower : word;
    return /\p{Ll}\p{Lu}|^(?:(.)\1){2,}$/u.test(word) ||
      (/^\p{Lu}{2}\p{Ll}+$/u.test(word) && word.length <= 4)
      ? word
      : lower;
  });
}

/** An answer's words, numbers and symbols, with contractions written out and articles left out. */
export function wordsOf(answer: string): string[] {
  const text = CONTRACTIONS.reduce(
    (now, [short, full]) => now.replace(short, full),
    spellingOf(answer),
  );
  const words: string[] = text.match(TOKEN) ?? [];
  const hasCapitalA = /\S A\b/.test(answer);
  // "A" is a name in "terminal A" and in "A is hotter".
  const isName = (at: number): boolean =>
    words[at] === "a" &&
    (!/^\p{L}{2}/u.test(words[at + 1] ?? "") || AFTER_NAMES.has(words[at + 1]) || hasCapitalA);
  return words.filter((word, at) => !FILLERS.has(word) || isName(at) || words.length === 1);
}

const AFTER_NAMES: ReadonlySet<string> = wordSet(
  "is are was has have and or will would can does then because to in on with than but the",
);

export function stemsOf(text: string): string[] {
  return wordsOf(text).map(stem);
}

export function isNegator(word: string): boolean {
  return NEGATORS.has(word);
}

/** Equal for two answers that are both negated or both not, and hold the same numbers. */
export function stanceOf(words: readonly string[]): string {
  const numbers = [...new Set(words.filter((word) => /\d/.test(word)))].sort();
  return `${words.some(isNegator)} ${numbers.join(" ")}`;
}
