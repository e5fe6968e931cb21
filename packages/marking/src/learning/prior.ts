import { logit } from "./process.ts";
import type { Settings } from "./settings.ts";

/** What is believed of an answer before any teacher's mark. */
export type Prior =
  /** From a grader: the chances that it is right, and that it is at least partly right. */
  | { right: number; partly: number; isGuess?: boolean }
  /** From a scheme: the chance of each share of the maximum. */
  | { chances: readonly (readonly [share: number, chance: number])[] };

/** The prior log-odds that an answer earns at least `share` of the maximum. */
export function priorOdds(prior: Prior, share: number, { trust, generosity }: Settings): number {
  if ("chances" in prior) {
    const reach = prior.chances.filter(([earned]) => earned >= share - 1e-9);
    return logit(reach.reduce((sum, [, chance]) => sum + chance, 0));
  }
  const ease = 1 - share;
  const chance = prior.right + (prior.partly - prior.right) * Math.min(1, 2 * ease);
  return trust * logit(chance) + generosity * ease * (ease > 0.5 ? 2 * ease : 1);
}
