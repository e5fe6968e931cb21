import { breathe, type JobOptions } from "@chalkmark/internal";
import { cached, cacheName } from "./cache.ts";
import { AssessError } from "./errors.ts";
import type {
  Context,
  FittedMember,
  Member,
  MemberKinds,
  MemberSpec,
  Predictor,
  Probabilities,
  Training,
} from "./member.ts";

/** Several opened members that predict together. */
export interface Committee<Input> {
  /** Probabilities by target, then by member: what a combiner takes for each target. */
  predict(inputs: readonly Input[], job?: JobOptions): Promise<Probabilities[][]>;
  close(): Promise<void>;
}

export async function memberOf<Input>(
  kinds: MemberKinds<Input>,
  { kind }: MemberSpec,
): Promise<Member<Input>> {
  const load = kinds.get(kind);
  if (load) return load();
  throw new AssessError(
    "newer-format",
    `The model has a member of kind "${kind}", which this release lacks. Upgrade Chalkmark.`,
  );
}

/** Fits one member, or reads it back where the context's folder holds the same fit. */
export async function fitMember<Input>(
  kinds: MemberKinds<Input>,
  spec: MemberSpec,
  training: Training<Input>,
  context: Context,
): Promise<FittedMember> {
  await breathe(context.signal);
  const member = await memberOf(kinds, spec);
  const fit = (): Promise<unknown> => member.fit(training, spec.settings, context);
  if (context.folder === undefined) return { ...spec, state: await fit() };
  const name = cacheName(spec.name, [spec.kind, spec.settings, context.seed, training]);
  return { ...spec, state: await cached(context.folder, name, fit) };
}

export async function openMembers<Input>(
  kinds: MemberKinds<Input>,
  members: readonly FittedMember[],
  context: Context,
): Promise<Committee<Input>> {
  const predictors: Predictor<Input>[] = [];
  for (const fitted of members) {
    const member = await memberOf(kinds, fitted);
    predictors.push(await member.open(fitted.state, fitted.settings, context));
  }
  return {
    async predict(inputs: readonly Input[], job?: JobOptions): Promise<Probabilities[][]> {
      const byMember: Probabilities[][] = [];
      for (const predictor of predictors) byMember.push(await predictor.predict(inputs, job));
      return byTarget(byMember);
    },
    async close(): Promise<void> {
      for (const predictor of predictors) await predictor.close?.();
    },
  };
}

/** Turns [member][target] into [target][member]. */
export function byTarget(byMember: readonly Probabilities[][]): Probabilities[][] {
  return byMember[0].map((_, target) => byMember.map((targets) => targets[target]));
}
