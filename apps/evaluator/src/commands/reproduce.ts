import { Argument } from "commander";
import { EXPERIMENTS } from "../reproduce/options.ts";
import { filled, repeatable, wholeNumber } from "../shell/options.ts";
import type { ChalkmarkCommand } from "./command.ts";
import { presetOption } from "./shared-flags.ts";

const PRESETS: string =
  "fast, accurate, paper-small or paper; for sra, also a participant's approach, or participants for all nine";

export function addReproduce(program: ChalkmarkCommand): void {
  program
    .command("reproduce")
    .description(
      "run the papers' experiments on the real corpora, and print our figures beside theirs; or measure marking or the checks on tutors",
    )
    .addArgument(new Argument("[experiment]").choices([...EXPERIMENTS, "all"]).default("all"))
    .addOption(presetOption(PRESETS))
    .shared("--data")
    .option("--out <dir>", "where predictions and resumable work go", filled, "runs")
    .shared("--report", "--force")
    .option("--ablations", "test the first paper's claims, with paired intervals")
    .shared("--backbone", "--epochs", "--max-tokens")
    .option("--folds <n>", "tutors: how many folds (default: 5)", wholeNumber(2, 20))
    .option("--member <name>", "tutors: run only this member for now (repeatable)", repeatable)
    .option("--fold <n>", "tutors: run only this fold for now, from 1 (repeatable)", addFold)
    .option("--list-jobs", "tutors: print a command for each member and fold that is still to run")
    .shared("--device", "--threads", "--seed", "--json", "--judge", "--judge-model")
    .runs(async () => (await import("../reproduce/run.ts")).runReproduce);
}

function addFold(text: string, earlier: readonly number[] = []): number[] {
  return [...earlier, wholeNumber(1, 20)(text)];
}
