import { isSlip } from "@chalkmark/answer-values";
import { stem } from "@chalkmark/text-features";
import { isDenial, termsOf } from "../wording.ts";

/** Where one item of a list, or one clause, gives way to the next. */
const CLAUSE_END: RegExp =
  /[;:!?\n•&+]|[.,](?!\d)|(?<!\d)[.,]|\s[-–—/]\s|(?<=\p{L}{2})\/(?=\p{L}{2})|\b(?:e\.?g\.|such as|and|or|but|so|because|since|whereas|while|which|therefore|then|as well as|also|plus|und|oder|et|ou)\b| (?=without\b)|(?<=^|\s)\(?\d[.)](?=\s+\p{L})/iu;

/** A clause or an item of a list. */
export interface Clause {
  text: string;
  words: string[];
  /** The words that name something. */
  content: string[];
}

export function clauseOf(text: string): Clause {
  const terms = termsOf(text);
  const words = terms.map(({ word }) => word);
  const content = terms
    .filter(({ word, kind }) => kind !== "filler" && !isDenial(word) && /[\p{L}\p{N}]/u.test(word))
    .map(({ word }) => word);
  return {
    text: text.trim(),
    words,
    content:
      content.length > 0 || words.length > 1 ? content : words.filter((word) => !isDenial(word)),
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
    clause.words.some(isDenial) !== term.words.some(isDenial) ||
    /^(?:unlike|instead|rather)\b/.test(clause.words[0]);
  return !isDenied && (await placesOf(term, clause.words)) !== undefined;
}

/** A refusal of "energy" does not reach "kinetic energy". */
export function isRefused(
  clause: Clause,
  refused: readonly Clause[],
  accepted: readonly Clause[],
): Promise<boolean> {
  return some(refused, async (term) => {
    if (!(await offers(clause, term))) return false;
    const isPart = await some(accepted, (wording) => offers(wording, term));
    return !isPart || clause.content.length <= term.content.length;
  });
}

export async function some<Item>(
  items: readonly Item[],
  test: (item: Item) => Promise<boolean>,
): Promise<boolean> {
  for (const item of items) if (await test(item)) return true;
  return false;
}
