import { checkModel } from "@chalkmark/learners";
import type { Combiner } from "./combiner.ts";
import { EnsembleError } from "./errors.ts";
import { POOLINGS } from "./pool.ts";

const DEEPEST_VOTE: number = 8;

/**
 * Checks a combiner that came from a file, and returns the same value, typed.
 *
 * @example
 * const combiner = checkCombiner(stored.combiner); // or throws an error that names the bad field
 */
export function checkCombiner(value: unknown): Combiner {
  check(value as Combiner, 0);
  return value as Combiner;
}

function check(combiner: Combiner, depth: number): void {
  demand(["pool", "stack", "vote"].includes(combiner?.kind), "kind");
  if (combiner.kind === "pool") {
    const { pooling, weights, thresholds } = combiner;
    demand(POOLINGS.includes(pooling), "pooling");
    demand(isNumbers(thresholds) && !thresholds.includes(0), "thresholds");
    const fits = (row: unknown): boolean => isNumbers(row) && row.length === thresholds.length;
    demand(Array.isArray(weights) && weights.length > 0 && weights.every(fits), "weights");
  } else if (combiner.kind === "stack") {
    const { classes, columns } = checkModel(combiner.model);
    const { members } = combiner;
    demand(Number.isInteger(members) && members > 0 && members * classes <= columns, "members");
  } else {
    const { voters, weights, voting } = combiner;
    demand(Array.isArray(voters) && depth < DEEPEST_VOTE, "voters");
    demand(isNumbers(weights) && weights.length === voters.length, "weights");
    demand(voting === "soft" || voting === "hard", "voting");
    for (const voter of voters) check(voter, depth + 1);
  }
}

/** Whether it is a list of one or more finite numbers, none negative. */
function isNumbers(value: unknown): value is number[] {
  const usable = (item: number): boolean => Number.isFinite(item) && item >= 0;
  return Array.isArray(value) && value.length > 0 && value.every(usable);
}

function demand(holds: boolean, field: string): void {
  if (holds) return;
  throw new EnsembleError(
    "bad-combiner",
    field,
    `The combiner is damaged: "${field}" is not valid.`,
  );
}
