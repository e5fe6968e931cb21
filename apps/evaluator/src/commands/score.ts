import type { Command } from "commander";
import { addScoringOptions } from "../score/flags.ts";
import type { ScoreFlags } from "../score/run.ts";
import { filled, wayOption } from "../shell/options.ts";
import type { Terminal } from "../shell/terminal.ts";

export function addScore(program: Command, terminal: Terminal): void {
  const command = program
    .command("score")
    .description("score predictions against gold labels")
    .argument("<gold>", "a table, SemEval or SAF XML, SemEval gold file, or MRBench JSON")
    .argument("<predicted>", "a table, SemEval system file or MRBench submission")
    .addOption(wayOption())
    .option("--dimension <name>", "score only this dimension of tutors' responses", filled)
    .option(
      "--macro-over <classes>",
      "observed (the default), declared, or labels with commas between",
      filled,
    )
    .option("--by-class", "print each set's scores by class and its confusion matrix");
  addScoringOptions(command).action(async (gold: string, predicted: string, flags: ScoreFlags) =>
    (await import("../score/run.ts")).runScore(gold, predicted, flags, terminal),
  );
}
