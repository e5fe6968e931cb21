import { filled, repeatable, wholeNumber } from "../shell/options.ts";
import type { ChalkmarkCommand } from "./command.ts";
import { ANSWER_FLAGS, presetOption } from "./shared-flags.ts";

const TASKS: string =
  "answers, identity, actionability, mistake-identification, mistake-location, " +
  "providing-guidance, another dimension in the files, or dimensions for all of them";

export function addTrain(program: ChalkmarkCommand): void {
  program
    .command("train")
    .description("train a model on labelled files, and print its cross-validated scores")
    .argument("<task>", TASKS)
    .argument("<files...>", "labelled answers or tutors' responses")
    .requiredOption("--out <model>", "where to save the model", filled)
    .addOption(presetOption("which models to use"))
    .shared("--report")
    .option("--folds <n>", "how many folds to score on", wholeNumber(2, 100))
    .option(
      "--group-by <role>",
      "hold out whole students, questions, or values of a column",
      filled,
    )
    .option("--predictions <file>", "write each row's out-of-fold prediction, for score", filled)
    .shared("--force", "--labels", ...ANSWER_FLAGS, "--judge", "--judge-model", "--way")
    .option("--no-blend", "answers: leave the bundled grader out")
    .option("--unlabelled <file>", "tutors: responses to pseudolabel (repeatable)", repeatable)
    .shared("--backbone", "--epochs", "--max-tokens", "--device", "--threads", "--seed", "--json")
    .runs(async () => (await import("../train/run.ts")).runTrain);
}
