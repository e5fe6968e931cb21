/** The rule by which both sides are timed. `peers/harness.py` receives and follows it. */
export interface Schedule {
  /** Runs after the first, which warms up. */
  repeats: number;
  /** No run starts once this many seconds are spent, so slow work is timed once, cold. */
  budget: number;
}

/** The last answer, and the seconds that each run took. */
export interface Timed {
  answer: unknown;
  runs: number[];
}

export async function time(
  work: () => unknown,
  { repeats, budget }: Schedule,
  part?: (answer: unknown) => number,
): Promise<Timed> {
  const timed: Timed = { answer: undefined, runs: [] };
  for (let spent = 0; timed.runs.length <= repeats && spent < budget; ) {
    const start = performance.now();
    timed.answer = await work();
    const seconds = (performance.now() - start) / 1000;
    timed.runs.push(part?.(timed.answer) ?? seconds);
    spent += seconds;
  }
  return timed;
}

/** The median of the warm runs, or the only run. */
export function typicalSeconds(runs: readonly number[]): number {
  const sorted = (runs.length > 1 ? runs.slice(1) : [...runs]).sort((one, other) => one - other);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
