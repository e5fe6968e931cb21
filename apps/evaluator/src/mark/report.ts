import { basename } from "node:path";
import { range, sum } from "@chalkmark/internal";
import { type Findings, type QuestionFindings, totalsTable } from "@chalkmark/marking/node";
import type { Block, Report, Section } from "../report/index.ts";
import { asText, counted, percent } from "../shell/text-table.ts";
import { AGREEMENT_NOTE, conflictText, reasonsText, subgroupTable } from "./summary.ts";

/** Later questions are in the table of all, and have no section of their own. */
const MOST_SECTIONS: number = 60;
const BANDS: number = 10;

export function markReport(file: string, findings: Findings, warnings: readonly string[]): Report {
  const { questions, totals } = findings;
  const students: Section = {
    title: "Students",
    blocks: [{ kind: "table", ...asText(totalsTable(totals)) }],
  };
  return {
    title: `Marks for ${basename(file)}`,
    notes: [
      "Marks that you have not given are suggestions. This page holds students' names and words, so share it with care.",
      ...warnings,
    ],
    sections: [
      overview(findings),
      ...agreementSection(findings),
      ...questions.slice(0, MOST_SECTIONS).map(questionSection),
      ...(totals.length > 0 ? [students] : []),
    ],
  };
}

function overview({ n, questions, totals }: Findings): Section {
  const total = (pick: (question: QuestionFindings) => number): number => sum(questions.map(pick));
  const hardestFirst = questions.toSorted((a, b) => a.facility - b.facility);
  return {
    title: "The class",
    blocks: [
      {
        kind: "figures",
        figures: [
          { name: "Answers", value: n, detail: `to ${counted(questions.length, "question")}` },
          { name: "Marked by you", value: total(({ markedBy }) => markedBy.teacher) },
          {
            name: "Probably still wrong",
            value: Math.round(total(({ probablyWrong }) => probablyWrong)),
            detail: `of ${counted(
              total(({ unchecked }) => unchecked),
              "unchecked mark",
            )}`,
          },
          {
            name: "Left to check",
            value: total(({ toCheck }) => toCheck),
            detail: "to reach 95% agreement",
          },
        ],
      },
      ...spreadOfTotals(totals),
      {
        kind: "table",
        title: "Difficulty of each question",
        caption: "The hardest first. The mean is a share of the question's marks.",
        columns: ["Question", "Out of", "Mean mark", "Marked by you", "Probably wrong", "To check"],
        rows: hardestFirst.map(
          ({ name, outOf, facility, markedBy, answers, probablyWrong, toCheck, isGuessing }) => [
            name,
            String(outOf),
            isGuessing ? "a guess" : percent(facility),
            `${markedBy.teacher} of ${answers}`,
            Math.round(probablyWrong),
            toCheck,
          ],
        ),
      },
    ],
  };
}

function spreadOfTotals(totals: Findings["totals"]): Block[] {
  const sat = totals.flatMap(({ mark, outOf, counts }) =>
    !counts || mark === undefined || outOf === 0 ? [] : [{ mark, outOf }],
  );
  if (sat.length < 2) return [];
  const outOf = sat.reduce((most, one) => Math.max(most, one.outOf), 0);
  const areFew = outOf <= 2 * BANDS && sat.every((one) => Number.isInteger(one.mark));
  const rows = areFew
    ? range(Math.floor(outOf) + 1).map((mark) => ({
        name: counted(mark, "mark"),
        value: sat.filter((one) => one.mark === mark).length,
      }))
    : range(BANDS).map((band) => ({
        name: `${(100 * band) / BANDS} to ${band === BANDS - 1 ? 100 : (100 * (band + 1)) / BANDS - 1}%`,
        value: sat.filter(
          (one) => Math.min(BANDS - 1, Math.floor((BANDS * one.mark) / one.outOf + 1e-9)) === band,
        ).length,
      }));
  return [{ kind: "bars", title: "Spread of totals", measure: "Students", rows: rows.reverse() }];
}

function agreementSection({ agreement, by }: Findings): Section[] {
  if (!agreement) return [];
  const { answers, exact, quadraticKappa } = agreement;
  const blocks: Block[] = [
    {
      kind: "figures",
      figures: [
        {
          name: "Exact agreement",
          value: percent(exact.estimate),
          detail: `${percent(exact.low)} to ${percent(exact.high)}, on ${counted(answers, "mark")}`,
        },
        {
          name: "Quadratic kappa",
          value: quadraticKappa?.toFixed(2) ?? "n/a",
          detail: "1 is perfect, 0 is chance",
        },
      ],
    },
  ];
  if (by) {
    const rows = by.subgroups.map(({ name, exact: { estimate, low, high } }) => ({
      name,
      value: estimate,
      low,
      high,
    }));
    blocks.push(
      {
        kind: "scores",
        title: `By ${by.column}`,
        measure: "Exact agreement",
        rows: rows.slice(0, MOST_SECTIONS),
        domain: [0, 1],
      },
      {
        kind: "table",
        ...subgroupTable(by),
        caption: "A difference above 0 means that the suggestions are more generous than you are.",
      },
    );
  }
  return [{ title: "Agreement with you", notes: [AGREEMENT_NOTE], blocks }];
}

function questionSection(question: QuestionFindings): Section {
  const { name, outOf, scheme, spread, commonMistakes, conflicts, agreement, points } = question;
  const made: Block = {
    kind: "table",
    title: "Students who made each point",
    caption: "Where you have not ticked an answer or an equal one, its points are suggestions.",
    columns: ["Point", "Students", "Share", "Ticked by you"],
    rows: points.map(({ name, answers, ticked }, at) => [
      `${at + 1}. ${name}`,
      answers,
      percent(answers / question.answers),
      ticked,
    ]),
  };
  const mistakes: Block = {
    kind: "table",
    title: "Commonest answers without full marks",
    columns: ["Answer", "Students", "Mark"],
    rows: commonMistakes.map(({ answer, answers, mark }) => [
      answer || "(blank)",
      answers,
      String(mark),
    ]),
  };
  return {
    title: name.length > 120 ? `${name.slice(0, 119)}…` : name,
    notes: [
      ...scheme,
      `${question.advice}${agreement ? ` Predictions agreed with ${percent(agreement.exact.estimate)} of your ${counted(agreement.answers, "mark")}.` : ""}`,
      ...reasonsText(question),
      ...conflicts.map(conflictText),
    ],
    blocks: [
      {
        kind: "bars",
        title: "Spread of marks",
        measure: "Answers",
        rows: spread
          .toReversed()
          .map(({ mark, answers }) => ({ name: `${mark} of ${outOf}`, value: answers })),
      },
      ...(points.length > 0 ? [made] : []),
      ...(commonMistakes.length > 0 ? [mistakes] : []),
    ],
  };
}
