import { option } from "@chalkmark/internal";
import type { SharedOptions } from "../shell/options.ts";
import { UsageError } from "../shell/usage-error.ts";

export interface TrainOptions extends SharedOptions {
  out: string;
  blend: boolean;
  folds?: number;
  groupBy?: string;
  predictions?: string;
  unlabelled?: string[];
}

/** Refuses a flag that the task or preset would ignore. */
export function checkFlags(task: string, options: TrainOptions): void {
  const { key, keySheet, tool, matchBy, way, blend, unlabelled } = options;
  const { backbone, epochs, maxTokens, preset } = options;
  if (task === "answers") refuse({ unlabelled }, "the tutors' tasks");
  else
    refuse({ key, keySheet, tool, matchBy, way, noBlend: !blend || undefined }, "the task answers");
  if (!hasTransformers(preset))
    refuse({ backbone, epochs, maxTokens }, "--preset accurate, paper-small and paper");
}

export function hasTransformers(preset: string): boolean {
  return ["accurate", "paper-small", "paper"].includes(preset);
}

function refuse(flags: Record<string, unknown>, use: string): void {
  const flag = Object.keys(flags).find((name) => flags[name] !== undefined);
  if (flag) throw new UsageError(`${option(flag)} applies only to ${use}.`);
}
