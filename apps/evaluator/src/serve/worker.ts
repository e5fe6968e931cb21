import { workerData } from "node:worker_threads";
import { answerJobs } from "../shell/thread.ts";
import { ServedModels } from "./models.ts";
import { perform } from "./operations.ts";
import type { Task } from "./routes.ts";

const models: ServedModels = new ServedModels(
  workerData,
  answerJobs(
    (task: Task, { signal }) => perform(task, models, signal),
    () => models.close(),
  ),
);
