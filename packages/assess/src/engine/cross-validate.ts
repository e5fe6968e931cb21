import type { Fold } from "@chalkmark/cv-splits";
import { argmax, breathe, deriveSeed, pick } from "@chalkmark/internal";
import { score } from "@chalkmark/metrics-sra";
import { cached, cacheName, readCached } from "../node/cache.ts";
import { AssessError } from "./errors.ts";
import { fitMember, within } from "./fit.ts";
import type { Context, MemberSpec, Probabilities, TrainingPlan } from "./member.ts";
import { memberOf, openMember } from "./members.ts";
import { subset } from "./training.ts";

/** A share of the work, for running members and folds apart and combining them later. */
export interface Part {
  /** Names of members. All by default. */
  members?: readonly string[];
  /** Folds, counted from 1. All by default. */
  folds?: readonly number[];
}

export interface CrossValidation<Input> extends TrainingPlan<Input> {
  /** Any splits of the rows: the test parts need not cover them, nor be disjoint. */
  folds: readonly Fold[];
  /** Rows without labels, which every fold's members predict too. */
  extra?: readonly Input[];
  /** Fit only these; the others are read from the context's folder, or `UnfinishedError` tells. */
  only?: Part;
  /** Has members predict the held-out rows after every epoch, for `hindsight`. */
  watch?: boolean;
}

/** One fold's probabilities, as [target][member][row][class]. */
export interface FoldPredictions {
  /** Rows in the order of the fold's `test`. */
  heldOut: Probabilities[][];
  /** The same from the epoch that scores best on those very rows, which flatters a member. */
  hindsight: Probabilities[][];
  extra: Probabilities[][];
}

/** One member's share of a fold, by target: held-out rows and then extra ones, and each epoch's held-out rows. */
interface Predicted {
  final: Probabilities[];
  epochs: Probabilities[][];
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
  const results: Predicted[][] = job.folds.map(() => []); // [fold][member]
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
    const { test } = job.folds[index];
    const part = (start: number, end?: number): Probabilities[][] =>
      byMember[0].final.map((_, target) =>
        byMember.map(({ final }) => final[target].slice(start, end)),
      );
    const heldOut = part(0, test.length);
    const hindsight = heldOut.map((members, target) =>
      members.map((final, member) => {
        const epochs = byMember[member].epochs.map((epoch) => epoch[target]);
        return bestOf([final, ...epochs], pick(job.training.targets[target].classes, test));
      }),
    );
    return { heldOut, hindsight, extra: part(test.length) };
  });
}

/** The members and folds that the context's folder does not hold yet. */
export async function stillToRun<Input>(
  job: CrossValidation<Input>,
  context: Context,
): Promise<UnfinishedError["missing"]> {
  const missing: { member: string; fold: number }[] = [];
  for (const spec of job.members) {
    for (const index of job.folds.keys()) {
      const stored =
        context.folder !== undefined &&
        (await predictFold({ ...job, only: { members: [] } }, spec, index, context));
      if (!stored) missing.push({ member: spec.name, fold: index + 1 });
    }
  }
  return missing;
}

export function isWanted(only: Part | undefined, member: string, fold: number): boolean {
  return (only?.members?.includes(member) ?? true) && (only?.folds?.includes(fold) ?? true);
}

/** The first of the candidates with the highest macro F1. */
function bestOf(candidates: readonly Probabilities[], classes: readonly number[]): Probabilities {
  const rows = [...classes.keys()].filter((row) => classes[row] >= 0);
  if (candidates.length === 1 || rows.length === 0) return candidates[0];
  const scores = candidates.map(
    (candidate) => score(pick(classes, rows), pick(candidate, rows).map(argmax)).macroF1,
  );
  return candidates[argmax(scores)];
}

async function predictFold<Input>(
  { kinds, training: all, folds, extra = [], only, watch }: CrossValidation<Input>,
  spec: MemberSpec,
  index: number,
  outer: Context,
): Promise<Predicted | undefined> {
  await breathe(outer.signal);
  const heldOut = pick(all.inputs, folds[index].test);
  const training = { ...subset(all, folds[index].train), ...(watch && { watched: heldOut }) };
  const inputs = [...heldOut, ...extra];
  const label = `${spec.name}, fold ${index + 1}`;
  const context: Context = { ...within(label, outer), seed: deriveSeed(outer.seed, index) };
  const work = async (): Promise<Predicted> => {
    const fitted = await fitMember(kinds, spec, training, context, false);
    const opened = await openMember(kinds, fitted, context);
    const final = await opened.predict(inputs, context).finally(opened.close);
    const epochs = (await memberOf(kinds, spec)).byEpoch?.(fitted.state) ?? [];
    return { final, epochs };
  };
  if (context.folder === undefined) return work();
  const name = cacheName(label, [
    "by epoch",
    spec.kind,
    spec.settings,
    context.seed,
    training,
    inputs,
  ]);
  const wanted = isWanted(only, spec.name, index + 1);
  return wanted ? cached(context.folder, name, work) : readCached(context.folder, name);
}
