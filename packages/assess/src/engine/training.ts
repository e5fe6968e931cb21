import { pick, range } from "@chalkmark/internal";
import type { Target, Training } from "./member.ts";

export function subset<Input>(training: Training<Input>, rows: ArrayLike<number>): Training<Input> {
  return {
    inputs: pick(training.inputs, rows),
    groups: pick(training.groups, rows),
    targets: training.targets.map((target) => ({ ...target, classes: pick(target.classes, rows) })),
  };
}

/** The rows that have a label for this target. */
export function labelledRows({ classes }: Target): number[] {
  return range(classes.length).filter((row) => classes[row] >= 0);
}
