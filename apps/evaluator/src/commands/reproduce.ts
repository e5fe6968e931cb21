import { Argument, type Command } from "commander";
import { EXPERIMENTS, type ExperimentName, type ReproduceOptions } from "../reproduce/options.ts";
import {
  deviceOption,
  filled,
  forceOption,
  jsonOption,
  outOption,
  presetOption,
  repeatable,
  reportOption,
  seedOption,
  threadsOption,
  wholeNumber,
} from "../shell/options.ts";
import type { Terminal } from "../shell/terminal.ts";
import { addJudgeOptions } from "./judge-flags.ts";

const PRESETS: string =
  "fast, accurate, paper-small or paper; for sra, also a participant's approach, or participants for all nine";

export function addReproduce(program: Command, terminal: Terminal): void {
  const command = program
    .command("reproduce")
    .description(
      "run the papers' experiments on the real corpora, and print our figures beside theirs; or measure marking or the checks on tutors",
    )
    .addArgument(new Argument("[experiment]").choices([...EXPERIMENTS, "all"]).default("all"))
    .addOption(presetOption(PRESETS))
    .option("--data <dir>", "the corpora's folder (default: CHALKMARK_DATA, or the cache)", filled)
    .addOption(outOption("where predictions and resumable work go", "dir").default("runs"))
    .addOption(reportOption())
    .addOption(forceOption())
    .option("--ablations", "test the first paper's claims, with paired intervals")
    .option(
      "--backbone <name>",
      "a hub name or folder to fine-tune instead (repeatable)",
      repeatable,
    )
    .option("--epochs <n>", "transformers: passes over the rows", wholeNumber(1, 1000))
    .option("--max-tokens <n>", "transformers: the longest input", wholeNumber(16, 131072))
    .option("--folds <n>", "tutors: how many folds (default: 5)", wholeNumber(2, 20))
    .option("--member <name>", "tutors: run only this member for now (repeatable)", repeatable)
    .option("--fold <n>", "tutors: run only this fold for now, from 1 (repeatable)", addFold)
    .option("--list-jobs", "tutors: print a command for each member and fold that is still to run")
    .addOption(deviceOption())
    .addOption(threadsOption())
    .addOption(seedOption())
    .addOption(jsonOption());
  addJudgeOptions(command).action(
    async (experiment: ExperimentName | "all", options: ReproduceOptions) => {
      const { runReproduce } = await import("../reproduce/run.ts");
      await runReproduce(experiment, options, terminal);
    },
  );
}

function addFold(text: string, earlier: readonly number[] = []): number[] {
  return [...earlier, wholeNumber(1, 20)(text)];
}
