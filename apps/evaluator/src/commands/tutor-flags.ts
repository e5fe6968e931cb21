import { type Command, Option } from "commander";
import {
  columnOption,
  deviceOption,
  jsonOption,
  outOption,
  presetOption,
  seedOption,
  sheetOption,
  threadsOption,
} from "../shell/options.ts";

/** The argument and flags of a command that applies a model to tutors' responses. */
export function withTutorFlags(command: Command): Command {
  const turns = new Option("--turns <which>", "which of the tutor's turns in a chat log to read");
  return command
    .argument("<file>", "MRBench JSON, a table or a chat log")
    .addOption(outOption("write a table, or for MRBench to .json, a submission"))
    .addOption(turns.choices(["last", "all"]).default("last"))
    .addOption(columnOption())
    .addOption(sheetOption())
    .addOption(presetOption("which bundled model to use"))
    .addOption(deviceOption())
    .addOption(threadsOption())
    .addOption(seedOption().hideHelp())
    .addOption(jsonOption());
}
