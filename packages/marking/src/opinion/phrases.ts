import { isSlip } from "@chalkmark/answer-values";
import { stem } from "@chalkmark/text-features";
import { isNegator, wordSet, wordsOf } from "../wording.ts";

/** Words that tie a sentence together and name nothing. */
const GLUE: ReadonlySet<string> = wordSet(
  "am is are was were be been being has have had do does did will would can could should may might must " +
    "it its they them their he she him his her we us our you your i my me this that these those there " +
    "of to in on at by for from with as into onto about and or but so because since if then than when " +
    "which who what why how also too very much some any both either one ones get gets got goes turn turns become becomes " +
    "think maybe perhaps probably answer example examples like such e g eg etc first second third finally another other",
);
const CLAUSE_END: RegExp =
  /[;:!?\n•&+]|[.,](?!\d)|(?<!\d)[.,]|\s[-–—/]\s|(?<=\p{L}{2})\/(?=\p{L}{2})|\b(?:and|or|but|so|because|since|whereas|while|which|therefore|then|as well as|also|plus|und|oder|et|ou)\b| (?=without\b)|(?<=^|\s)\(?\d[.)](?=\s+\p{L})/iu;

/** A clause or an item of a list. */
export interface Clause {
  text: string;
  words: string[];
  /** The words that name something. */
  content: string[];
}

export function clauseOf(text: string): Clause {
  const words = wordsOf(text);
  const content = words.filter(
    (word) => !GLUE.has(word) && !isNegator(word) && /[\p{L}\p{N}]/u.test(word),
  );
  return {
    text: text.trim(),
    words,
    content:
      content.length > 0 || words.length > 1 ? content : words.filter((word) => !isNegator(word)),
  };
}

export function clausesOf(text: string): Clause[] {
  return text
    .replace(/\b(?:\p{Lu}\.){2,}/gu, (initials) => initials.replaceAll(".", ""))
    .split(CLAUSE_END)
    .map(clauseOf)
    .filter(({ words }) => words.length > 0);
}

/** Whether a student's word is the scheme's, in another form or with a slip of spelling. */
export async function isSameWord(wanted: string, given: string): Promise<boolean> {
  if (wanted === given) return true;
  // A capital that is left marks a symbol, which may be typed in small letters but no other way.
  if (/\p{Lu}/u.test(wanted)) return given === wanted.toLowerCase() && given.length > 2;
  const lower = given.toLowerCase();
  if (stem(wanted) === stem(lower) && !/(?:[ai]te|ide|[ae]ne)s?$/.test(wanted)) return true;
  return Math.abs(wanted.length - lower.length) <= 3 && (await isSlip(wanted, lower));
}

/** Where each of a term's words stands among `words`, or undefined if one is missing. */
export async function placesOf(
  term: Clause,
  words: readonly string[],
): Promise<number[] | undefined> {
  const places: number[] = [];
  for (const wanted of term.content.length > 0 ? term.content : term.words) {
    let at = 0;
    while (at < words.length && (places.includes(at) || !(await isSameWord(wanted, words[at]))))
      at++;
    if (at === words.length) return undefined;
    places.push(at);
  }
  return places.length > 0 ? places : undefined;
}

/** Whether a clause offers a term, and does not deny it. */
export async function offers(clause: Clause, term: Clause): Promise<boolean> {
  const isDenied =
    clause.words.some(isNegator) !== term.words.some(isNegator) ||
    /^(?:unlike|instead|rather)\b/.test(clause.words[0]);
  return !isDenied && (await placesOf(term, clause.words)) !== undefined;
}
