import { type Command, Option } from "commander";
import type { CompareFlags } from "../compare/run.ts";
import {
  columnOption,
  filled,
  jsonOption,
  repeatable,
  reportOption,
  seedOption,
  sheetOption,
  wayOption,
  wholeNumber,
} from "../shell/options.ts";
import type { Terminal } from "../shell/terminal.ts";

export function addCompare(program: Command, terminal: Terminal): void {
  program
    .command("compare")
    .description("rank several runs, and test which of them differ")
    .argument("<gold>", "gold labels, as for score")
    .argument("<run...>", "predictions, as for score; a run is named after its file")
    .addOption(wayOption())
    .option(
      "--baseline <run>",
      "mark the runs that beat this one, given by name or file (repeatable)",
      repeatable,
    )
    .option("--tags <file>", "a table or JSON of the feature groups that each run uses", filled)
    .addOption(
      new Option(
        "--metric <name>",
        "what to rank by (default: weightedF1 on SRA labels, else macroF1)",
      ).choices(["accuracy", "macroF1", "weightedF1"]),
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
    .addOption(columnOption())
    .addOption(sheetOption())
    .addOption(reportOption())
    .addOption(seedOption())
    .addOption(jsonOption())
    .action(async (gold: string, runs: string[], flags: CompareFlags) =>
      (await import("../compare/run.ts")).runCompare(gold, runs, flags, terminal),
    );
}
