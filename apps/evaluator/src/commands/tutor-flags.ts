import { type Command, Option } from "commander";
import {
  columnOption,
  deviceOption,
  encodingOption,
  forceOption,
  jsonOption,
  labelsOption,
  presetOption,
  seedOption,
  sheetOption,
  threadsOption,
} from "../shell/options.ts";
import { addJudgeOptions } from "./judge-flags.ts";

/** The flags of a command that applies a model to tutors' responses. */
export function withTutorFlags(command: Command): Command {
  const turns = new Option("--turns <which>", "which of the tutor's turns in a chat log to read");
  return addJudgeOptions(command)
    .option("--no-cache", "keep none of the judge's results on the disk")
    .addOption(forceOption())
    .addOption(turns.choices(["last", "all"]).default("last"))
    .addOption(columnOption())
    .addOption(sheetOption())
    .addOption(encodingOption())
    .addOption(labelsOption())
    .addOption(presetOption("which bundled model to use"))
    .addOption(deviceOption())
    .addOption(threadsOption())
    .addOption(seedOption().hideHelp())
    .addOption(jsonOption());
}
