import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Body } from "../apps/evaluator/src/serve/schemas.ts";
import type { Server } from "./server.ts";
import { ROOT } from "./workspace.ts";

type Quiz = Body<"Quiz">;

/** Where SQLite's header keeps `user_version`. */
const VERSION_AT = 60;

export async function workspaceVersionOf(path: string): Promise<number> {
  return (await readFile(path)).readInt32BE(VERSION_AT);
}

/** Stores one of everything: a workbook, a form with its key, edits, marks, ticks, comments and a lesson. */
export async function fillWorkspace({ quizzes }: Server): Promise<void> {
  async function add(...names: string[]): Promise<Quiz> {
    const form = new FormData();
    for (const name of names)
      form.append("file", new File([await readFile(join(ROOT, "examples", name))], name));
    return quizzes("", form);
  }
  const earlier = await add("class.xlsx");
  const { id, version, questions } = await add("form-export.csv", "key.csv");
  const edits = {
    [questions[0].id]: { references: ["heat (1); it evaporates (1)"], outOf: 2 },
    [questions[1].id]: { rules: { points: [{ accept: ["it spins"], marks: 2 }] } },
    [questions[3].id]: { leftOut: true },
  };
  const pairs = { [earlier.id]: { [questions[0].id]: earlier.questions[0].id } };
  const choices = { learnFrom: [earlier.id], pairs, output: { feedback: "no-answers" } };
  await quizzes(`/${id}`, { version, name: "Année 7", edits, ...choices }, "PATCH");
  for (const [quiz, question, mark] of [
    [earlier.id, earlier.questions[0].id, 1],
    [id, questions[0].id, 1.5],
  ]) {
    const { answers } = await quizzes<Body<"QuestionMarks">>(`/${quiz}/questions/${question}`);
    const changes = [
      { answer: answers[0].id, field: "mark", value: mark, seen: [null] },
      { answer: answers[1].id, field: "mark", value: 0, seen: [null] },
      { answer: answers[1].id, field: "comment", value: "Say why ✎", seen: [null] },
    ];
    const further = [
      { answer: answers[2].id, field: "ticks", value: [1], seen: [null] },
      { answer: answers[2].id, field: "feedback", value: "Half of it.", seen: [null] },
      { answer: answers[3].id, field: "split", value: "apart", seen: [null] },
    ];
    await quizzes(`/${quiz}/marks`, { changes: quiz === id ? [...changes, ...further] : changes });
  }
}

/** All in a workspace that came from the teacher. Suggestions are left out: they may improve. */
export async function teachersWork({ quizzes, request }: Server): Promise<unknown> {
  const work = [];
  for (const { id } of (await quizzes<Body<"Quizzes">>("")).quizzes) {
    const { name, files, students, learnFrom, pairs, output, questions } = await quizzes<Quiz>(
      `/${id}`,
    );
    const asked = [];
    for (const { id: question, text, references, outOf, edit } of questions) {
      const { answers } = edit?.leftOut
        ? { answers: [] }
        : await quizzes<Body<"QuestionMarks">>(`/${id}/questions/${question}`);
      const given = answers.map(({ student, text, comment, ticks, split, ...answer }) => ({
        ...{ student, text, comment, ticks, split },
        mark: answer.markedBy === "teacher" ? answer.mark : undefined,
        feedback: answer.isFeedbackEdited && answer.feedback,
      }));
      // The text of a scheme that was edited as rows is Chalkmark's, and its wording may improve.
      asked.push({
        text,
        references: edit?.rules ? undefined : references,
        outOf,
        edit,
        answers: given,
      });
    }
    await request(`/v1/quizzes/${id}/table`);
    const held = files.map((file) => ({ role: file.role, name: file.name, sheets: file.sheets }));
    const choices = Object.entries({ pairs, output }).filter(
      ([, made]) => Object.keys(made).length > 0,
    );
    work.push({
      ...Object.fromEntries(choices),
      id,
      name,
      files: held,
      students,
      learnFrom,
      questions: asked,
    });
  }
  return JSON.parse(JSON.stringify(work));
}
