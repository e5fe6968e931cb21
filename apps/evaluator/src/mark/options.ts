import type { GradebookSystem } from "@chalkmark/corpora";
import type { AttemptChoice } from "@chalkmark/marking";
import type { HandBackOptions } from "@chalkmark/marking/node";
import type { InputOptions } from "../grade/input.ts";
import type { JudgeFlags } from "../shell/judge.ts";
import type { SharedOptions } from "../shell/options.ts";

export interface MarkOptions extends SharedOptions, InputOptions, JudgeFlags {
  learnFrom?: string[];
  by?: string;
  gradebook?: GradebookSystem;
  assignment?: string;
  attempt?: AttemptChoice;
  outOf?: number;
  feedback?: HandBackOptions["feedback"];
  /** The file for the feedback sheets. */
  sheets?: string;
  encoder?: "english" | "multilingual";
  cache: boolean;
}

export type Warn = (message: string) => void;
