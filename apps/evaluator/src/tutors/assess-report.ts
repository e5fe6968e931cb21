import type { Dimension, Summary } from "@chalkmark/assess";
import type { Block, Report, Section } from "../report/index.ts";
import { counted, type Table } from "../shell/text-table.ts";
import { COMPARISON_NOTE, comparisonTable, heading } from "./tables.ts";

const MOST_CHARTED: number = 40;
const MOST_LISTED: number = 200;

export interface AssessRun {
  name: string;
  scope: string;
  warnings: readonly string[];
  summary: Summary;
  responses: Table;
  minimums: ReadonlyMap<string, number>;
}

export function assessReport({
  name,
  scope,
  warnings,
  summary,
  responses,
  minimums,
}: AssessRun): Report {
  const size = `${counted(responses.rows.length, "response")} by ${counted(summary.tutors.length, "tutor")}`;
  const tutors = summary.tutors.toSorted((one, other) => other.n - one.n).slice(0, MOST_CHARTED);
  const charted = { ...summary, tutors };
  const cut =
    tutors.length < summary.tutors.length
      ? [`Charts show the ${MOST_CHARTED} with most responses.`]
      : [];
  const pairs: Block[] = [{ kind: "table", ...comparisonTable(summary), caption: COMPARISON_NOTE }];
  return {
    title: `Tutors' responses in ${name}`,
    notes: [`${size}.`, ...cut, scope, ...warnings],
    sections: [
      overview(charted),
      ...summary.dimensions.map((one) => dimensionSection(one, charted, minimums.get(one.name))),
      { title: "Do the tutors differ?", blocks: summary.comparisons.length > 0 ? pairs : [] },
      {
        title: "Responses",
        notes:
          responses.rows.length > MOST_LISTED
            ? [`The first ${MOST_LISTED}. --out saves them all.`]
            : [],
        blocks: [{ kind: "table", ...responses, rows: responses.rows.slice(0, MOST_LISTED) }],
      },
    ],
  };
}

function overview({ dimensions, tutors }: Summary): Section {
  const chart: Block = {
    kind: "heatmap",
    title: "Share of responses labelled Yes",
    percent: true,
    rows: tutors.map(({ tutor }) => tutor),
    columns: dimensions.map(heading),
    values: tutors.map((tutor) => dimensions.map(({ name }) => tutor.dimensions[name].share)),
  };
  return { title: "Tutors by dimension", blocks: [chart] };
}

function dimensionSection(
  { name, labels, counted }: Dimension,
  { tutors }: Summary,
  minimum?: number,
): Section {
  const ranked = tutors
    .map(({ tutor, dimensions }) => ({ tutor, ...dimensions[name] }))
    .sort((one, other) => other.share - one.share);
  const gate = minimum === undefined ? "" : ` The dashed line is the minimum, ${minimum}.`;
  const shares: Block = {
    kind: "scores",
    title: `Share of ${counted}`,
    caption: `The bands are 95% intervals for the choice of dialogues, not for the model's errors.${gate}`,
    measure: "Share of responses",
    domain: [0, 1],
    threshold: minimum,
    rows: ranked.map(({ tutor, share, low, high }) => ({ name: tutor, value: share, low, high })),
  };
  const rows = ranked.map(({ tutor, counts }) => ({
    name: tutor,
    counts: labels.map((label) => counts[label]),
  }));
  const title = name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");
  return { title, blocks: [shares, { kind: "shares", title: "Labels", labels, rows }] };
}
