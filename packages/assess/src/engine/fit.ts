import { breathe, type Progress } from "@chalkmark/internal";
import { cached, cacheName } from "../node/cache.ts";
import { announceCost } from "./cost.ts";
import type {
  Context,
  FittedMember,
  MemberKinds,
  MemberSpec,
  Training,
  TrainingPlan,
} from "./member.ts";
import { memberOf } from "./members.ts";
import { subset } from "./training.ts";

/** Fits one member. With `keep`, the context's folder holds the fit for a later run to read. */
export async function fitMember<Input, Spec extends MemberSpec>(
  kinds: MemberKinds<Input>,
  spec: Spec,
  training: Training<Input>,
  context: Context,
  keep = true,
): Promise<Spec & FittedMember> {
  if ("state" in spec) return spec as Spec & FittedMember;
  await breathe(context.signal);
  const member = await memberOf(kinds, spec);
  const fit = async (): Promise<unknown> =>
    (await member.fit(training, spec.settings, context)) ?? null;
  if (!keep || context.folder === undefined) return { ...spec, state: await fit() };
  const name = cacheName(spec.name, [spec.kind, spec.settings, context.seed, training]);
  return { ...spec, state: await cached(context.folder, name, fit) };
}

/** The plan with its costly members fitted, once and for all, on some of the rows. */
export async function fitCostly<Input, Spec extends MemberSpec>(
  plan: TrainingPlan<Input, Spec>,
  rows: readonly number[],
  context: Context,
): Promise<TrainingPlan<Input, Spec>> {
  const training = subset(plan.training, rows);
  await announceCost({ ...plan, training }, 1, context);
  const members: Spec[] = [];
  for (const spec of plan.members) {
    const own = within(spec.name, context);
    members.push(spec.costly ? await fitMember(plan.kinds, spec, training, own) : spec);
  }
  return { ...plan, members };
}

/** The members as a model file stores them. */
export async function fitAll<Input>(
  { kinds, members, training }: TrainingPlan<Input>,
  context: Context,
): Promise<FittedMember[]> {
  const fitted: FittedMember[] = [];
  const report = (): void =>
    context.onProgress?.({ stage: "Training", done: fitted.length, total: members.length });
  for (const spec of members) {
    report();
    fitted.push(await fitMember(kinds, spec, training, context));
  }
  report();
  return fitted;
}

/** The context of one part of a job, whose progress bears that part's name. */
export function within(part: string, context: Context): Context {
  const onProgress = (progress: Progress): void =>
    context.onProgress?.({ ...progress, stage: `${part}: ${progress.stage}` });
  return { ...context, onProgress };
}
