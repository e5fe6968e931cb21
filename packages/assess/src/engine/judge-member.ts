import type { ProbeSettings } from "../node/transformers/linear-probe.ts";
import type { Readout } from "./judge.ts";
import type { JudgeOption, MemberSpec } from "./member.ts";

/** The settings of a linear probe on the local judge's states. */
export interface FrozenDecoderSettings extends ProbeSettings {
  readout: Readout;
}

/** The kind of member that learns from the local judge. Model files store this name. */
export const FROZEN_DECODER = "frozen-decoder";

/** A preset's members and, where there is a judge, those that it adds, whose settings are by name. */
export function withJudge<Spec extends MemberSpec>(
  members: readonly Spec[],
  { judge }: JudgeOption,
  added: Readonly<Record<string, FrozenDecoderSettings>>,
): readonly (Spec | MemberSpec)[] {
  const own = Object.entries(judge ? added : {});
  return [...members, ...own.map(([name, settings]) => ({ name, kind: FROZEN_DECODER, settings }))];
}
