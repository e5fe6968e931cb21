import type { Fault, ValueComparison, ValueKind } from "./types.ts";

/** The same, unless there is a fault. */
export function judged(kind: ValueKind, fault?: Fault | false): ValueComparison {
  return fault ? { verdict: "different", kind, fault } : { verdict: "same", kind };
}

export function undecided(kind?: ValueKind): ValueComparison {
  return kind ? { verdict: "unknown", kind } : { verdict: "unknown" };
}

/** Words after which a value in a sentence is no longer the writer's answer. */
export const QUALIFIED: RegExp =
  /\b(?:not|no|never|cannot|isnt|(?:more|less|fewer|greater) than|over|under|above|below|between|before|after|at (?:least|most)|up to|or (?:more|less|fewer))\b|n't\b|[<>≤≥≠]/i;
