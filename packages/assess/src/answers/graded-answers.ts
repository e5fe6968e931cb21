import { indicesByKey, pick, range, sum } from "@chalkmark/internal";
import { normaliseText } from "@chalkmark/text-features";
import { fingerprint } from "../engine/fingerprints.ts";
import { memoByInput } from "../engine/memo.ts";
import { cosinesWith, signatureOf, WORDS } from "./signatures.ts";
import { textIndex } from "./text-index.ts";
import type { AnswerInput } from "./types.ts";

/** The training answers to one question: as signatures and fingerprints, or in format 1 as text. */
export type GradedSet = { questionKey: string; classes: number[]; ids?: string[] } & (
  | { signatures: Uint32Array; fingerprints: Float64Array }
  | { answers: string[] }
);

/** Comparing with more would slow grading down and tell little more. */
const MOST_PER_QUESTION = 500;

const NONE: Float32Array = new Float32Array();

/** Groups training answers by question. `rows` says where each came from. */
export function gradedSets(
  inputs: readonly AnswerInput[],
  classes: readonly number[],
): { sets: GradedSet[]; rows: number[][] } {
  const byQuestion = indicesByKey(inputs.map((input) => input.questionKey));
  const rows = [...byQuestion.values()].map((all) => {
    const step = Math.max(1, all.length / MOST_PER_QUESTION);
    return range(Math.min(all.length, MOST_PER_QUESTION)).map((at) => all[Math.floor(at * step)]);
  });
  const sets = rows.map((kept) => {
    const signatures = new Uint32Array(kept.length * WORDS);
    for (const [at, row] of kept.entries()) signatures.set(signatureOf(inputs[row]), at * WORDS);
    return {
      questionKey: inputs[kept[0]].questionKey,
      classes: pick(classes, kept),
      signatures,
      fingerprints: Float64Array.from(pick(inputs, kept), spellingOf),
    };
  });
  return { sets, rows };
}

/** Finds how alike new answers are to the graded answers of their question. */
export class GradedAnswers<Graded extends GradedSet = GradedSet> {
  private readonly sets: Map<string, Graded>;
  /** How many answers each class has, over all the questions. */
  private readonly counts: number[];
  /** How many answers there are. */
  readonly size: number;

  constructor(sets: readonly Graded[]) {
    this.sets = new Map(sets.map((set) => [set.questionKey, set]));
    const byClass = indicesByKey(sets.flatMap(({ classes }) => classes));
    this.counts = range(Math.max(0, ...byClass.keys()) + 1).map(
      (label) => byClass.get(label)?.length ?? 0,
    );
    this.size = sum(this.counts);
  }

  setOf({ questionKey }: AnswerInput): Graded | undefined {
    return this.sets.get(questionKey);
  }

  /** For each input, its likeness, from 0 to 1, to each answer of its set. */
  similarities(inputs: readonly AnswerInput[]): Float32Array[] {
    return inputs.map((input) => {
      const set: GradedSet | undefined = this.setOf(input);
      if (!set) return NONE;
      return "answers" in set
        ? indexOf(set.answers)(input.answer)
        : cosinesWith(signatureOf(input), set.signatures);
    });
  }

  /**
   * The best class of a question that is out of fewer marks than others, or else 0. It is taken to
   * be so where its answers lack the better classes, and chance is unlikely to explain that.
   */
  ceiling(input: AnswerInput): number {
    const classes = this.setOf(input)?.classes ?? [0];
    const best = Math.min(...classes);
    const share = sum(this.counts.slice(best)) / this.size;
    return share ** classes.length < 0.05 ? best : 0;
  }

  /** The classes that this very answer was given in training. */
  precedents(input: AnswerInput): number[] {
    const set: GradedSet | undefined = this.setOf(input);
    if (!set) return [];
    const known = "answers" in set ? spellingsOf(set.answers) : set.fingerprints;
    const own = spellingOf(input);
    return set.classes.filter((_, at) => known[at] === own);
  }
}

const spellingOf: (input: { answer: string }) => number = memoByInput(
  ({ answer }: { answer: string }) =>
    fingerprint(normaliseText(answer).toLowerCase().replace(/[.!]$/, "")),
);

const indexOf: (answers: string[]) => ReturnType<typeof textIndex> = memoByInput(textIndex);

const spellingsOf: (answers: string[]) => number[] = memoByInput((answers: string[]) =>
  answers.map((answer) => spellingOf({ answer })),
);
