import { QUIZ_TOOLS } from "@chalkmark/corpora";
import { indicesByKey, pick } from "@chalkmark/internal";
import { describeScheme } from "@chalkmark/marking";
import { unclearMarks } from "../../mark/class-file.ts";
import { partMarkTexts } from "../../mark/marked-table.ts";
import type { Body } from "../schemas.ts";
import { asSettings } from "./as-settings.ts";
import type { HeldQuestion, Quiz } from "./quiz.ts";
import type { QuizQuestion } from "./schemas.ts";
import { studentsOf } from "./students.ts";

const SAMPLES: number = 3;
const SAMPLE_LETTERS: number = 80;
const MOST_COMMENTS: number = 200;

/** All that the page shows of a quiz before any answer is marked. */
export function describeQuiz(id: string, quiz: Quiz): Body<"Quiz"> {
  const { name, version, reading: settings, learnFrom } = quiz.setup;
  const { files, headers, key, table } = quiz.reading;
  const { answers } = quiz.file;
  const comments = [...indicesByKey(answers.flatMap(({ comment }) => comment ?? []))];
  return {
    ...{ id, name, version, files, headers, key, learnFrom, reading: settings },
    problem: quiz.problem && asSettings(quiz.problem),
    warnings: quiz.warnings.map(asSettings),
    roles: Object.fromEntries(table?.roles ?? []),
    tool: table?.tool,
    tools: QUIZ_TOOLS,
    wide: table?.wide ?? false,
    unclearMarks: unclearMarks(quiz.file),
    fileMarks: answers.filter(({ teacherMark, isEntered }) => teacherMark && !isEntered).length,
    students: studentsOf(quiz).listed,
    questions: quiz.questions.map((question) => describeQuestion(question, quiz)),
    comments: comments
      .sort(([, ones], [, others]) => others.length - ones.length)
      .slice(0, MOST_COMMENTS)
      .map(([comment]) => comment),
  };
}

function describeQuestion(question: HeldQuestion, quiz: Quiz): QuizQuestion {
  const { key, id, text, references, outOf, scheme, edit, answers, earlierMarks } = question;
  const first = quiz.file.answers[answers[0]];
  const texts = pick(quiz.file.answers, answers).map(({ answer }) =>
    answer.length > SAMPLE_LETTERS ? `${answer.slice(0, SAMPLE_LETTERS).trimEnd()}…` : answer,
  );
  return {
    ...{ id: key, label: id, text, outOf, edit, earlierMarks },
    references: [...references, ...(edit?.references ? [] : partMarkTexts(first))],
    scheme: describeScheme(scheme, outOf),
    answers: answers.length,
    marked: quiz.markedIn(question),
    samples: [...new Set(texts)].filter(Boolean).slice(0, SAMPLES),
  };
}
