import type { Quiz } from "../api.ts";
import type { Change } from "./outbox.ts";

/** A quiz with a change that is not saved yet. What follows from the change is left to the server. */
export function withChange(quiz: Quiz, change: Change): Quiz {
  const { name = quiz.name, reading = quiz.reading, learnFrom = quiz.learnFrom, edits } = change;
  const questions = quiz.questions.map((question) =>
    edits?.[question.id] ? { ...question, edit: edits[question.id] } : question,
  );
  return { ...quiz, name, reading, learnFrom, questions };
}

/** The change that puts back the values that this one replaces. */
export function reverseOf({ name, reading, learnFrom, questions }: Quiz, change: Change): Change {
  const edits = Object.fromEntries(
    questions.filter(({ id }) => change.edits?.[id]).map(({ id, edit = {} }) => [id, edit]),
  );
  const earlier = { ...change, name, reading, learnFrom, edits };
  return Object.fromEntries(Object.entries(earlier).filter(([key]) => key in change));
}
