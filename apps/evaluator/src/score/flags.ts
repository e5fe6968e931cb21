import type { ScoringOptions, Unit } from "@chalkmark/scoring";
import type { SharedOptions } from "../shell/options.ts";
import { tableOptions } from "../shell/table-options.ts";
import type { Terminal } from "../shell/terminal.ts";

export interface ScoringFlags extends SharedOptions {
  dimension?: string;
  unit: Unit;
}

export const UNIT_ADVICE: string =
  "--unit answer gives intervals that hold for more answers to these same questions only.";

/** The shared flags as the library's options. */
export function scoringOptions(flags: ScoringFlags, terminal: Terminal): ScoringOptions {
  const { way, dimension, unit, seed } = flags;
  return { ...tableOptions(flags, terminal), way, dimension, unit, seed, ...terminal.job };
}
