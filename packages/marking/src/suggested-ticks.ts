import { range } from "@chalkmark/internal";
import { markOfTicks } from "./scheme/arithmetic.ts";
import type { Scheme } from "./scheme/types.ts";
import type { Decision } from "./sheet.ts";
import type { Question } from "./types.ts";

/** A point whose chance is this near to even may be ticked or not, to agree with the mark. */
const LEEWAY: number = 0.2;

const known: WeakMap<Scheme, Map<string, number>> = new WeakMap();

/** `markOfTicks`, remembered, since a class has few sets of ticks and asks for each after every mark. */
export function markOfSet(
  { scheme, outOf }: Pick<Question, "scheme" | "outOf">,
  ticks: readonly number[],
  lost: number = 0,
): number {
  const marks = known.get(scheme) ?? new Map<string, number>();
  const key = `${outOf} ${lost} ${ticks.toSorted()}`;
  const mark = marks.get(key) ?? markOfTicks(scheme, outOf, ticks, lost);
  known.set(scheme, marks.set(key, mark));
  return mark;
}

/** The points that an answer seems to make. They come to its mark where the doubtful ones allow. */
export function suggestedTicks(
  { mark, ticks, chances }: Decision,
  { scheme, outOf }: Pick<Question, "scheme" | "outOf">,
): readonly number[] | undefined {
  const { points = [] } = scheme;
  if (points.length === 0) return undefined;
  if (ticks) return ticks;
  // An answer that a rule settled whole was not read for points.
  const own = chances ?? points.map(({ marks = 1 }) => Number(marks > 0 && mark >= outOf));
  const ranked = range(points.length).sort((a, b) => own[b] - own[a]);
  const [fewest, likely, most] = [LEEWAY, 0, -LEEWAY].map(
    (margin) => own.filter((chance) => chance > 0.5 + margin).length,
  );
  const count = range(most + 1)
    .slice(fewest)
    .sort((a, b) => Math.abs(a - likely) - Math.abs(b - likely))
    .find((some) => Math.abs(markOfSet({ scheme, outOf }, ranked.slice(0, some)) - mark) < 1e-3);
  return ranked.slice(0, count ?? likely).sort((a, b) => a - b);
}
