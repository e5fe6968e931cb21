import { basename } from "node:path";
import { sum } from "@chalkmark/internal";
import {
  type Block,
  coverageChart,
  mistakesTable,
  predictionSection,
  type Report,
  type Section,
} from "../report/index.ts";
import { labelWords } from "../report/palette.ts";
import { printableLine } from "../shell/printable.ts";
import { asText, counted, percent } from "../shell/text-table.ts";
import { answersTable, pointsTable, type Summary } from "./summary.ts";
import type { Tally } from "./tally.ts";

const SHOWN_QUESTIONS: number = 40;
const SHOWN_STUDENTS: number = 2000;

/** The page for `--report`. `notes` are the grader's name and whatever was warned of. */
export function gradeReport(file: string, tally: Tally, summary: Summary, notes: string[]): Report {
  const sections: Section[] = [
    { title: "Grades", blocks: [headline(summary), byQuestion(tally)] },
    toCheck(tally, summary),
  ];
  if (summary.totals) {
    const table = asText(pointsTable(summary, SHOWN_STUDENTS));
    const isCut = summary.totals.length > SHOWN_STUDENTS;
    const caption = isCut ? `The first ${counted(SHOWN_STUDENTS, "student")}.` : undefined;
    sections.push({ title: "Totals", blocks: [{ kind: "table", ...table, caption }] });
  }
  if (summary.scores) sections.push(agreement(tally));
  return { title: `Grades for ${basename(file)}`, notes, sections };
}

function headline({ n, labels, counts, review, scores, totals }: Summary): Block {
  const figures = [
    {
      name: "Answers",
      value: n,
      detail:
        totals && `from ${counted(new Set(totals.map(({ student }) => student)).size, "student")}`,
    },
    { name: `Labelled ${labels[0]}`, value: percent(counts[labels[0]] / n) },
    review && { name: "To review", value: review.n, detail: `confidence below ${review.below}` },
    scores && {
      name: "Agreement",
      value: percent(scores.accuracy),
      detail: `with ${counted(scores.n, "label")} in the file`,
    },
  ];
  return { kind: "figures", figures: figures.filter((figure) => figure !== undefined) };
}

function byQuestion({ byQuestion: questions, layout }: Tally): Block {
  const all = [...questions].map(([name, counts]) => ({ name: printableLine(name, 120), counts }));
  const isCut = all.length > SHOWN_QUESTIONS;
  if (isCut) all.sort((a, b) => sum(b.counts) - sum(a.counts));
  return {
    kind: "shares",
    title: "Labels by question",
    caption: isCut ? `The ${SHOWN_QUESTIONS} questions with the most answers.` : undefined,
    labels: layout.labels,
    rows: all.slice(0, SHOWN_QUESTIONS),
  };
}

function toCheck({ confidence, leastConfident, layout }: Tally, { scores }: Summary): Section {
  const { columns, rows } = answersTable(leastConfident.slice(0, 15), "text");
  const shown = (cell: unknown, at: number): string =>
    columns[at] === "Predicted" ? labelWords(String(cell)) : printableLine(String(cell ?? ""), 280);
  const shortened = rows.map((row) => row.map(shown));
  const table: Block = {
    kind: "table",
    title: "Least confident answers",
    columns,
    rows: shortened,
  };
  // With labels in the file, the next section has the measured curve instead of the expected one.
  const { reviewBelow } = layout;
  const curve = scores ? [] : [coverageChart(confidence, { reviewBelow }), workload(confidence)];
  return { title: "What to check", blocks: [...curve, table] };
}

function workload(confidence: readonly number[]): Block {
  const rows = [0.4, 0.5, 0.6, 0.7, 0.8, 0.9].map((threshold) => ({
    name: `Below ${threshold}`,
    value: confidence.filter((value) => value < threshold).length,
  }));
  const caption = "How many answers each value of --review-below would leave for a person.";
  return {
    kind: "bars",
    title: "Answers to check, by threshold",
    caption,
    measure: "Answers",
    rows,
  };
}

function agreement({ labelled, layout, surestMistakes }: Tally): Section {
  const { reviewBelow } = layout;
  const labels = [...new Set([...layout.labels, ...labelled.gold])];
  const section = predictionSection({
    title: "Against the file's labels",
    ...labelled,
    labels,
    reviewBelow,
  });
  // Texts were kept for the worst mistakes only, so their table is made from those.
  const mistakes = mistakesTable(
    {
      gold: surestMistakes.map(({ gold }) => gold),
      predicted: surestMistakes.map(({ grade }) => grade.label),
      confidence: surestMistakes.map(({ grade }) => grade.confidence),
    },
    {
      Reference: surestMistakes.map(({ answer }) => answer.references[0]),
      Answer: surestMistakes.map(({ answer }) => answer.answer),
    },
  );
  const blocks = section.blocks.filter((block) => block.kind !== "table");
  return { ...section, blocks: [...blocks, mistakes] };
}
