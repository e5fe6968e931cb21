import { range } from "@chalkmark/internal";
import { markOfTicks } from "./scheme/arithmetic.ts";
import type { Decision } from "./sheet.ts";
import type { Question } from "./types.ts";

/** The likeliest points that come to an answer's mark, or failing that those that seem made. */
export function suggestedTicks(
  { mark, ticks, chances = [] }: Decision,
  { scheme, outOf }: Pick<Question, "scheme" | "outOf">,
): readonly number[] | undefined {
  const { points = [] } = scheme;
  if (points.length === 0) return undefined;
  if (ticks) return ticks;
  // An answer that a rule settled whole has no chances, and then deductions come last.
  const chanceOf = (point: number): number =>
    chances[point] ?? ((points[point].marks ?? 1) < 0 ? -1 : 0);
  const ranked = range(points.length).sort((a, b) => chanceOf(b) - chanceOf(a));
  const likely = ranked.filter((point) => chanceOf(point) > 0.5).length;
  const count = range(points.length + 1)
    .sort((a, b) => Math.abs(a - likely) - Math.abs(b - likely))
    .find((some) => Math.abs(markOfTicks(scheme, outOf, ranked.slice(0, some)) - mark) < 1e-3);
  return ranked.slice(0, count ?? likely).sort((a, b) => a - b);
}
