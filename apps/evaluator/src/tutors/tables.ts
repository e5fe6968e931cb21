import type { Assessment, Comparison, Dimension, Summary } from "@chalkmark/assess";
import { indicesByKey } from "@chalkmark/internal";
import { counted, percent, type Table, textTable } from "../shell/text-table.ts";

/** A person at a terminal sees this many responses; a pipe gets them all. */
const PREVIEW: number = 20;

export const COMPARISON_NOTE: string =
  "The first tutor's share minus the second's, in points. * marks tutors that differ " +
  "(p < 0.05, adjusted for the number of pairs).";

export function responseTable(
  responses: readonly { dialogueId: string; tutor: string; response: string }[],
  assessments: readonly Assessment[],
  dimensions: readonly { name: string }[],
): Table {
  return {
    columns: ["dialogue", "tutor", ...dimensions.map(({ name }) => name), "response"],
    rows: responses.map(({ dialogueId, tutor, response }, row) => [
      dialogueId,
      tutor,
      ...dimensions.map(({ name }) => {
        const { label, confidence } = assessments[row][name];
        return `${label} (${percent(confidence)})`;
      }),
      response,
    ]),
  };
}

export function tutorTable({ dimensions, tutors }: Summary): Table {
  return {
    columns: ["tutor", "n", ...dimensions.map(heading)],
    rows: tutors.map((tutor) => [
      tutor.tutor,
      tutor.n,
      ...dimensions.map(({ name }) => {
        const { share, low, high } = tutor.dimensions[name];
        return `${share.toFixed(2)} [${low.toFixed(2)}, ${high.toFixed(2)}]`;
      }),
    ]),
  };
}

export function comparisonTable({ dimensions, comparisons }: Summary): Table {
  const pairs = indicesByKey(
    comparisons.map(({ first, second }) => JSON.stringify([first, second])),
  );
  return {
    columns: ["first", "second", ...dimensions.map(heading)],
    rows: [...pairs.values()].map((found) => [
      comparisons[found[0]].first,
      comparisons[found[0]].second,
      ...found.map((at) => gap(comparisons[at])),
    ]),
  };
}

/** A table with a row for each response, as text, cut short where a person is reading. */
export function listing(table: Table, { interactive }: { interactive: boolean }): string {
  const rows = interactive ? table.rows.slice(0, PREVIEW) : table.rows;
  const rest = table.rows.length - rows.length;
  const more =
    rest > 0 ? `\n… and ${counted(rest, "more response")}. --out FILE saves them all.` : "";
  return textTable({ ...table, rows }, { maxWidth: 40 }) + more;
}

export function heading({ name, counted }: Dimension): string {
  return counted === "Yes" ? name : `${name}: ${counted}`;
}

function gap({ difference, pValue, differs }: Comparison): string {
  const points = Math.round(difference * 100);
  const chance = pValue < 0.001 ? "p<0.001" : `p=${pValue.toFixed(3)}`;
  return `${points > 0 ? "+" : ""}${points}${differs ? "*" : ""} (${chance})`;
}
