import { sum } from "@chalkmark/internal";
import type { Context, Cost, Course } from "./member.ts";
import { memberOf } from "./members.ts";

/**
 * Tells what fine-tuning will cost, before any weights are fetched. A member that this machine
 * cannot train therefore fails here, and not hours into the run. `passes` is how many fits on all
 * the rows the work amounts to.
 */
export async function announceCost<Input>(
  { kinds, members, training }: Course<Input>,
  passes: number,
  context: Context,
): Promise<void> {
  const costs: Cost[] = [];
  for (const spec of members.filter(({ costly }) => costly)) {
    const estimate = await (await memberOf(kinds, spec)).estimate?.(
      training,
      spec.settings,
      context,
    );
    if (!estimate) continue;
    const cost = { seconds: estimate.seconds * passes, memoryBytes: estimate.memoryBytes };
    costs.push(cost);
    context.onNotice?.(
      `Estimate for ${spec.name} on the ${estimate.device} device: ${describe(cost)}.`,
    );
  }
  if (costs.length < 2) return;
  const seconds = sum(costs.map((cost) => cost.seconds));
  const memoryBytes = Math.max(...costs.map((cost) => cost.memoryBytes));
  context.onNotice?.(`Estimate for all: ${describe({ seconds, memoryBytes })}.`);
}

function describe({ seconds, memoryBytes }: Cost): string {
  const time =
    seconds < 2 * 3600 ? `${Math.ceil(seconds / 60)} min` : `${Math.round(seconds / 3600)} hours`;
  return `about ${time} if every epoch runs, and ${(memoryBytes / 1e9).toFixed(1)} GB of memory`;
}
