import { QUIZ_TOOLS } from "@chalkmark/corpora";
import { indicesByKey, pick } from "@chalkmark/internal";
import { describeScheme } from "@chalkmark/marking";
import { partMarkTexts, unclearMarks } from "@chalkmark/marking/node";
import { pickFields } from "../pick-fields.ts";
import type { Body } from "../schemas.ts";
import { asSettings } from "./as-settings.ts";
import type { OpenQuiz } from "./open-quiz.ts";
import type { HeldQuestion, Quiz } from "./quiz.ts";
import type { KeyQuestion, QuizQuestion } from "./schemas.ts";
import { studentsOf } from "./students.ts";

const SAMPLES: number = 3;
const SAMPLE_LETTERS: number = 80;
const MOST_COMMENTS: number = 200;

/** All that the page shows of a quiz before any answer is marked. */
export function describeQuiz({ record: { id }, quiz, lessons }: OpenQuiz): Body<"Quiz"> {
  const { name, version, reading: settings, learnFrom, pairs, output } = quiz.setup;
  const { headers, key, table } = quiz.reading;
  const files = quiz.setup.files.map((file) => {
    const read = quiz.reading.files.find(({ role }) => role === file.role);
    return { ...file, sheets: read?.sheets ?? [], headers: read?.headers ?? [] };
  });
  const spare = !quiz.problem ? spareSchemes(quiz) : [];
  const warnings = spare.map(
    (scheme) =>
      `The question "${scheme.name}" is no longer in the file. The scheme that you typed for it is kept under "Copy a scheme".`,
  );
  const { answers } = quiz.file;
  const comments = [...indicesByKey(answers.flatMap(({ comment }) => comment ?? []))];
  return {
    ...{ id, name, version, files, headers, learnFrom, pairs, output, reading: settings },
    key: [...key, ...spare],
    problem: quiz.problem && asSettings(quiz.problem),
    warnings: [...quiz.warnings.map(asSettings), ...warnings],
    roles: Object.fromEntries(table?.roles ?? []),
    tool: table?.tool,
    tools: QUIZ_TOOLS,
    wide: table?.wide ?? false,
    unclearMarks: unclearMarks(quiz.file),
    fileMarks: answers.filter(({ teacherMark, isEntered }) => teacherMark && !isEntered).length,
    students: studentsOf(quiz).listed,
    questions: quiz.questions.map((question) => ({
      ...describeQuestion(question, quiz),
      earlierMarks: lessons.get(question.key)?.length ?? 0,
    })),
    comments: comments
      .sort(([, ones], [, others]) => others.length - ones.length)
      .slice(0, MOST_COMMENTS)
      .map(([comment]) => comment),
  };
}

/** The schemes that were typed for questions which the files no longer hold. */
function spareSchemes({ setup, questions }: Quiz): KeyQuestion[] {
  return setup.questions.slice(questions.length).flatMap(({ id, label, text }) => {
    const { rules, references = rules && [JSON.stringify(rules)], outOf } = setup.edits[id] ?? {};
    return references?.length ? { name: text || label || "Unnamed", references, outOf } : [];
  });
}

export function describeQuestion(
  question: HeldQuestion,
  quiz: Quiz,
): Omit<QuizQuestion, "earlierMarks"> {
  const { outOf, scheme, edit } = question;
  const answers = pick(quiz.file.answers, question.answers);
  const texts = answers.map(({ answer }) =>
    answer.length > SAMPLE_LETTERS ? `${answer.slice(0, SAMPLE_LETTERS).trimEnd()}…` : answer,
  );
  const keyed = answers.find(({ references }) => references.length > 0) ?? answers[0];
  const fileReferences = [...keyed.references, ...partMarkTexts(keyed)];
  return {
    id: question.key,
    label: question.id,
    ...pickFields(question, "text", "outOf", "hasOutOf", "proposedOutOf", "edit", "rescorings"),
    fileReferences,
    rules: scheme,
    lostTicks: answers.filter(({ isHeld, ticks }) => isHeld && !ticks).length,
    references: edit?.references ?? [...(question.amendment.references ?? fileReferences)],
    scheme: describeScheme({ ...scheme, unread: undefined }, outOf),
    warnings: question.warnings.map(asSettings),
    answers: answers.length,
    marked: quiz.markedIn(question).length,
    samples: [...new Set(texts)].filter(Boolean).slice(0, SAMPLES),
  };
}
