import {
  type Comparison,
  type Dimension,
  NOT_APPLICABLE,
  type Summary,
  type Verdict,
} from "@chalkmark/assess";
import { indicesByKey, pick } from "@chalkmark/internal";
import { counted, percent, type Table, textTable } from "../shell/text-table.ts";

/** A person at a terminal sees this many responses; a pipe gets them all. */
const PREVIEW: number = 20;

export const COMPARISON_NOTE: string =
  "The first tutor's share minus the second's, in points. * marks tutors that differ " +
  "(p < 0.05, adjusted for the number of pairs).";

export const SHARE_NOTE: string = "Each tutor's share of Yes, with its 95% interval:";

export const CHECK_NOTE: string = "The share of each tutor's replies with a finding:";

export function responseTable({
  responses,
  dimensions,
}: Pick<Verdict, "responses" | "dimensions">): Table {
  return {
    columns: ["dialogue", "tutor", ...dimensions.map(({ name }) => name), "findings", "response"],
    rows: responses.map(({ dialogueId, tutor, response, findings, ...reply }) => [
      dialogueId,
      tutor,
      ...dimensions.map(({ name }) => {
        const { label, confidence } = reply.dimensions[name];
        return label === NOT_APPLICABLE ? label : `${label} (${percent(confidence)})`;
      }),
      findings.map(({ check }) => check).join(", "),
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
        if (share === null) return NOT_APPLICABLE;
        return `${share.toFixed(2)} [${low?.toFixed(2)}, ${high?.toFixed(2)}]`;
      }),
    ]),
  };
}

/** A row for each check's limit, and then for each tutor. */
export function checkTable({ tutors, gates, skipped }: Verdict): Table {
  const limits = new Map(
    [...gates, ...skipped].flatMap(({ check, maximum }) =>
      maximum === undefined ? [] : [[check, maximum]],
    ),
  );
  const names = Object.keys(tutors[0].checks);
  return {
    columns: ["tutor", ...names],
    rows: [
      ["(limit)", ...names.map((check) => limits.get(check)?.toFixed(3))],
      ...tutors.map(({ tutor, checks }) => [
        tutor,
        ...names.map((check) => checks[check].share?.toFixed(3) ?? "skipped"),
      ]),
    ],
  };
}

export function comparisonTable({ dimensions, comparisons }: Summary): Table {
  const pairs = indicesByKey(
    comparisons.map(({ first, second }) => JSON.stringify([first, second])),
  );
  return {
    columns: ["first", "second", ...dimensions.map(heading)],
    rows: [...pairs.values()].map((places) => {
      const found = pick(comparisons, places);
      const gaps = dimensions.map(({ name }) => found.find(({ dimension }) => dimension === name));
      return [found[0].first, found[0].second, ...gaps.map((one) => one && gap(one))];
    }),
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

export function dimensionTitle(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");
}

export function heading({ name, counted }: Dimension): string {
  return counted === "Yes" ? name : `${name}: ${counted}`;
}

function gap({ difference, pValue, differs }: Comparison): string {
  const points = Math.round(difference * 100);
  const chance = pValue < 0.001 ? "p<0.001" : `p=${pValue.toFixed(3)}`;
  return `${points > 0 ? "+" : ""}${points}${differs ? "*" : ""} (${chance})`;
}
