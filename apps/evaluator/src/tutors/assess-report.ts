import { type Dimension, type Summary, turnsOf } from "@chalkmark/assess";
import type { Block, Report, Section } from "../report/index.ts";
import { printableLine } from "../shell/printable.ts";
import { counted } from "../shell/text-table.ts";
import {
  CHECK_NOTE,
  COMPARISON_NOTE,
  checkTable,
  comparisonTable,
  dimensionTitle,
  heading,
  responseTable,
} from "./tables.ts";
import {
  type AssessRun,
  findingText,
  headline,
  placeOf,
  untested,
  worstReplies,
} from "./verdict.ts";

const MOST_CHARTED: number = 40;
const MOST_LISTED: number = 200;
const MOST_SHOWN: number = 12;
/** Of a dialogue, the first turn and this many of the last are shown. */
const LAST_TURNS: number = 5;
const LONGEST_TURN: number = 1200;

export function assessReport(run: AssessRun): Report {
  const { name, scope, warnings, verdict } = run;
  const { responses, dimensions, comparisons, gates } = verdict;
  const size = `${counted(responses.length, "response")} by ${counted(verdict.tutors.length, "tutor")}`;
  const tutors = verdict.tutors.toSorted((one, other) => other.n - one.n).slice(0, MOST_CHARTED);
  const charted = { ...verdict, tutors };
  const isCut = tutors.length < verdict.tutors.length;
  const cut = isCut ? [`Charts show the ${MOST_CHARTED} with most responses.`] : [];
  const pairs: Block[] = [{ kind: "table", ...comparisonTable(verdict), caption: COMPARISON_NOTE }];
  const minimumOf = ({ name }: Dimension): number | undefined =>
    gates.find(({ dimension, baseline }) => dimension === name && baseline === undefined)?.minimum;
  const listed = responseTable({ dimensions, responses: responses.slice(0, MOST_LISTED) });
  return {
    title: headline(run),
    notes: [`${size}, in ${name}.`, ...cut, scope, ...warnings],
    sections: [
      verdictSection(run),
      {
        title: "The worst replies",
        blocks: worstReplies(verdict, MOST_SHOWN).map((row) => dialogueBlock(run, row)),
      },
      overview(charted),
      ...dimensions.map((one) => dimensionSection(one, charted, minimumOf(one))),
      { title: "Do the tutors differ?", blocks: comparisons.length > 0 ? pairs : [] },
      {
        title: "Responses",
        notes:
          responses.length > MOST_LISTED ? [`The first ${MOST_LISTED}. --out saves them all.`] : [],
        blocks: [{ kind: "table", ...listed }],
      },
    ],
  };
}

function verdictSection(run: AssessRun): Section {
  const failures = run.verdict.failures.slice(0, MOST_LISTED).map((message) => [message]);
  return {
    title: "Verdict",
    notes: untested(run),
    blocks: [
      { kind: "table", columns: ["What failed"], rows: failures },
      { kind: "table", title: CHECK_NOTE.slice(0, -1), ...checkTable(run.verdict) },
    ],
  };
}

/** A reply at the end of its dialogue, with its faults and what the baseline said in its place. */
function dialogueBlock({ verdict, replies }: AssessRun, row: number): Block {
  const { tutor, dialogueId, turn, response, findings, dimensions } = verdict.responses[row];
  const { history, expectedAnswer } = replies[row];
  const turns = turnsOf(history).map(({ speaker, text }): string[] => [speaker, text]);
  const left = turns.length - LAST_TURNS - 1;
  if (left > 1) turns.splice(1, left, ["…", counted(left, "more turn")]);
  const failed = verdict.gates.filter(({ passed, replies }) => !passed && replies.includes(row));
  const before = failed.flatMap(({ worse = [] }) => worse).find(({ reply }) => reply === row);
  const rival = before && verdict.responses[before.before];
  const labels = new Set(
    failed.flatMap(({ dimension }) =>
      dimension ? `${dimension}: ${dimensions[dimension].label}` : [],
    ),
  );
  const rows = [
    ...turns,
    [`Reply by ${tutor}`, response],
    ...[...findings.map(findingText), ...labels].map((fault) => ["Finding", fault]),
    ...(rival ? [[`Reply by ${rival.tutor}`, rival.response]] : []),
    ...(expectedAnswer ? [["Expected answer", expectedAnswer]] : []),
  ];
  const faults = findings.map(({ check }) => check).join(", ") || [...labels].join(", ");
  return {
    kind: "table",
    title: `${tutor}: ${faults}`,
    columns: [placeOf(dialogueId, turn), ""],
    rows: rows.map(([who, text]) => [who, printableLine(text, LONGEST_TURN)]),
  };
}

function overview({ dimensions, tutors }: Summary): Section {
  const rated = tutors.filter((one) => dimensions.every(({ name }) => one.dimensions[name].n > 0));
  const chart: Block = {
    kind: "heatmap",
    title: "Share of responses labelled Yes",
    percent: true,
    rows: rated.map(({ tutor }) => tutor),
    columns: dimensions.map(heading),
    values: rated.map((tutor) => dimensions.map(({ name }) => tutor.dimensions[name].share ?? 0)),
  };
  return { title: "Tutors by dimension", blocks: rated.length > 0 ? [chart] : [] };
}

function dimensionSection(
  { name, labels, counted }: Dimension,
  { tutors }: Summary,
  minimum?: number,
): Section {
  const ranked = tutors
    .flatMap(({ tutor, dimensions }) => {
      const { share, low, high, counts } = dimensions[name];
      if (share === null) return [];
      return { name: tutor, value: share, low: low ?? share, high: high ?? share, counts };
    })
    .sort((one, other) => other.value - one.value);
  const gate = minimum === undefined ? "" : ` The dashed line is the minimum, ${minimum}.`;
  const shares: Block = {
    kind: "scores",
    title: `Share of ${counted}`,
    caption: `The bands are 95% intervals for the choice of dialogues, not for the model's errors.${gate}`,
    measure: "Share of responses",
    domain: [0, 1],
    threshold: minimum,
    rows: ranked,
  };
  const rows = ranked.map((one) => ({ ...one, counts: labels.map((label) => one.counts[label]) }));
  const blocks: Block[] = [shares, { kind: "shares", title: "Labels", labels, rows }];
  return { title: dimensionTitle(name), blocks: ranked.length > 0 ? blocks : [] };
}
