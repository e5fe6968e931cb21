import { sum } from "@chalkmark/internal";
import type { Context, MemberSpec, Training } from "../engine/member.ts";
import type { TutorInput } from "./input.ts";
import { isFineTuned, type TunedSettings } from "./presets/preset.ts";

/** How often each fine-tuned member will be fitted, and on what share of the rows. */
export interface Workload {
  fits: number;
  share: number;
}

/**
 * Tells what fine-tuning will cost, before any weights are fetched. A member that this machine
 * cannot train therefore fails here, and not hours into the run.
 */
export async function announceCost(
  members: readonly MemberSpec[],
  training: Training<TutorInput>,
  { fits, share }: Workload,
  context: Context,
): Promise<void> {
  const tuned = members.filter(isFineTuned);
  if (tuned.length === 0) return;
  const { toText } = await import("./members/templates.ts");
  const { fineTunedMember } = await import("../transformers/fine-tuned.ts");
  const member = fineTunedMember<TutorInput, TunedSettings>(toText);
  const seconds: number[] = [];
  const bytes: number[] = [];
  for (const { name, settings } of tuned) {
    const estimate = await member.estimate(training, settings, context);
    seconds.push(estimate.seconds * share * fits);
    bytes.push(estimate.memoryBytes);
    const cost = describe(estimate.seconds * share * fits, estimate.memoryBytes);
    context.onNotice?.(`Estimate for ${name} on the ${estimate.device} device: ${cost}.`);
  }
  if (tuned.length > 1) {
    context.onNotice?.(`Estimate for all: ${describe(sum(seconds), Math.max(...bytes))}.`);
  }
}

function describe(seconds: number, bytes: number): string {
  const time =
    seconds < 2 * 3600 ? `${Math.ceil(seconds / 60)} min` : `${Math.round(seconds / 3600)} hours`;
  return `about ${time} if every epoch runs, and ${(bytes / 1e9).toFixed(1)} GB of memory`;
}
