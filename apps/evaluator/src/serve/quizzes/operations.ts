import { parse } from "node:path";
import { ChalkmarkError, pick, range } from "@chalkmark/internal";
import { describeScheme, readQuestions } from "@chalkmark/marking";
import { totalsOf } from "../../mark/totals.ts";
import { sourceOf } from "../files.ts";
import { parseBody, parseQuery } from "../parse-body.ts";
import type { Body } from "../schemas.ts";
import type { Perform, Work } from "../work.ts";
import type { QuizFiles, Setup } from "../workspace/stored.ts";
import { asSettings } from "./as-settings.ts";
import { describeQuiz } from "./describe.ts";
import { gradebookFile, sheetsFile, tableFile } from "./downloads.ts";
import { EXAMPLE_NAME, exampleFiles } from "./example.ts";
import type { MarkedQuiz } from "./marked-quiz.ts";
import type { QuizOperation } from "./routes.ts";
import { sortFiles } from "./sort-files.ts";

const MOST_FOUND: number = 200;

export const QUIZ_OPERATIONS: Record<QuizOperation, Perform> = {
  listQuizzes,
  addQuiz,
  quiz: (work: Work) => describe(work),
  changeQuiz,
  async deleteQuiz({ task, quizzes }: Work): Promise<Body<"Deleted">> {
    await quizzes.delete(task.params.quiz);
    return { deleted: task.params.quiz };
  },
  addFiles,
  question: (work: Work) =>
    withMarks(work, (marked, revision) =>
      marked.marksOf(marked.quiz.question(work.task.params.question), revision),
    ),
  tryScheme,
  saveMarks,
  findAnswers,
  totals: (work: Work) => withMarks(work, totals),
  markedTable: (work: Work) =>
    withMarks(work, (marked) => tableFile(marked, parseQuery("TableQuery", work.task))),
  gradebook: (work: Work) =>
    withMarks(work, (marked) => gradebookFile(marked, parseQuery("GradebookQuery", work.task))),
  feedbackSheets: (work: Work) => withMarks(work, sheetsFile),
};

function withMarks<Result>(
  { task, quizzes, models, signal }: Work,
  read: (marked: MarkedQuiz, revision: number) => Result | Promise<Result>,
): Promise<Result> {
  return quizzes.use(task.params.quiz, async (open) =>
    read(await open.marked(models, signal), open.record.revision),
  );
}

function describe({ task, quizzes }: Work, id: string = task.params.quiz): Promise<Body<"Quiz">> {
  return quizzes.use(id, ({ quiz }) => describeQuiz(id, quiz));
}

async function listQuizzes({ quizzes }: Work): Promise<Body<"Quizzes">> {
  const records = (await quizzes.workspace()).records();
  return {
    stored: quizzes.path !== undefined,
    quizzes: records.map(({ id, changed, setup: { name, version }, counts }) => ({
      ...{ id, name, version, changed },
      ...counts,
    })),
  };
}

const nameOf = ({ answers, key }: QuizFiles): string =>
  parse((answers ?? key)?.name ?? "").name.slice(0, 200) || "Quiz";

async function addQuiz(work: Work): Promise<Body<"Quiz">> {
  const { file, example } = await parseBody("NewQuiz", work.task);
  if (file.length === 0 && !example)
    throw new ChalkmarkError("bad-request", "file: Send an export, its key, or both.");
  const files = example
    ? await exampleFiles()
    : await sortFiles(await Promise.all(file.map(sourceOf)), {});
  const name = example ? EXAMPLE_NAME : nameOf(files);
  return describe(work, await work.quizzes.add(name, files, work.signal));
}

async function addFiles(work: Work): Promise<Body<"Quiz">> {
  const { task, quizzes, signal } = work;
  const { file, version } = await parseBody("QuizFiles", task);
  const uploads = await Promise.all(file.map(sourceOf));
  await quizzes.use(task.params.quiz, async (open) => {
    const held = (await quizzes.workspace()).files(open.record.id);
    const files = await sortFiles(uploads, held);
    // Marks are tied to rows and words, so another class's file could take them for its own.
    if (files.answers !== held.answers && open.quiz.file.answers.some((one) => one.isEntered))
      throw new ChalkmarkError(
        "bad-request",
        `${files.answers?.name} holds students' answers, and you have begun to mark this quiz's own. Start a new quiz with it, which can learn from this one.`,
      );
    const { name, reading } = open.quiz.setup;
    const changes =
      files.answers === held.answers
        ? { reading: { ...reading, keySheet: undefined } }
        : { reading: {}, name: name === nameOf(held) ? nameOf(files) : name };
    await open.change({ version, ...changes }, files, signal);
  });
  return describe(work);
}

