import type { Command } from "commander";
import type { ScoreFlags } from "../score/run.ts";
import {
  columnOption,
  filled,
  jsonOption,
  reportOption,
  seedOption,
  sheetOption,
  wayOption,
} from "../shell/options.ts";
import type { Terminal } from "../shell/terminal.ts";

export function addScore(program: Command, terminal: Terminal): void {
  program
    .command("score")
    .description("score predictions against gold labels")
    .argument("<gold>", "a table, SemEval XML or gold file, or MRBench JSON")
    .argument("<predicted>", "a table, SemEval system file or MRBench submission")
    .addOption(wayOption())
    .option("--dimension <name>", "score only this dimension of tutors' responses", filled)
    .option(
      "--macro-over <classes>",
      "observed (the default), declared, or labels with commas between",
      filled,
    )
    .option("--by-class", "print each set's scores by class and its confusion matrix")
    .addOption(columnOption())
    .addOption(sheetOption())
    .addOption(reportOption())
    .addOption(seedOption())
    .addOption(jsonOption())
    .action(async (gold: string, predicted: string, flags: ScoreFlags) =>
      (await import("../score/run.ts")).runScore(gold, predicted, flags, terminal),
    );
}
