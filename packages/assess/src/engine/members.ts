import type { JobOptions } from "@chalkmark/internal";
import { AssessError } from "./errors.ts";
import type {
  Context,
  FittedMember,
  Member,
  MemberKinds,
  MemberSpec,
  OwnKinds,
  OwnPreset,
  Predictor,
  Probabilities,
} from "./member.ts";

/** A task's kinds and the caller's own. */
export function withKinds<Input>(
  kinds: MemberKinds<Input>,
  own: OwnKinds<Input>["kinds"] = {},
): MemberKinds<Input> {
  const all = new Map(kinds);
  for (const [kind, member] of Object.entries(own)) {
    if (all.has(kind)) throw new AssessError("bad-option", `The kind "${kind}" is built in.`);
    all.set(kind, async () => member);
  }
  return all;
}

/** The caller's members, after those of the preset that they add to. */
export function withMembers<Spec extends MemberSpec>(
  base: readonly Spec[],
  { members: own }: OwnPreset,
): Spec[] {
  const members = [...base, ...((own ?? []) as Spec[])];
  if (members.length > 0 && new Set(members.map(({ name }) => name)).size === members.length) {
    return members;
  }
  throw new AssessError("bad-option", "A preset needs members, each with a name of its own.");
}

/** What a model file calls its preset. */
export function presetName(preset: string | OwnPreset = "fast"): string {
  return typeof preset === "string" ? preset : (preset.name ?? "custom");
}

export async function memberOf<Input>(
  kinds: MemberKinds<Input>,
  { name, kind }: MemberSpec,
): Promise<Member<Input>> {
  const load = kinds.get(kind);
  if (load) return load();
  throw new AssessError(
    "unknown-kind",
    `The member "${name}" is of the kind "${kind}", which is not at hand. If it is your own, ` +
      `a program must pass it in \`kinds\`. Otherwise upgrade Chalkmark, and run it in Node.`,
  );
}

/** Opens a fitted member. It may be the caller's own, so the shape of what it predicts is checked. */
export async function openMember<Input>(
  kinds: MemberKinds<Input>,
  fitted: FittedMember,
  context: Context,
): Promise<Required<Predictor<Input>>> {
  const member = await memberOf(kinds, fitted);
  const predictor = await member.open(fitted.state, fitted.settings, context);
  return {
    async predict(inputs: readonly Input[], job?: JobOptions): Promise<Probabilities[]> {
      const targets = await predictor.predict(inputs, job);
      const isWhole = (rows: Probabilities): boolean =>
        rows?.length === inputs.length && rows.every((row) => row?.length > 0);
      if (targets?.[0] && targets.every(isWhole)) return targets;
      const message = `The member "${fitted.name}" must predict [target][input][label].`;
      throw new AssessError("bad-member", message);
    },
    close: async (): Promise<void> => predictor.close?.(),
  };
}

/** The predictor of a member that has one target. */
export function singleTarget<Input>(
  predict: (inputs: readonly Input[]) => Probabilities | Promise<Probabilities>,
): Predictor<Input> {
  return {
    predict: async (inputs: readonly Input[]): Promise<Probabilities[]> => [await predict(inputs)],
  };
}
