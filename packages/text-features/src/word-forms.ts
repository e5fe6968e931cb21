import type { Category } from "./wordnet-files.ts";

export type PartOfSpeech =
  | "noun"
  | "verb"
  | "adjective"
  | "adverb"
  | "auxiliary"
  | "conjunction"
  | "determiner"
  | "negation"
  | "number"
  | "preposition"
  | "pronoun"
  | "unknown";

/** WordNet lists content words only, and would read "in" as inches and "is" as iodine. */
const FUNCTION_WORDS: readonly [PartOfSpeech, string][] = [
  [
    "auxiliary",
    "am is are was were be been being do does did have has had can could will would shall should may might must",
  ],
  [
    "conjunction",
    "and or but so because if when while although though since than whether unless as where how why",
  ],
  ["determiner", "a an the this that these those each every some any all both either another such"],
  ["negation", "no not never neither nor none nothing cannot without"],
  [
    "preposition",
    "of in on at to from by with for into onto through between about over under after before across around during against",
  ],
  [
    "pronoun",
    "i me my you your he him his she her it its we us our they them their there who whom whose what which",
  ],
];

const CLOSED_CLASSES: ReadonlyMap<string, PartOfSpeech> = new Map(
  FUNCTION_WORDS.flatMap(([part, words]) => words.split(" ").map((word) => [word, part])),
);

/** Regular endings, as `ending>replacement`. */
const ENDINGS: Readonly<Record<Category, string[]>> = {
  n: ["s>", "es>", "ies>y", "ves>f", "men>man"],
  v: ["s>", "es>", "ies>y", "ied>y", "ed>e", "ed>", "ing>e", "ing>"],
  a: ["er>e", "er>", "est>e", "est>", "ier>y", "iest>y"],
  r: [],
};

/** The part of speech of a function word or a number, in lower case. */
export function closedClass(word: string): PartOfSpeech | undefined {
  return /^\d/.test(word) ? "number" : CLOSED_CLASSES.get(word);
}

/** The word, and what it could be a regular inflection of. */
export function baseForms(word: string, category: Category): string[] {
  const bases = ENDINGS[category].flatMap((rule) => {
    const [ending, replacement] = rule.split(">");
    if (!word.endsWith(ending) || word.endsWith("ss") || word.length < ending.length + 2) return [];
    const base = word.slice(0, -ending.length) + replacement;
    return /(.)\1$/.test(base) ? [base, base.slice(0, -1)] : [base];
  });
  return [word, ...bases];
}
