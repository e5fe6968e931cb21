import { answerJobs } from "../shell/thread.ts";
import { runExperiment } from "./experiment.ts";
import type { Monitor, Task } from "./options.ts";

const onNotice: Monitor["onNotice"] = answerJobs((task: Task, job) =>
  runExperiment(task, { ...job, onNotice }),
);
