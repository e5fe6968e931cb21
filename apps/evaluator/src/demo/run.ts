import { type Grade, type Grader, loadAssessor, loadGrader } from "@chalkmark/assess";
import { openClass } from "@chalkmark/marking";
import { labelWords } from "../report/palette.ts";
import type { Terminal } from "../shell/terminal.ts";
import { percent, textTable } from "../shell/text-table.ts";
import { scopeOf } from "../tutors/scope.ts";
import { DIALOGUE, QUESTION, QUIZ } from "./examples.ts";

const NEXT_STEPS: string = `The examples are model-written. On your own files:
  chalkmark mark class.xlsx --out marked.xlsx       mark a class, and learn from your marks
  chalkmark grade class.xlsx --out graded.xlsx      label each answer on its own
  chalkmark assess tutor-log.jsonl                  assess a tutor's replies
  chalkmark train answers graded.csv --out MODEL    learn from your own labels
  chalkmark serve                                   grade and review in a browser`;

interface Part {
  results: object[];
  text: string;
}

export async function runDemo(options: { json?: boolean }, terminal: Terminal): Promise<void> {
  const grader = await loadGrader();
  const parts = [await markExamples(grader), await gradeExamples(grader), await assessExamples()];
  const [marks, answers, responses] = parts.map(({ results }) => results);
  await terminal.result(options, { marks, answers, responses }, () =>
    [...parts.map(({ text }) => text), NEXT_STEPS].join("\n\n"),
  );
}

async function markExamples(grader: Grader): Promise<Part> {
  const results: object[] = [];
  const texts = ["MARKING A CLASS"];
  for (const { question, scheme, answers, marked } of QUIZ) {
    const marking = await openClass(
      answers.map((answer) => ({ question, references: [scheme], answer })),
      { grader },
    );
    const cells = (): string[][] =>
      marking
        .results()
        .map(({ mark, outOf, markedBy, confidence }) => [
          `${mark} of ${outOf}`,
          markedBy,
          percent(confidence),
        ]);
    const before = cells();
    if (marked) marking.setMark(marked.answer, marked.mark);
    const after = marked ? cells() : [];
    const columns = [
      "answer",
      "mark",
      "by",
      "confidence",
      ...(marked ? ["after one mark", "by", "confidence"] : []),
    ];
    const rows = answers.map((answer, row) => [answer, ...before[row], ...(after[row] ?? [])]);
    results.push(
      ...marking
        .results()
        .map((result, row) => ({ ...result, question, scheme, answer: answers[row] })),
    );
    texts.push(`Question: ${question}\nScheme:   ${scheme}`, textTable({ columns, rows }));
  }
  return { results, text: texts.join("\n\n") };
}

async function gradeExamples(grader: Grader): Promise<Part> {
  const { question, reference, answers } = QUESTION;
  const inputs = answers.map((answer) => ({ question, references: [reference], answer }));
  const grades = await grader.grade(inputs);
  const results = inputs.map((input, row) => ({ ...input, ...grades[row] }));
  const rows = grades.flatMap((grade, row) => [
    [labelWords(grade.label), percent(grade.confidence), answers[row]],
    ...lacking(grade).map((evidence) => ["", "", `(${evidence})`]),
  ]);
  const table = textTable({ columns: ["label", "confidence", "answer"], rows }, { maxWidth: 70 });
  const asked = `Question:  ${question}\nReference: ${reference}`;
  return { results, text: ["LABELLING ANSWERS ONE BY ONE", asked, table].join("\n\n") };
}

async function assessExamples(): Promise<Part> {
  const assessor = await loadAssessor();
  const history = `Tutor: ${DIALOGUE.problem}\nStudent: ${DIALOGUE.attempt}`;
  const replies = Object.entries(DIALOGUE.replies);
  const assessments = await assessor.assess(replies.map(([, response]) => ({ history, response })));
  const rows = assessor.dimensions.map(({ name }) => [
    name,
    ...assessments.map((one) => `${one[name].label} (${percent(one[name].confidence)})`),
  ]);
  const texts = [
    "ASSESSING TUTORS' RESPONSES",
    history,
    replies.map(([tutor, response]) => `${tutor}: ${response}`).join("\n"),
    textTable({ columns: ["dimension", ...replies.map(([tutor]) => tutor)], rows }),
    scopeOf({ bundled: true }),
  ];
  return {
    results: replies.map(([tutor, response], row) => ({
      history,
      tutor,
      response,
      dimensions: assessments[row],
    })),
    text: texts.join("\n\n"),
  };
}

function lacking({ contradicted, missing }: Grade): string[] {
  if (contradicted.length > 0) return [`contradicts: ${contradicted.join(", ")}`];
  return missing.length > 0 ? [`missing: ${missing.join(", ")}`] : [];
}
