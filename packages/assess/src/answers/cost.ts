import type { Context, Training } from "../engine/member.ts";
import type { FineTunedSettings } from "../transformers/fine-tuned.ts";
import type { AnswerInput } from "./input.ts";
import type { AnswerMember } from "./presets.ts";

/** Tells what fine-tuning will take, before any weights are fetched. */
export async function announceCost(
  members: readonly AnswerMember[],
  training: Training<AnswerInput>,
  context: Context,
): Promise<void> {
  if (!context.onNotice) return;
  for (const { name, settings } of members.filter(({ kind }) => kind === "fine-tuned")) {
    const { fineTunedPairMember } = await import("./members/entailment.ts");
    const { device, seconds, memoryBytes } = await fineTunedPairMember.estimate(
      training,
      settings as FineTunedSettings,
      context,
    );
    const cost = `about ${Math.ceil(seconds / 60)} min and ${(memoryBytes / 1e9).toFixed(1)} GB of memory`;
    context.onNotice(`Estimate for ${name} on the ${device} device: ${cost}.`);
  }
}
