import type { ProbeSettings } from "../node/transformers/linear-probe.ts";
import type { Readout } from "./judge.ts";
import type { JudgeOption, MemberSpec } from "./member.ts";

/** The settings of a linear probe on the local judge's states. */
export interface FrozenDecoderSettings extends Required<ProbeSettings> {
  readout: Readout;
}

/** The kind of member that learns from the local judge. Model files store this name. */
export const FROZEN_DECODER = "frozen-decoder";

/** A preset's members and, where there is a judge, the one that it adds. */
export function withJudge<Spec extends MemberSpec>(
  members: readonly Spec[],
  { judge }: JudgeOption,
  settings: FrozenDecoderSettings,
): readonly (Spec | MemberSpec)[] {
  return judge ? [...members, { name: "judge", kind: FROZEN_DECODER, settings }] : members;
}
