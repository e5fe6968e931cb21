import { workerData } from "node:worker_threads";
import type { JobOptions } from "@chalkmark/internal";
import { answerJobs } from "../shell/thread.ts";
import { Judging } from "./judge/judging.ts";
import { type QuestionJob, readWithJudge } from "./judge/read-question.ts";
import { ServedModels } from "./models.ts";
import { perform } from "./operations.ts";
import { Quizzes } from "./quizzes/quizzes.ts";
import { needsJudge, type Task } from "./routes.ts";

const onNotice: (text: string) => void = answerJobs(answer, close);
const quizzes: Quizzes = new Quizzes(workerData.workspace);
const models: ServedModels = new ServedModels(workerData.models, onNotice, workerData.isJudge);
const judging: Judging = new Judging(models, onNotice);

async function answer(task: Task | QuestionJob, job: Required<JobOptions>): Promise<unknown> {
  if (!("operation" in task)) return readWithJudge(task, models, job);
  const { signal } = job;
  const isJudged =
    !workerData.isJudge && needsJudge(task, judging.isNamed) && (await judging.isAvailable());
  return isJudged
    ? judging.forward(task, signal)
    : perform(task, { params: task.params, models, quizzes, judging, signal });
}

async function close(): Promise<void> {
  await judging.close();
  await Promise.all([models.close(), quizzes.close()]);
}
