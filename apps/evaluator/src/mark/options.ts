import type { GradebookSystem } from "@chalkmark/corpora";
import type { HandBackOptions } from "@chalkmark/marking/node";
import type { SharedOptions } from "../shell/options.ts";

export interface MarkOptions extends SharedOptions {
  out?: string;
  learnFrom?: string[];
  by?: string;
  gradebook?: GradebookSystem;
  assignment?: string;
  outOf?: number;
  feedback?: HandBackOptions["feedback"];
  /** The file for the feedback sheets. */
  sheets?: string;
}

export type Warn = (message: string) => void;
