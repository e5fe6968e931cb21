/** What a run asks of every case. */
export interface Settings {
  /** Use small sizes: enough to check that the case runs and agrees, not to quote. */
  quick: boolean;
  /** The threads that each side may use. */
  threads: number;
  /** An empty folder that is removed afterwards. */
  scratch: string;
  /** The folder of the corpora, from CHALKMARK_DATA; empty unless it is set. */
  data: string;
}

/** Whether an answer is right, and the figures that show it. */
export interface Verdict {
  ok: boolean;
  note: string;
}

/** Another program that does the same work. */
export type Peer<Input, Answer, Theirs> = {
  name: string;
  /** The most that our time over theirs should be. */
  target?: number;
  agree(ours: Answer, theirs: Theirs, input: Input): Verdict | Promise<Verdict>;
} & (
  | {
      /** A script in `peers/`, then its arguments. */
      python: readonly [string, ...string[]];
      /** What the script receives, if not the whole input: JSON, with typed arrays as leaves. */
      send?(input: Input): unknown;
    }
  | { run(input: Input, settings: Settings): Theirs | Promise<Theirs> }
);

/** One piece of work to time. A file in `cases/` exports one, or an array of them, by default. */
export interface Case<Input = unknown, Answer = unknown, Theirs = Answer> {
  /** The work and its size, for the table. */
  title(input: Input): string;
  /** Skips the case when CHALKMARK_DATA is not set. */
  needsCorpora?: boolean;
  /** Gives the reason when this machine cannot run the case. */
  skip?(settings: Settings): string | undefined | Promise<string | undefined>;
  /** Untimed. */
  prepare(settings: Settings): Input | Promise<Input>;
  /** Timed, several times over unless it is slow. */
  run(input: Input, settings: Settings): Answer | Promise<Answer>;
  /** Where only a part of `run` counts: the seconds that it took. */
  part?(answer: Answer): number;
  peers?: readonly Peer<Input, Answer, Theirs>[];
  /** An absolute target. It gets a row of its own. */
  goal?: {
    text: string;
    check(answer: Answer, seconds: number, input: Input): Verdict | Promise<Verdict>;
  };
}

/** Agreement of two lists of numbers, to within `tolerance` at every place. */
export function agreeWithin(
  ours: ArrayLike<number>,
  theirs: ArrayLike<number>,
  tolerance: number,
): Verdict {
  if (ours.length !== theirs.length || ours.length === 0) {
    return { ok: false, note: `${ours.length} values against ${theirs.length}` };
  }
  let gap = 0;
  for (let at = 0; at < ours.length; at++) gap = Math.max(gap, Math.abs(ours[at] - theirs[at]));
  const note = gap === 0 ? "identical" : `largest gap ${gap.toExponential(0)}`;
  return { ok: gap <= tolerance, note };
}
