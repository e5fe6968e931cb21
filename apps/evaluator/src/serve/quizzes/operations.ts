import { ChalkmarkError, pick, range } from "@chalkmark/internal";
import { describeScheme } from "@chalkmark/marking";
import { totalsOf } from "@chalkmark/marking/node";
import { sourceOf } from "../files.ts";
import { judgeStatus, markedWithJudge, switchJudge } from "../judge/operations.ts";
import { pickFields } from "../pick-fields.ts";
import type { Body } from "../schemas.ts";
import type { Operations, Work } from "../work.ts";
import { asSettings } from "./as-settings.ts";
import { changeSetup, rolesOf } from "./change-setup.ts";
import { describeQuestion, describeQuiz } from "./describe.ts";
import { gradebookFile, sheetsFile, tableFile } from "./downloads.ts";
import { EXAMPLE_NAME, exampleFiles } from "./example.ts";
import { fileIdOf, withUploads } from "./file-roles.ts";
import { matchesOf } from "./lessons.ts";
import type { MarkedQuiz } from "./marked-quiz.ts";
import { storedQuiz } from "./open-quiz.ts";
import { readQuestion } from "./quiz.ts";
import type { QUIZ_ROUTES } from "./routes.ts";

const MOST_FOUND: number = 200;

export const QUIZ_OPERATIONS: Operations<typeof QUIZ_ROUTES> = {
  listQuizzes,
  addQuiz,
  quiz: (work: Work) => describe(work),
  changeQuiz,
  async deleteQuiz({ params, quizzes, judging }: Work): Promise<Body<"Deleted">> {
    await quizzes.delete(params.quiz);
    judging.forget();
    return { deleted: params.quiz };
  },
  addFiles,
  matches,
  judgeStatus,
  switchJudge,
  question: (work: Work) =>
    withMarks(work, (marked, revision) =>
      marked.marksOf(marked.quiz.question(work.params.question), revision),
    ),
  tryScheme,
  saveMarks,
  findAnswers,
  totals: (work: Work) => withMarks(work, totals),
  markedTable: (work: Work, query: Body<"TableQuery">) =>
    withMarks(work, (marked) => tableFile(marked, query)),
  gradebook: (work: Work, query: Body<"GradebookQuery">) =>
    withMarks(work, (marked) => gradebookFile(marked, query)),
  feedbackSheets: (work: Work) => withMarks(work, sheetsFile),
};

function withMarks<Result>(
  work: Work,
  read: (marked: MarkedQuiz, revision: number) => Result | Promise<Result>,
): Promise<Result> {
  const { quiz, question: inView } = work.params;
  return work.quizzes.use(quiz, async (open) =>
    read(await markedWithJudge(open, work, { inView }), open.record.revision),
  );
}

function describe({ params, quizzes }: Work, id: string = params.quiz): Promise<Body<"Quiz">> {
  return quizzes.use(id, describeQuiz);
}

async function listQuizzes({ quizzes }: Work): Promise<Body<"Quizzes">> {
  const records = (await quizzes.workspace()).records();
  return {
    stored: quizzes.path !== undefined,
    quizzes: records.map(({ id, changed, setup: { name, version, learnFrom }, counts }) => ({
      ...{ id, name, version, changed, learnFrom },
      ...counts,
    })),
  };
}

async function addQuiz(work: Work, { file, example }: Body<"NewQuiz">): Promise<Body<"Quiz">> {
  if (file.length === 0 && !example)
    throw new ChalkmarkError("bad-request", "file: Send an export, its key, or both.");
  const files = example ? await exampleFiles() : await Promise.all(file.map(sourceOf));
  const judge = (await work.judging.isAvailable()) || undefined;
  return describe(
    work,
    await work.quizzes.add(files, { name: example && EXAMPLE_NAME, judge }, work.signal),
  );
}

async function addFiles(
  work: Work,
  { file, role, version }: Body<"QuizFiles">,
): Promise<Body<"Quiz">> {
  const sources = await Promise.all(file.map(sourceOf));
  const uploads = new Map(sources.map((upload) => [fileIdOf(upload), upload]));
  await work.quizzes.use(work.params.quiz, async (open) => {
    const fileRoles = rolesOf(await withUploads(open.quiz.setup.files, uploads));
    if (role) {
      for (const id in fileRoles) if (fileRoles[id] === role) fileRoles[id] = "unused";
      for (const id of uploads.keys()) fileRoles[id] = role;
    }
    await changeSetup(open, { version, fileRoles }, work.signal, uploads);
  });
  return describe(work);
}

async function changeQuiz(work: Work, change: Body<"QuizChange">): Promise<Body<"Quiz">> {
  await work.quizzes.use(work.params.quiz, (open) => changeSetup(open, change, work.signal));
  return describe(work);
}

function matches({ params, quizzes }: Work, query: Body<"MatchQuery">): Promise<Body<"Matches">> {
  return quizzes.use(params.quiz, async ({ workspace, quiz }) => {
    const earlier = await storedQuiz(workspace, workspace.record(query.earlier));
    return {
      earlier: earlier.included.map((question) => {
        const described = describeQuestion(question, earlier);
        return {
          ...pickFields(described, "id", "marked", "samples", "references", "outOf", "hasOutOf"),
          name: question.text || question.id || `Question ${question.index + 1}`,
        };
      }),
      pairs: matchesOf(quiz, earlier),
    };
  });
}

function tryScheme(
  { params, quizzes }: Work,
  draft: Body<"SchemeDraft">,
): Promise<Body<"SchemeRead">> {
  return quizzes.use(params.quiz, async ({ quiz }) => {
    const question = quiz.question(params.question);
    const { scheme, outOf, warnings } = await readQuestion(
      pick(quiz.file.answers, question.answers),
      draft,
    );
    return { scheme: describeScheme(scheme, outOf), outOf, warnings: warnings.map(asSettings) };
  });
}

function saveMarks(work: Work, { changes }: Body<"MarkChanges">): Promise<Body<"MarksSaved">> {
  return work.quizzes.use(work.params.quiz, async (open) => {
    const { conflicts, questions } = open.enter(changes);
    const marked = await markedWithJudge(open, work, { keepsStill: true });
    const { revision } = open.record;
    return { conflicts, questions: [...questions].map((one) => marked.marksOf(one, revision)) };
  });
}

function findAnswers(work: Work, query: Body<"AnswerQuery">): Promise<Body<"Answers">> {
  const { student, search = "" } = query;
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
  const all = totalsOf(marked, (text) => warnings.push(asSettings(text)));
  for (const { index, outOf, proposedOutOf } of marked.questions)
    if (proposedOutOf)
      warnings.push(
        `Question ${index + 1} counts out of ${outOf}, as you marked it, though its scheme is out of ${proposedOutOf}. You can change that in Set up.`,
      );
  const chosen = new Set(all.chosen(marked.quiz.setup.output.attempt));
  return {
    students: marked.students.sittings.map((sitting) => {
      const total = all.of(sitting);
      const { mark, outOf = 0, unchecked = 0 } = total ?? {};
      return { mark, outOf, unchecked, counts: total !== undefined && chosen.has(total) };
    }),
    questions: marked.questions.map((_, index) => marked.progress(index)),
    warnings,
  };
}
