import { compareValues } from "@chalkmark/answer-values";
import { RULE_PRECISION } from "@chalkmark/assess";
import { stem } from "@chalkmark/text-features";
import type { Point } from "../scheme/types.ts";
import { isDenial } from "../wording.ts";
import { type Clause, clauseOf, clausesOf, isSameWord, offers, placesOf, some } from "./phrases.ts";

/** What an answer makes of a list of names. */
export interface Items {
  /** For each point, the chance that the answer names it. */
  chances: number[];
  /** Its items that are none of the scheme's. */
  wrong: string[];
  /** Those of them that the scheme does not refuse either, and which may be a name in other words. */
  unlisted: string[];
  /** Whether it is a bare list, with nothing that needs understanding. */
  isPlain: boolean;
}

export const NAMED: number = RULE_PRECISION.same;
/** "Soft iron" and "iron oxide" both hold the name and something more. */
const QUALIFIED: number = 0.7;
const SHORTENED: number = 0.45;
export const UNNAMED: number = 0.01;
const MOST_WORDS_IN_ITEM: number = 3;

/** Matches the items of an answer to the names that a scheme lists. No word serves twice. */
export function itemReader(
  points: readonly Point[],
  ignore: readonly string[],
  question: string,
): (answer: string) => Promise<Items> {
  const given = new Set(clauseOf(question).words.map(stem));
  // Asked for parts of blood, "red cells" will do for "red blood cells".
  const nameOf = (text: string): Clause => {
    const name = clauseOf(text);
    const telling = name.content.filter((word) => !given.has(stem(word)));
    return telling.length > 1 ? { ...name, content: telling } : name;
  };
  const names = points
    .flatMap(({ accept }, point) => accept.map((name) => ({ point, name: nameOf(name) })))
    .sort((a, b) => b.name.content.length - a.name.content.length);
  const refused = points.flatMap(({ reject = [] }) => reject.map(clauseOf));
  const loose = (points.findLast(({ accept }) => accept.length > 0)?.accept ?? [])
    .slice(1)
    .map(clauseOf);
  const ignored = ignore.map(clauseOf);
  // "Salt and pepper" is cut in two like any other item, so it is looked for in the whole answer.
  const compounds = names.filter(({ name }) => clausesOf(name.text).length > 1);

  return async (answer: string): Promise<Items> => {
    const found = { chances: points.map(() => UNNAMED), wrong: [] as string[], isPlain: true };
    const refusedItems = new Set<string>();
    const credit = (point: number, chance: number): void => {
      found.chances[point] = Math.max(found.chances[point], chance);
    };
    const known = new Set(given);
    for (const { point, name } of compounds) {
      if (!(await offers(clauseOf(answer), name))) continue;
      credit(point, NAMED);
      for (const word of name.words) known.add(stem(word));
    }
    const [listed, reason] = answer.split(/\b(?:because|since|as they|as it)\b/i);
    const items = clausesOf(answer);
    const countable = reason === undefined ? items.length : clausesOf(listed).length;
    for (const [at, item] of items.entries()) {
      if (await some(ignored, (term) => offers(item, term))) continue;
      const isRefused = await some(
        refused,
        async (term) => (await offers(item, term)) && !(await isPartOfName(term, item, names)),
      );
      if (isRefused) refusedItems.add(item.text.toLowerCase());
      const { named, left } = isRefused
        ? { named: [], left: item.content }
        : await namesIn(item, names, question);
      const extra = left.filter((word) => !known.has(stem(word)));
      // Typed with spaces alone, "iron nickel gold" is three items.
      const isRun =
        item.content.length === item.words.length &&
        (named.length > 1 || (named.length === 1 && items.length === 1 && extra.length > 1));
      for (const point of named) credit(point, extra.length === 0 || isRun ? NAMED : QUALIFIED);
      const isBareItem =
        named.length === 0 &&
        extra.length <= MOST_WORDS_IN_ITEM &&
        item.words.length <= 2 * MOST_WORDS_IN_ITEM;
      if (extra.length === 0 && !isRefused && item.content.length !== item.words.length) continue;
      // "Gas" may be meant for "natural gas", and "small" in "small and large intestine".
      const shortened =
        named.length > 0 || isRefused ? undefined : await shortenedName(item, names, items[at + 1]);
      if (shortened) {
        credit(shortened.point, shortened.chance);
        found.isPlain = false;
      } else if (isRun) found.wrong.push(...extra);
      else if (
        isBareItem &&
        at < countable &&
        !item.words.some(isDenial) &&
        (extra.length > 0 || left.every((word) => given.has(stem(word))))
      )
        found.wrong.push(item.text);
      else if (extra.length > 0) found.isPlain = false;
    }
    // A wording that was allowed below the list may have been meant for any of its points.
    if (
      items.length > 1 &&
      (await some(items, (item) => some(loose, (name) => offers(item, name))))
    )
      found.isPlain = false;
    const wrong = [...new Set(found.wrong.map((item) => item.toLowerCase()))];
    return { ...found, wrong, unlisted: wrong.filter((item) => !refusedItems.has(item)) };
  };
}

type Name = { point: number; name: Clause };

async function namesIn(
  item: Clause,
  names: readonly Name[],
  question: string,
): Promise<{ named: number[]; left: string[] }> {
  const negator = item.words.findIndex(
    (word) => isDenial(word) || /^(?:unlike|instead|rather|except)$/.test(word),
  );
  // "Iron not copper" offers iron. "Iron is not" offers nothing.
  const isDenied = /^(?:is|are|do|does|can|will)$/.test(item.words[negator - 1] ?? "");
  const offered = negator < 0 ? item.words : item.words.slice(0, isDenied ? 0 : negator);
  let left = offered.filter((word) => item.content.includes(word));
  const named: number[] = [];
  for (const { point, name } of names) {
    const places = name.words.some(isDenial)
      ? (await offers(item, name))
        ? []
        : undefined
      : await placesOf(name, left);
    if (!places) continue;
    named.push(point);
    left = left.filter((_, at) => !places.includes(at));
  }
  if (named.length > 0 || negator >= 0) return { named, left };
  for (const { point, name } of names) {
    const { verdict } = await compareValues(name.text, item.text, { question });
    if (verdict === "same") return { named: [point], left: [] };
  }
  return { named, left };
}

async function shortenedName(
  item: Clause,
  names: readonly Name[],
  next: Clause | undefined,
): Promise<{ point: number; chance: number } | undefined> {
  for (const { point, name } of names) {
    // "Temp" is short for "temperature", where "carbon" is not for "carbonate".
    const isCut = item.text.length >= 3 && name.text.length > item.text.length + 4;
    if (isCut && name.words.length === 1 && name.words[0].startsWith(item.text.toLowerCase()))
      return { point, chance: SHORTENED };
    const [head, places] = [name.content.length - 1, await placesOf(item, name.content)];
    if (!places || head === 0 || item.words.some(isDenial)) continue;
    if (places.includes(head)) return { point, chance: SHORTENED };
    if (
      next &&
      next.content.length > 1 &&
      (await isSameWord(name.content[head], next.content[next.content.length - 1])) &&
      !/ide$/.test(name.content[head])
    )
      return { point, chance: QUALIFIED };
  }
  return undefined;
}

/** A refusal of "carbon" does not reach "carbon dioxide". */
function isPartOfName(term: Clause, item: Clause, names: readonly Name[]): Promise<boolean> {
  return some(names, async ({ name }) => (await offers(name, term)) && (await offers(item, name)));
}
