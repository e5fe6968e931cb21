import { range } from "@chalkmark/internal";
import { analyseText, stem } from "@chalkmark/text-features";
import { contentStems } from "../wording.ts";
import { clauseOf } from "./phrases.ts";
import type { Asked } from "./types.ts";

const HAS_PARTS: RegExp =
  /\(a\).*\(b\)|\(i\).*\(ii\)|\brespectively\b|\bin (?:the (?:right|correct) )?order\b(?! to)/is;
const NUMBERED_PARTS: RegExp = /(?<=\p{L} )1(?:,| and| to) [2-9]\b(?! ?\p{L})/u;
/** The chance of a point whose value stands by its own label. */
const IN_PLACE: number = 0.95;
const MISPLACED: number = 0.15;
/** An answer that names the parts of the question may take them in an order of its own. */
const PERHAPS_MISPLACED: number = 0.4;

/**
 * Lowers the chances of points that an answer has in each other's places: under another's label
 * ("anode: chlorine"), or in another order where the question has parts.
 */
export function placeReader({
  text,
  scheme: { points = [], any },
}: Asked): (answer: string, chances: number[]) => number[] {
  const areNumbered = any === undefined && NUMBERED_PARTS.test(text);
  const pairs = points.map(({ accept: [first] }, at) => {
    const sides = first.split(/: | = | [-–] |(?<=^\p{L}+) (?=-?\d[\d.]*$)/u);
    return (sides.length === 1 && areNumbered ? [`${at + 1}`, first] : sides).map((side) =>
      contentStems(analyseText(side)),
    );
  });
  const labels = new Set(pairs.map(([label]) => label.join()));
  const arePairs = pairs.every(
    (sides) => sides.length === 2 && sides.every(({ length }) => length > 0),
  );
  if (pairs.length > 1 && arePairs && labels.size === pairs.length && !areNumbered)
    return (answer: string, chances: number[]): number[] =>
      byLabels(pairs, answer, chances) ?? chances;
  const isOrdered =
    areNumbered || HAS_PARTS.test(text) || points.some(({ inOrder, also }) => inOrder && !also);
  if (any !== undefined || !isOrdered) return (_: string, chances: number[]): number[] => chances;
  const own = points.map(({ accept }) => accept.flatMap((one) => clauseOf(one).content.map(stem)));
  const marks = own.map((words, point) =>
    words.filter((word) => own.every((others, at) => at === point || !others.includes(word))),
  );
  const given = new Set(clauseOf(text).content.map(stem));
  return (answer: string, chances: number[]): number[] => {
    const labelled = areNumbered && arePairs ? byLabels(pairs, answer, chances) : undefined;
    if (labelled) return labelled;
    const stems = clauseOf(answer).words.map(stem);
    const places = marks.map((words, point) =>
      chances[point] > 0.5 ? stems.findIndex((word) => words.includes(word)) : -1,
    );
    const sorted = places.filter((place) => place >= 0).sort((a, b) => a - b);
    const namesParts = stems.some((word) => word.length > 1 && given.has(word));
    let next = 0;
    return chances.map((chance, point) =>
      places[point] < 0 || places[point] === sorted[next++]
        ? chance
        : namesParts
          ? PERHAPS_MISPLACED
          : MISPLACED,
    );
  };
}

/**
 * Gives each value in an answer to the nearest label in its clause, on the side where the clause
 * puts labels. Undefined if the answer has no labels.
 */
function byLabels(
  pairs: readonly string[][][],
  answer: string,
  chances: readonly number[],
): number[] | undefined {
  const { terms, negators } = analyseText(answer.replace(/[:()]|(?<=^\d|\s\d)\.(?= )/g, " "));
  const placesOf = (side: number, point: number): number[] => {
    const keys = pairs[point][side];
    const own = keys.find((key) =>
      pairs.every((other, at) => at === point || !other[side].includes(key)),
    );
    return range(terms.length).filter((at) => terms[at].key === (own ?? keys[0]));
  };
  const labels = pairs
    .flatMap((_, point) => placesOf(0, point).map((at) => ({ point, at })))
    .sort((a, b) => a.at - b.at);
  if (labels.length === 0) return undefined;
  const values = pairs.map((_, point) => placesOf(1, point));
  const labelOf = (value: number): number | undefined => {
    const isNear = (at: number): boolean => terms[at].clause === terms[value].clause;
    const near = labels.filter(({ at }) => isNear(at));
    const comeFirst = near[0]?.at < Math.min(...values.flat().filter(isNear));
    return (comeFirst ? near.findLast(({ at }) => at < value) : near.find(({ at }) => at > value))
      ?.point;
  };
  return chances.map((chance, point) => {
    const owners = values[point].map(labelOf).filter((owner) => owner !== undefined);
    if (!owners.includes(point)) return owners.length > 0 ? Math.min(chance, MISPLACED) : chance;
    const isBare =
      negators === 0 && pairs[point][1].length === 1 && terms.length <= 4 * pairs.length;
    return isBare ? Math.max(chance, IN_PLACE) : chance;
  });
}
