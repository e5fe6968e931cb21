import type { ScoringOptions, Unit } from "@chalkmark/scoring";
import { type Command, Option } from "commander";
import {
  columnOption,
  encodingOption,
  forceOption,
  jsonOption,
  labelsOption,
  reportOption,
  type SharedOptions,
  seedOption,
  sheetOption,
} from "../shell/options.ts";
import type { Terminal } from "../shell/terminal.ts";

export interface ScoringFlags
  extends Pick<SharedOptions, "column" | "labels" | "sheet" | "encoding" | "way" | "seed">,
    Pick<SharedOptions, "json" | "report" | "force"> {
  dimension?: string;
  unit: Unit;
}

export const UNIT_ADVICE: string =
  "--unit answer gives intervals that hold for more answers to these same questions only.";

/** The shared flags as the library's options. */
export function scoringOptions(flags: ScoringFlags, terminal: Terminal): ScoringOptions {
  const { column: columns, labels, sheet, encoding, way, dimension, unit, seed } = flags;
  const options = { columns, labels, sheet, encoding, way, dimension, unit, seed, ...terminal.job };
  return { ...options, onWarning: (message: string): void => terminal.warn(message) };
}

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
