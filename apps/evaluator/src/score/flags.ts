import { type Command, Option } from "commander";
import {
  columnOption,
  encodingOption,
  forceOption,
  jsonOption,
  labelsOption,
  reportOption,
  seedOption,
  sheetOption,
} from "../shell/options.ts";

/** Adds the flags that `score` and `compare` share. */
export function addScoringOptions(command: Command): Command {
  const unit = new Option("--unit <name>", "what intervals resample and tests exchange, whole")
    .choices(["question", "dialogue", "answer"])
    .default("question", "question or dialogue");
  return command
    .addOption(unit)
    .addOption(columnOption())
    .addOption(labelsOption())
    .addOption(sheetOption())
    .addOption(encodingOption())
    .addOption(reportOption())
    .addOption(forceOption())
    .addOption(seedOption())
    .addOption(jsonOption());
}
