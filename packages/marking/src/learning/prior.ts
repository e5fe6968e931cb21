import { logit } from "./gaussian-process.ts";
import type { Settings } from "./settings.ts";

/** From a grader: the chances that an answer is right, and that it is at least partly right. */
type Graded = { right: number; partly: number; isGuess?: boolean };
/** From a scheme: the chance of each share of the maximum. */
type Summed = { chances: readonly (readonly [share: number, chance: number])[] };

/** What is believed of an answer before any teacher's mark. */
export type Prior = (Graded | Summed) & {
  /** How much better a judge thinks of it than the words do, in log-odds. */
  judgeLead?: number;
};

/** The log-odds of the words, moved towards the judge's if there is one. */
export function withJudge(
  words: number,
  judgeLead: number | undefined,
  settings: Settings,
): number {
  return judgeLead === undefined
    ? words
    : settings.judgeScale * (words + settings.judgeShare * judgeLead);
}

/** The prior log-odds that an answer earns at least `share` of the maximum. */
export function priorOdds(prior: Prior, share: number, settings: Settings): number {
  if ("chances" in prior) {
    const reach = prior.chances.filter(([earned]) => earned >= share - 1e-9);
    return logit(reach.reduce((sum, [, chance]) => sum + chance, 0));
  }
  const ease = 1 - share;
  const words = logit(prior.right + (prior.partly - prior.right) * Math.min(1, 2 * ease));
  return (
    settings.priorWeight * withJudge(words, prior.judgeLead, settings) +
    settings.partMarkBias * ease * (ease > 0.5 ? 2 * ease : 1)
  );
}
