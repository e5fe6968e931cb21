import type { TunedSettings } from "./preset.ts";

/** The narrowest of the paper's backbones. */
const PAPER_WIDTH = 768;
/** The highest rate for an encoder's layers, at a width of 384. It falls as the width grows. */
const HIGHEST = { rate: 2e-4, width: 384 } as const;
/** A head starts from nothing, and only a long run gets it anywhere at the layers' rate. */
const HEAD_RATE = 1e-3;

/**
 * What must change in a recipe for it to learn in `epochs`, on an encoder of this width. A decoder's
 * adapters keep their rate.
 */
export function ratesFor(
  recipe: TunedSettings,
  epochs: number | undefined,
  { width, decoder }: { width: number; decoder: boolean },
): Partial<TunedSettings> {
  const shortening = Math.max(1, epochs && recipe.epochs ? recipe.epochs / epochs : 1);
  if (decoder) return shortening > 1 ? { headLearningRate: HEAD_RATE } : {};
  const highest = HIGHEST.rate * Math.min(1, HIGHEST.width / width);
  const narrow = width < PAPER_WIDTH;
  const raised = narrow ? highest : (recipe.learningRate ?? highest) * Math.sqrt(shortening);
  const learningRate = Number(Math.min(raised, highest).toPrecision(2));
  if (!narrow && shortening === 1) return { learningRate };
  // Nor is there time to unlearn GeM's offset, which the dropout turns into noise.
  const normalized = recipe.pooling === "gem" && { normalize: true };
  return { learningRate, headLearningRate: HEAD_RATE, ...normalized };
}
