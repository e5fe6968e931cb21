import { filled } from "../shell/options.ts";
import type { ChalkmarkCommand } from "./command.ts";
import { SCORING_FLAGS } from "./shared-flags.ts";

export function addScore(program: ChalkmarkCommand): void {
  program
    .command("score")
    .description("score predictions against gold labels")
    .argument("<gold>", "a table, SemEval or SAF XML, SemEval gold file, or MRBench JSON")
    .argument("<predicted>", "a table, SemEval system file or MRBench submission")
    .shared("--way")
    .option("--dimension <name>", "score only this dimension of tutors' responses", filled)
    .option(
      "--macro-over <classes>",
      "observed (the default), declared, or labels with commas between",
      filled,
    )
    .option("--by-class", "print each set's scores by class and its confusion matrix")
    .shared(...SCORING_FLAGS)
    .runs(async () => (await import("../score/run.ts")).runScore);
}