async function changeQuiz(work: Work): Promise<Body<"Quiz">> {
  const { task, quizzes, signal } = work;
  const { swapFiles, edits, ...given } = await parseBody("QuizChange", task);
  await quizzes.use(task.params.quiz, async (open) => {
    const { id, setup } = open.record;
    if (given.learnFrom?.includes(id))
      throw new ChalkmarkError("bad-request", "learnFrom: A quiz cannot learn from itself.");
    for (const key of Object.keys(edits ?? {})) open.quiz.question(key);
    const all = Object.entries({ ...setup.edits, ...edits });
    const kept: Setup["edits"] = Object.fromEntries(
      all.filter(([, edit]) => Object.keys(edit).length > 0),
    );
    const { answers, key } = swapFiles ? (await quizzes.workspace()).files(id) : ({} as QuizFiles);
    const swapped = { ...(key && { answers: key }), ...(answers && { key: answers }) };
    await open.change({ ...given, edits: kept }, swapFiles ? swapped : undefined, signal);
  });
  return describe(work);
}

async function tryScheme({ task, quizzes }: Work): Promise<Body<"SchemeRead">> {
  const draft = await parseBody("SchemeDraft", task);
  return quizzes.use(task.params.quiz, async ({ quiz }) => {
    const question = quiz.question(task.params.question);
    const kept = quiz.isBegun(question) ? question.outOf : undefined;
    const warnings: string[] = [];
    const [{ scheme, outOf }] = await readQuestions(pick(quiz.file.answers, question.answers), {
      amendments: new Map([[0, { ...draft, outOf: draft.outOf ?? kept }]]),
      onWarning: (message: string): void => void warnings.push(asSettings(message)),
    });
    return { scheme: describeScheme(scheme, outOf), outOf, warnings };
  });
}

async function saveMarks({ task, quizzes, models, signal }: Work): Promise<Body<"MarksSaved">> {
  const { changes } = await parseBody("MarkChanges", task);
  return quizzes.use(task.params.quiz, async (open) => {
    const { conflicts, questions } = open.enter(changes);
    const marked = await open.marked(models, signal);
    const { revision } = open.record;
    return { conflicts, questions: [...questions].map((one) => marked.marksOf(one, revision)) };
  });
}

function findAnswers(work: Work): Promise<Body<"Answers">> {
  const { student, search = "" } = parseQuery("AnswerQuery", work.task);
  const plain = (text: string): string =>
    text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const words = plain(search).split(/\s+/).filter(Boolean);
  return withMarks(work, (marked, revision) => {
    const { students, file } = marked;
    const found = range(file.answers.length).filter((at) => {
      const held = file.answers[at];
      if (student !== undefined && students.placeOf(held) !== student) return false;
      const text = plain(`${held.answer} ${held.comment ?? ""}`);
      return words.every((word) => text.includes(word));
    });
    const shown = student === undefined ? found.slice(0, MOST_FOUND) : found;
    return {
      revision,
      found: found.length,
      answers: shown.map((at) => marked.answer(at)),
      otherMarks: student === undefined ? [] : (students.otherMarks()[student] ?? []),
    };
  });
}

function totals(marked: MarkedQuiz): Body<"Totals"> {
  const warnings: string[] = [];
  const all = totalsOf(marked.file, marked.marking, (text) => warnings.push(asSettings(text)));
  return {
    students: marked.students.sittings.map((sitting) => {
      const { mark, outOf = 0, unchecked = 0 } = all.of(sitting) ?? {};
      return { mark, outOf, unchecked };
    }),
    questions: marked.questions.map((_, index) => marked.progress(index)),
    warnings,
  };
}
