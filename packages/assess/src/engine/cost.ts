import { sum } from "@chalkmark/internal";
import type { Context, Cost, MemberSpec, TrainingPlan } from "./member.ts";
import { memberOf } from "./members.ts";

/**
 * Tells what fine-tuning will cost, before any weights are fetched. A member that this machine
 * cannot train therefore fails here, and not hours into the run. `passes` is how many fits on all
 * the rows the work amounts to, and `metaSeconds` what the meta-models will add.
 */
export async function announceCost<Input>(
  { kinds, members, training }: TrainingPlan<Input>,
  passes: number | ((spec: MemberSpec) => number),
  context: Context,
  metaSeconds: number = 0,
): Promise<void> {
  const costs: Cost[] = [];
  for (const spec of members.filter(({ costly }) => costly)) {
    const estimate = await (await memberOf(kinds, spec)).estimate?.(
      training,
      spec.settings,
      context,
    );
    if (!estimate) continue;
    const fits = typeof passes === "number" ? passes : passes(spec);
    const cost = { seconds: estimate.seconds * fits, memoryBytes: estimate.memoryBytes };
    costs.push(cost);
    context.onNotice?.(
      `Estimate for ${spec.name} on the ${estimate.device} device: ${describe(cost)}.`,
    );
  }
  if (metaSeconds > 0) {
    context.onNotice?.(`Estimate for the meta-models: about ${timeOf(metaSeconds)} of one thread.`);
  }
  if (costs.length + Math.sign(metaSeconds) < 2) return;
  const seconds = sum(costs.map((cost) => cost.seconds)) + metaSeconds;
  const memoryBytes = Math.max(...costs.map((cost) => cost.memoryBytes));
  context.onNotice?.(`Estimate for all: ${describe({ seconds, memoryBytes })}.`);
}

function describe({ seconds, memoryBytes }: Cost): string {
  return `about ${timeOf(seconds)} if every epoch runs, and ${(memoryBytes / 1e9).toFixed(1)} GB of memory`;
}

function timeOf(seconds: number): string {
  return seconds < 2 * 3600
    ? `${Math.ceil(seconds / 60)} min`
    : `${Math.round(seconds / 3600)} hours`;
}
