import type { InputOptions } from "../grade/input.ts";
import type { JudgeFlags } from "../shell/judge.ts";
import type { ModelFlags } from "../shell/model-options.ts";
import type { SharedOptions } from "../shell/options.ts";
import { UsageError } from "../shell/usage-error.ts";

export interface TrainOptions
  extends ModelFlags,
    JudgeFlags,
    InputOptions,
    Pick<
      SharedOptions,
      "seed" | "json" | "report" | "way" | "column" | "sheet" | "labels" | "encoding" | "force"
    > {
  out: string;
  blend: boolean;
  folds?: number;
  groupBy?: string;
  predictions?: string;
  unlabelled?: string[];
  backbone?: string[];
  epochs?: number;
  maxTokens?: number;
}

/** Refuses a flag that the task or preset would ignore. */
export function checkFlags(task: string, options: TrainOptions): void {
  const { key, keySheet, way, blend, unlabelled, backbone, epochs, maxTokens, preset } = options;
  if (task === "answers") refuse({ unlabelled }, "the tutors' tasks");
  else
    refuse(
      {
        key,
        "key-sheet": keySheet,
        tool: options.tool,
        "match-by": options.matchBy,
        way,
        "no-blend": blend ? undefined : true,
      },
      "the task answers",
    );
  if (!hasTransformers(preset)) {
    refuse(
      { backbone, epochs, "max-tokens": maxTokens },
      "--preset accurate, paper-small and paper",
    );
  }
}

export function hasTransformers(preset: string): boolean {
  return ["accurate", "paper-small", "paper"].includes(preset);
}

function refuse(flags: Record<string, unknown>, use: string): void {
  const flag = Object.keys(flags).find((name) => flags[name] !== undefined);
  if (flag) throw new UsageError(`--${flag} applies only to ${use}.`);
}
