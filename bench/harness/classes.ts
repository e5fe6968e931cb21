import { join } from "node:path";
import { readAnswers, writeTable } from "@chalkmark/corpora";
import { createRandom, indicesByKey, range } from "@chalkmark/internal";
import type { StudentAnswer } from "@chalkmark/marking";
import { inRepository } from "./command.ts";

export interface ClassFile {
  path: string;
  rows: number;
}

const LABEL_MARKS: Readonly<Record<string, number>> = {
  correct: 2,
  partially_correct_incomplete: 1,
};

/** Example answers with words of others added, so that hardly any two are the same. A fifth are marked. */
export async function classOf(questions: number, students: number): Promise<StudentAnswer[]> {
  const examples = await readAnswers(inRepository("examples/graded.csv"));
  const byQuestion = [...indicesByKey(examples.map(({ question }) => question)).values()];
  const words = examples.flatMap(({ answer }) => answer.split(" "));
  const random = createRandom(1);
  const word = (): string => words[Math.floor(random() * words.length)];
  return range(students).flatMap((student) =>
    range(questions).map((number): StudentAnswer => {
      const own = byQuestion[number % byQuestion.length];
      const {
        question,
        references,
        answer,
        label = "",
      } = examples[own[Math.floor(random() * own.length)]];
      return {
        ...{ student: `S${student}`, questionId: `Q${number}`, question, references, outOf: 2 },
        answer: [answer, ...range(8).map(word)].join(" "),
        teacherMark: student % 5 === 0 ? (LABEL_MARKS[label] ?? 0) : undefined,
      };
    }),
  );
}

export async function writeClass(
  folder: string,
  questions: number,
  students: number,
): Promise<ClassFile> {
  const answers = await classOf(questions, students);
  const path = join(folder, `class-${answers.length}.csv`);
  await writeTable(path, {
    columns: [
      "student",
      "question_id",
      "question",
      "reference",
      "answer",
      "out_of",
      "teacher_mark",
    ],
    rows: answers.map((one) => [
      one.student,
      one.questionId,
      one.question,
      one.references?.[0],
      one.answer,
      one.outOf,
      one.teacherMark,
    ]),
  });
  return { path, rows: answers.length };
}
