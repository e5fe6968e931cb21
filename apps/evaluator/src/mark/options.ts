import type { GradebookSystem } from "@chalkmark/corpora";
import type { AttemptChoice } from "@chalkmark/marking";
import type { InputOptions } from "../grade/input.ts";
import type { SharedOptions } from "../shell/options.ts";

export interface MarkOptions extends SharedOptions, InputOptions {
  learnFrom?: string[];
  by?: string;
  gradebook?: GradebookSystem;
  assignment?: string;
  attempt?: AttemptChoice;
  encoder?: "english" | "multilingual";
  cache: boolean;
}

export type Warn = (message: string) => void;
