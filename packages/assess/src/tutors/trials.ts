import { mean, pick } from "@chalkmark/internal";
import { crossValidate, joinFolds, type Part } from "../engine/cross-validate.ts";
import type { Context, FittedMember, MemberSpec, Probabilities } from "../engine/member.ts";
import { byTarget, fitMember, openMembers } from "../engine/members.ts";
import { subset } from "../engine/training.ts";
import { type Trial, toTrials } from "./cross-fit.ts";
import type { Evidence } from "./head.ts";
import { KINDS } from "./members/kinds.ts";
import { foldsOf, type TutorRows } from "./rows.ts";

export type Unlabelled = Omit<Evidence, "members">;

/** What members made of rows that they were not trained on. */
export interface Trials {
  trials: Trial[];
  /** By target, then by fold. */
  unlabelled: Evidence[][];
  /** Members that are too costly to fit again on all the rows. */
  kept: FittedMember[];
}

export const FOLDS = 5;

/** Trains every member once for each fold. */
export async function foldTrials(
  rows: TutorRows,
  members: readonly MemberSpec[],
  unlabelled: Unlabelled,
  context: Context & { folds?: number; only?: Part },
): Promise<Trials> {
  const { training } = rows;
  const folds = foldsOf(training, context.folds ?? FOLDS, context.seed);
  const predictions = await crossValidate(
    { kinds: KINDS, members, training, folds, extra: unlabelled.inputs, only: context.only },
    context,
  );
  const joined = joinFolds(folds, predictions);
  const foldOfRow = folds.flatMap(({ test }, fold) => test.map(() => fold));
  return {
    trials: toTrials(rows, joined.rows, foldOfRow, joined.probabilities),
    unlabelled: training.targets.map((_, target) =>
      predictions.map(({ extra }) => ({ ...unlabelled, members: extra[target] })),
    ),
    kept: [],
  };
}

/** Trains every member once, without one fold. That fold is split again, to score the combiner. */
export async function holdOutTrials(
  rows: TutorRows,
  members: readonly MemberSpec[],
  unlabelled: Unlabelled,
  context: Context,
): Promise<Trials> {
  const [{ train, test }] = foldsOf(rows.training, FOLDS, context.seed);
  const parts = foldsOf(subset(rows.training, test), FOLDS, context.seed);
  const held = parts.flatMap((part) => pick(test, part.test));
  const inputs = [...pick(rows.training.inputs, held), ...unlabelled.inputs];
  const kept: FittedMember[] = [];
  const byMember: Probabilities[][] = [];
  for (const spec of members) {
    const fitted = await fitMember(KINDS, spec, subset(rows.training, train), context);
    if (spec.costly) kept.push(fitted);
    const opened = await openMembers(KINDS, [fitted], context);
    try {
      byMember.push((await opened.predict(inputs, context)).map(([only]) => only));
    } finally {
      await opened.close();
    }
  }
  const probabilities = byTarget(byMember);
  const foldOfRow = parts.flatMap((part, fold) => part.test.map(() => fold));
  return {
    trials: toTrials(rows, held, foldOfRow, probabilities),
    unlabelled: probabilities.map((all) => {
      const evidence = { ...unlabelled, members: all.map((member) => member.slice(held.length)) };
      return parts.map(() => evidence);
    }),
    kept,
  };
}

/** The members' probabilities, averaged over the folds. */
export function meanOverFolds(folds: readonly Evidence[]): Evidence {
  const members = folds[0].members.map((rows, member) =>
    rows.map((classes, row) =>
      classes.map((_, label) => mean(folds.map((fold) => fold.members[member][row][label]))),
    ),
  );
  return { ...folds[0], members };
}
