import type { HeldOut, TrainGraderOptions, TrainTutorOptions } from "@chalkmark/assess";
import type { RowDetails } from "../report/index.ts";
import type { Terminal } from "../shell/terminal.ts";
import type { TrainOptions } from "./options.ts";

/** A request to train, whatever the task. */
export interface TrainJob {
  task: string;
  files: readonly string[];
  options: TrainOptions;
  /** The settings that every kind of model takes. */
  settings: Omit<TrainGraderOptions & TrainTutorOptions, "kinds">;
  terminal: Terminal;
}

/** A trained model, with what is needed to score it. Arrays have an entry for each training row. */
export interface Fitted {
  model: {
    readonly heldOut: readonly (HeldOut & { source?: string; expected?: number[] })[];
    save(path: string): Promise<void>;
    close(): Promise<void>;
  };
  noun: "answer" | "response";
  /** Each row's question or dialogue: rows that are alike, and so are resampled together. */
  groups: readonly string[];
  /** Where the labels are marks: each row's own, which its level may have rounded. */
  marks?: readonly number[];
  /** The columns that tell the rows apart in a file of predictions. */
  names: Record<string, readonly (string | undefined)[]>;
  details: RowDetails;
}
