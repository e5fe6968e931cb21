import { Option } from "commander";
import type { ChalkmarkCommand } from "./command.ts";
import { presetOption, seedOption } from "./shared-flags.ts";

/** The flags of a command that applies a model to tutors' responses. */
export function withTutorFlags(command: ChalkmarkCommand): ChalkmarkCommand {
  const turns = new Option("--turns <which>", "which of the tutor's turns in a chat log to read");
  return command
    .shared("--judge", "--judge-model")
    .option("--no-cache", "keep none of the judge's results on the disk")
    .shared("--force")
    .addOption(turns.choices(["last", "all"]).default("last"))
    .shared("--column", "--sheet", "--encoding", "--labels")
    .addOption(presetOption("which bundled model to use"))
    .shared("--device", "--threads")
    .addOption(seedOption().hideHelp())
    .shared("--json");
}
