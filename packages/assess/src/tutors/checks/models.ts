import { hashText } from "@chalkmark/text-features";
import { openRelevance, type RelevanceState } from "../features/relevance.ts";
import { turnsOf } from "../features/turns.ts";
import { type MoveReader, openMoves, type WordingModels } from "./moves.ts";

/** The learnt parts of the checks. `scripts/bundle-checks.ts` trains them. */
export interface CheckModels {
  movesOf: MoveReader;
  relevanceOf: ReturnType<typeof openRelevance>;
}

export interface StoredChecks {
  wording: WordingModels;
  relevance: RelevanceState;
}

/** JSON holds a typed array as `{ Float32Array: [...] }`. */
const ARRAYS = { Float32Array, Int32Array, Uint16Array, Uint32Array } as const;

let loading: Promise<CheckModels> | undefined;

/** They are imported, not read from a file, so that they go wherever a bundler takes the code. */
export function loadCheckModels(): Promise<CheckModels> {
  loading ??= import("../../../models/checks.json").then((stored) => {
    const { wording, relevance } = revive(stored.default) as StoredChecks;
    return { movesOf: openMoves(wording), relevanceOf: openRelevance(relevance) };
  });
  return loading;
}

/**
 * Whether a dialogue of MathDial, Bridge, MRBench or CIMA is in the half of the problems that the
 * checks were neither trained nor tuned on. A problem falls on one side in all of them.
 */
export function isHeldOutFromChecks(history: string, expectedAnswer: string = ""): boolean {
  // CIMA shows its problem as a picture, so only the Italian answer tells which it is.
  if (/^e [a-z' ]+$/.test(expectedAnswer)) return hashText(expectedAnswer) % 2 === 1;
  const [opening = ""] = (turnsOf(history)[0]?.text ?? "").split("\n");
  const problem = opening.replace(/^.*The question is:/, "").toLowerCase();
  return hashText(problem.replace(/[^a-z]/g, "").slice(0, 40)) % 2 === 1;
}

function revive(value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const entries = Object.entries(value);
  const [[type, items]] = entries;
  if (Object.hasOwn(ARRAYS, type))
    return new ARRAYS[type as keyof typeof ARRAYS](items as number[]);
  return Object.fromEntries(entries.map(([key, part]) => [key, revive(part)]));
}
