import { sum } from "@chalkmark/internal";
import type { Agreement } from "@chalkmark/marking";
import { type Findings, type QuestionFindings, totalsTable } from "@chalkmark/marking/node";
import { printableLine } from "../shell/printable.ts";
import {
  asText,
  counted,
  firstRowsText,
  percent,
  type Table,
  textTable,
} from "../shell/text-table.ts";

const MOST_TOTALS: number = 60;
const MOST_CONFLICTS: number = 5;
const LINE: number = 110;

export const AGREEMENT_NOTE: string =
  "Each was predicted before its mark was seen, from your other marks. You are asked about the hardest answers first, so agreement on the rest is usually higher.";

export function summaryText({ questions, totals, agreement, by }: Findings): string {
  return [
    ...questions.map(questionText),
    totals.length > 0 &&
      firstRowsText(asText(totalsTable(totals.slice(0, MOST_TOTALS))), totals.length),
    agreement && `${agreementText(agreement)}\n${AGREEMENT_NOTE.replace(". ", ".\n")}`,
    by &&
      (agreement
        ? textTable(subgroupTable(by))
        : `There is no agreement to report by ${by.column} until some answers have a teacher_mark.`),
    advice(questions),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function questionText(question: QuestionFindings): string {
  const { name, outOf, scheme, answers, markedBy, earlierMarks, conflicts } = question;
  const sources = [
    markedBy.teacher > 0 && `${markedBy.teacher} marked by you`,
    markedBy["same-answer"] > 0 && `${markedBy["same-answer"]} the same as one you marked`,
    earlierMarks > 0 && `${counted(earlierMarks, "earlier mark")} learnt from`,
  ].filter(Boolean);
  const lines = [
    ...(scheme.length > 0 ? scheme : ["No scheme or reference answer."]).map((line) =>
      printableLine(line, LINE),
    ),
    ...ticksText(question),
    `${[counted(answers, "answer"), ...sources].join(", ")}.`,
    ...reasonsText(question),
    question.advice,
    ...conflicts.slice(0, MOST_CONFLICTS).map(conflictText),
    ...(conflicts.length > MOST_CONFLICTS
      ? [`So did ${counted(conflicts.length - MOST_CONFLICTS, "other answer")}.`]
      : []),
  ];
  return [
    `${printableLine(name, LINE)} (out of ${outOf})`,
    ...lines.map((line) => `  ${line}`),
  ].join("\n");
}

/** The numbers to write in the column `ticks`. */
function ticksText({ points }: QuestionFindings): string[] {
  const listed = points.map(({ name }, at) => `${at + 1} ${printableLine(name, 30)}`);
  return listed.length > 1 ? [printableLine(`To tick: ${listed.join("; ")}`, 4 * LINE)] : [];
}

export function reasonsText({ reasons }: QuestionFindings): string[] {
  return reasons.map(({ text, answers }) => `${counted(answers, "answer")} to check: ${text}`);
}

export function conflictText({ answer, marks }: QuestionFindings["conflicts"][number]): string {
  const firsts = marks.filter(
    ({ mark }, at) => marks.findIndex((other) => other.mark === mark) === at,
  );
  const where = firsts.map(
    ({ mark, place }) => `${mark} in ${place.slice(place.lastIndexOf(", ") + 2)}`,
  );
  return `The same answer got different marks from you: "${printableLine(answer, 40)}" has ${where.join(" and ")}.`;
}

function agreementText({ answers, exact, quadraticKappa }: Agreement): string {
  const kappa =
    quadraticKappa === undefined ? "" : `, quadratic kappa ${quadraticKappa.toFixed(2)}`;
  return `Agreement with your ${counted(answers, "mark")}: ${percent(exact.estimate)} exact${kappa}.`;
}

export function subgroupTable({ column, subgroups }: NonNullable<Findings["by"]>): Table {
  const signed = (share: number): string =>
    `${share > 0.0005 ? "+" : ""}${(Math.round(1000 * share) / 10 + 0).toFixed(1)}%`;
  return {
    columns: [
      column,
      "Your marks",
      "Exact [95% interval]",
      "Kappa",
      "Suggested less yours, of the maximum",
    ],
    rows: subgroups.map(
      ({ name, answers, exact, quadraticKappa, meanDifference: { estimate, low, high } }) => [
        name,
        answers,
        `${percent(exact.estimate)} [${percent(exact.low)}, ${percent(exact.high)}]`,
        quadraticKappa?.toFixed(2),
        `${signed(estimate)} [${signed(low)}, ${signed(high)}]`,
      ],
    ),
  };
}

function advice(questions: readonly QuestionFindings[]): string {
  const left = sum(questions.map(({ toCheck }) => toCheck));
  if (questions.length === 0) return "There is no written answer to mark.";
  if (questions.every(({ canStop }) => canStop))
    return "You can stop: every question is expected to agree with you on 95% of its answers or more.";
  return `Next, fill in teacher_mark${questions.some(({ points }) => points.length > 0) ? " or ticks" : ""} where check_order is lowest, a few for each question, and run mark on that file.\nAbout ${counted(left, "answer is", "answers are")} left to check. That number changes as it learns.`;
}
