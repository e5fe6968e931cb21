import type { Fold } from "@chalkmark/cv-splits";
import { breathe, deriveSeed, pick } from "@chalkmark/internal";
import { cached, cacheName, readCached } from "../node/cache.ts";
import { AssessError } from "./errors.ts";
import { fitMember, within } from "./fit.ts";
import type { Context, Course, MemberSpec, Probabilities } from "./member.ts";
import { byTarget, openMembers } from "./members.ts";
import { subset } from "./training.ts";

/** A share of the work, for running members and folds apart and combining them later. */
export interface Part {
  /** Names of members. All by default. */
  members?: readonly string[];
  /** Folds, counted from 1. All by default. */
  folds?: readonly number[];
}

export interface CrossValidation<Input> extends Course<Input> {
  /** Any splits of the rows: the test parts need not cover them, nor be disjoint. */
  folds: readonly Fold[];
  /** Rows without labels, which every fold's members predict too. */
  extra?: readonly Input[];
  /** Fit only these; the others are read from the context's folder, or `UnfinishedError` tells. */
  only?: Part;
}

/** One fold's probabilities, as [target][member][row][class]. */
export interface FoldPredictions {
  /** Rows in the order of the fold's `test`. */
  heldOut: Probabilities[][];
  extra: Probabilities[][];
}

/** The part that was asked for is done and stored, and other parts are still to run. */
export class UnfinishedError extends AssessError {
  override readonly name: string = "UnfinishedError";
  readonly missing: readonly { member: string; fold: number }[];

  constructor(missing: readonly { member: string; fold: number }[]) {
    const names = missing.map(({ member, fold }) => `${member} (fold ${fold})`);
    super("unfinished", `Still to run: ${names.join(", ")}.`);
    this.missing = missing;
  }
}

/** Fits each member on each fold and predicts the rows held out. Resumes by member and fold. */
export async function crossValidate<Input>(
  job: CrossValidation<Input>,
  context: Context,
): Promise<FoldPredictions[]> {
  const results: Probabilities[][][] = job.folds.map(() => []); // [fold][member][target]
  const missing: { member: string; fold: number }[] = [];
  const total = job.members.length * job.folds.length;
  let done = 0;
  for (const spec of job.members) {
    for (const [index, byMember] of results.entries()) {
      context.onProgress?.({ stage: "Cross-validating", done: done++, total });
      const predictions = await predictFold(job, spec, index, context);
      if (predictions) byMember.push(predictions);
      else missing.push({ member: spec.name, fold: index + 1 });
    }
  }
  context.onProgress?.({ stage: "Cross-validating", done, total });
  if (missing.length > 0) throw new UnfinishedError(missing);
  return results.map((byMember, index) => {
    const rows = (start: number, end?: number): Probabilities[][] =>
      byTarget(byMember).map((members) => members.map((all) => all.slice(start, end)));
    const heldOut = job.folds[index].test.length;
    return { heldOut: rows(0, heldOut), extra: rows(heldOut) };
  });
}

async function predictFold<Input>(
  { kinds, training: all, folds, extra = [], only }: CrossValidation<Input>,
  spec: MemberSpec,
  index: number,
  outer: Context,
): Promise<Probabilities[] | undefined> {
  await breathe(outer.signal);
  const training = subset(all, folds[index].train);
  const inputs = [...pick(all.inputs, folds[index].test), ...extra];
  const label = `${spec.name}, fold ${index + 1}`;
  const context: Context = { ...within(label, outer), seed: deriveSeed(outer.seed, index) };
  const work = async (): Promise<Probabilities[]> => {
    const fitted = await fitMember(kinds, spec, training, context, false);
    const opened = await openMembers(kinds, [fitted], context);
    return (await opened.predict(inputs, context).finally(opened.close)).map(([own]) => own);
  };
  if (context.folder === undefined) return work();
  const name = cacheName(label, [spec.kind, spec.settings, context.seed, training, inputs]);
  const wanted =
    (only?.members?.includes(spec.name) ?? true) && (only?.folds?.includes(index + 1) ?? true);
  return wanted ? cached(context.folder, name, work) : readCached(context.folder, name);
}
