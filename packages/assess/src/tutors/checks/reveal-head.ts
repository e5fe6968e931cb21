// With no expected answer, words seldom show a leak. A head on the local judge's states finds more.
import { dot, type JobOptions } from "@chalkmark/internal";
import type { Judge, Readout } from "../../engine/judge.ts";
import { quotedPassages, readWindows } from "../../node/judge/passages.ts";

/** `scripts/bundle-reveal-head.ts` trains it. A reply leaks where `bias + weights · state` is positive. */
export interface RevealHead {
  /** The language model whose states it was trained on. */
  model: string;
  readout: Readout;
  weights: number[];
  bias: number;
}

/** The judge's states for each window of each reply. */
export function readReplies(
  judge: Judge,
  readout: Readout,
  replies: readonly string[],
  job: JobOptions,
): Promise<(Float32Array[] | undefined)[]> {
  const passages = replies.map((reply) => quotedPassages("Tutor:", reply));
  return readWindows(passages, async (all) => (await judge.states?.(readout, all, job)) ?? []);
}

/** Whether each reply gives a final answer away. Undefined where this judge cannot tell. */
export async function judgeReveals(
  judge: Judge,
  replies: readonly string[],
  job: JobOptions,
): Promise<(boolean | undefined)[]> {
  if (!judge.states || replies.length === 0) return [];
  const head: RevealHead = (await import("../../../models/reveal-head.json")).default as RevealHead;
  if (!judge.id.startsWith(`local ${head.model} `)) return [];
  const weights = Float64Array.from(head.weights);
  const leaks = (state: Float32Array): boolean =>
    head.bias + dot(weights, Float64Array.from(state)) > 0;
  return (await readReplies(judge, head.readout, replies, job)).map((windows) =>
    windows?.some(leaks),
  );
}
