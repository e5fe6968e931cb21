import { counted } from "@chalkmark/internal";
import { intervalNote, notesBySet } from "../measure/tables.ts";
import { METRICS, OF_EXPECTED } from "../metrics.ts";
import { ALPHA } from "./standings.ts";
import type { Comparison, Standing } from "./types.ts";

/** How to read the scores, given the words for how a format draws its marks. */
export function legend(comparison: Comparison, best: string, above: string): string {
  const { baselines, iterations, unit, metrics, schemes } = comparison;
  const [{ runs, published }] = schemes;
  const holm = runs.length > 2 ? ", after Holm's adjustment for the runs on a set" : "";
  const expecting = runs.filter(({ results }) => results.some(({ usesExpected }) => usesExpected));
  const ofExpected = metrics.filter((metric) => OF_EXPECTED.includes(metric));
  return [
    `${best}: the best on its test set, or not significantly different from it.`,
    baselines.length > 0 && `${above}: significantly better than ${baselines[0]}.`,
    `Two-sided approximate randomisation, ${counted(iterations, "iteration")}, p at most ${ALPHA}` +
      `${unit === "answer" ? ", with no correction for multiple tests, as in the SemEval paper" : holm}.`,
    ...notesBySet(runs[0].results, (set) => [testNote(set), intervalNote(set)]),
    runs[0].results.length > 1 && "Means are not tested.",
    expecting.length * ofExpected.length > 0 &&
      `${ofExpected.map((metric) => METRICS.get(metric)).join(", ")}: of the expected marks of ` +
        `${expecting.map(({ name }) => name).join(", ")}.`,
    published &&
      "Published results are for the whole of each set and are not tested; their means are computed here.",
  ]
    .filter(Boolean)
    .join(" ");
}

export function testNote({ exchanged, units, tooFewUnits }: Standing): string {
  const isWhole = exchanged === "groups";
  if (!tooFewUnits)
    return `It exchanges ${isWhole ? "whole questions or dialogues" : "single answers"}`;
  const found = isWhole
    ? counted(units, "question or dialogue", "questions or dialogues")
    : counted(units, "row");
  return `Too few to tell the runs apart, with ${found}`;
}
