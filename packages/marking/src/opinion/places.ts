import { stem } from "@chalkmark/text-features";
import { clauseOf, clausesOf } from "./phrases.ts";
import type { Asked } from "./types.ts";

const HAS_PARTS: RegExp =
  /\(a\).*\(b\)|\(i\).*\(ii\)|\brespectively\b|\bin (?:the (?:right|correct) )?order\b(?! to)/is;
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
  const pairs = points.map(({ accept }) =>
    accept[0].split(/: | = | [-–] /).map((side) => clauseOf(side).content.map(stem)),
  );
  if (pairs.length > 1 && pairs.every((sides) => sides.length === 2))
    return (answer: string, chances: number[]): number[] => {
      const clauses = clausesOf(answer.replace(/:| [-–=] /g, " ")).map(({ words }) =>
        words.map(stem),
      );
      const has = (clause: string[], words: string[]): boolean =>
        words.every((word) => clause.includes(word));
      const isMisplaced = ([label, value]: string[][]): boolean =>
        clauses.some(
          (clause) =>
            has(clause, value) &&
            !has(clause, label) &&
            pairs.some(([other]) => has(clause, other)),
        ) && !clauses.some((clause) => has(clause, value) && has(clause, label));
      return chances.map((chance, point) =>
        isMisplaced(pairs[point]) ? Math.min(chance, MISPLACED) : chance,
      );
    };
  const isOrdered = HAS_PARTS.test(text) || points.some(({ inOrder, also }) => inOrder && !also);
  if (any !== undefined || !isOrdered) return (_: string, chances: number[]): number[] => chances;
  const own = points.map(({ accept }) => accept.flatMap((one) => clauseOf(one).content.map(stem)));
  const marks = own.map((words, point) =>
    words.filter((word) => own.every((others, at) => at === point || !others.includes(word))),
  );
  const given = new Set(clauseOf(text).content.map(stem));
  return (answer: string, chances: number[]): number[] => {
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
