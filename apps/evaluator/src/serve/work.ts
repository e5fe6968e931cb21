import type { Judging } from "./judge/judging.ts";
import type { ServedModels } from "./models.ts";
import type { Quizzes } from "./quizzes/quizzes.ts";
import type { Task } from "./routes.ts";

/** A request, with all that a worker has to answer it. */
export interface Work {
  task: Task;
  models: ServedModels;
  quizzes: Quizzes;
  judging: Judging;
  signal: AbortSignal;
}

/** Gives the reply as text, as a `Download`, or as an object to send as JSON. */
export type Perform = (work: Work) => Promise<object | string>;
