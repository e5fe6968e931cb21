import type { Command } from "commander";
import {
  deviceOption,
  filled,
  forceOption,
  jsonOption,
  labelsOption,
  outOption,
  presetOption,
  repeatable,
  reportOption,
  seedOption,
  threadsOption,
  wayOption,
  wholeNumber,
} from "../shell/options.ts";
import type { Terminal } from "../shell/terminal.ts";
import type { TrainOptions } from "../train/options.ts";
import { addAnswerInputOptions } from "./answer-flags.ts";
import { addJudgeOptions } from "./judge-flags.ts";

const TASKS: string =
  "answers, identity, actionability, mistake-identification, mistake-location, " +
  "providing-guidance, another dimension in the files, or dimensions for all of them";

export function addTrain(program: Command, terminal: Terminal): void {
  const command = program
    .command("train")
    .description("train a model on labelled files, and print its cross-validated scores")
    .argument("<task>", TASKS)
    .argument("<files...>", "labelled answers or tutors' responses")
    .addOption(outOption("where to save the model", "model").makeOptionMandatory())
    .addOption(presetOption())
    .addOption(reportOption())
    .option("--folds <n>", "how many folds to score on", wholeNumber(2, 100))
    .option(
      "--group-by <role>",
      "hold out whole students, questions, or values of a column",
      filled,
    )
    .option("--predictions <file>", "write each row's out-of-fold prediction, for score", filled)
    .addOption(forceOption())
    .addOption(labelsOption());
  addJudgeOptions(addAnswerInputOptions(command))
    .addOption(wayOption())
    .option("--no-blend", "answers: leave the bundled grader out")
    .option("--unlabelled <file>", "tutors: responses to pseudolabel (repeatable)", repeatable)
    .option(
      "--backbone <name>",
      "transformers: a hub name or folder to fine-tune instead (repeatable)",
      repeatable,
    )
    .option("--epochs <n>", "transformers: passes over the rows", wholeNumber(1, 1000))
    .option("--max-tokens <n>", "transformers: the longest input", wholeNumber(16, 131072))
    .addOption(deviceOption())
    .addOption(threadsOption())
    .addOption(seedOption())
    .addOption(jsonOption())
    .action(async (task: string, files: string[], options: TrainOptions) => {
      const { runTrain } = await import("../train/run.ts");
      await runTrain(task, files, options, terminal);
    });
}
