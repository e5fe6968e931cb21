import { workerData } from "node:worker_threads";
import { answerJobs } from "../shell/thread.ts";
import { ServedModels } from "./models.ts";
import { perform } from "./operations.ts";
import { Quizzes } from "./quizzes/quizzes.ts";
import type { Task } from "./routes.ts";

const quizzes: Quizzes = new Quizzes(workerData.workspace);
const models: ServedModels = new ServedModels(
  workerData.models,
  answerJobs(
    (task: Task, { signal }) => perform({ task, models, quizzes, signal }),
    async () => void (await Promise.all([models.close(), quizzes.close()])),
  ),
);
