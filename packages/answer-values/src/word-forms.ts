import { distance } from "fastest-levenshtein";
import type { ValueComparison } from "./types.ts";
import { judged } from "./verdicts.ts";

const LANGUAGE: string =
  "(?:French|Spanish|German|Italian|Portuguese|Dutch|Latin|Welsh|Irish|Polish|Russian|Greek)";
const ASKS_FOR_A_FORM: RegExp = new RegExp(
  [
    String.raw`\bspell|\b(?:plural|singular|tense|participle|conjugate|infinitive|comparative form|superlative|apostrophe|homophone) ?(?:form )?(?:of\b|for\b|[:?.]|$)|\bconjugate (?:the verb|["'])`,
    String.raw`\b(?:in|into|to) ${LANGUAGE}(?! \p{L})|\b${LANGUAGE} (?:word |verb )?for\b`,
    String.raw`^translate(?!.*\bEnglish\b)|__ ?\(\p{L}+\)`,
  ].join("|"),
  "iu",
);
/** An apostrophe makes each of these another word. */
const TWO_WORDS: RegExp = /^(?:its|were|well|ill|hell|shell|wed|lets)$/;

/** Whether a question tests spelling, grammar or a foreign language, so that no slip is forgiven. */
export function asksForExactWords(question: string): boolean {
  return ASKS_FOR_A_FORM.test(question);
}

/** Finds a near miss wrong where the very form of the words is asked for: an accent, an ending, an article. */
export function compareWordForms(
  expected: string,
  given: string,
  question: string,
): ValueComparison | undefined {
  const [wanted, got] = [expected, given].map(
    (text): string[] => text.toLowerCase().match(/\p{L}[\p{L}\p{M}']*/gu) ?? [],
  );
  if (wanted.length !== got.length || /\d/.test(expected)) return undefined;
  const pairs = wanted
    .map((word, at) =>
      [word, got[at]].map((one) => (/(?:^|\s)'/.test(given) ? unquoted(one) : one)),
    )
    .filter(([one, other]) => one !== other);
  if (pairs.length === 0 || pairs.length > 2) return undefined;
  const [bare, theirs] = pairs[0].map((word) => word.replaceAll("'", ""));
  if (wanted.length === 1 && bare === theirs && TWO_WORDS.test(bare))
    return judged("term", "value");
  const isNear = ([one, other]: string[]): boolean =>
    distance(one, other) <= Math.min(2, one.length - 1) || one.slice(0, 4) === other.slice(0, 4);
  return pairs.every(isNear) && asksForExactWords(question) ? judged("term", "value") : undefined;
}

function unquoted(word: string): string {
  return word.replace(/'$/, "");
}
