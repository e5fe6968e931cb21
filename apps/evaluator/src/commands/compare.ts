import { Option } from "commander";
import { filled, repeatable, wholeNumber } from "../shell/options.ts";
import type { ChalkmarkCommand } from "./command.ts";
import { SCORING_FLAGS } from "./shared-flags.ts";

export function addCompare(program: ChalkmarkCommand): void {
  program
    .command("compare")
    .description("rank several runs, and test which of them differ")
    .argument("<gold>", "gold labels, as for score")
    .argument("<run...>", "predictions, as for score; a run is named after its file")
    .shared("--way")
    .option(
      "--baseline <run>",
      "mark the runs that beat this one: a name, a file, majority or lexical (repeatable)",
      repeatable,
    )
    .option("--tags <file>", "a table or JSON of the feature groups that each run uses", filled)
    .option(
      "--metric <name,...>",
      "measures of score, such as accuracy, kappa or rmse; runs are ranked by the first (default: weightedF1 on SRA labels, else macroF1)",
      repeatable,
    )
    .option("--intervals", "show 95% intervals (the default for kappas and measures of marks)")
    .option("--published", "show the papers' results beside the runs")
    .option(
      "--data <folder>",
      "where SemEval's training data is kept, for a built-in baseline",
      filled,
    )
    .option("--dimension <name>", "compare on only this dimension of tutors' responses", filled)
    .option(
      "--iterations <n>",
      "shuffles in each randomisation test",
      wholeNumber(100, 1_000_000),
      10_000,
    )
    .addOption(
      new Option("--format <name>", "how to print the tables")
        .choices(["text", "markdown", "latex", "csv", "json"])
        .default("text")
        .conflicts("json"),
    )
    .shared(...SCORING_FLAGS)
    .runs(async () => (await import("../compare/run.ts")).runCompare);
}
