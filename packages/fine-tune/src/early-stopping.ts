import { argmax, mean, pick, softmax } from "@chalkmark/internal";
import { logLoss, score } from "@chalkmark/metrics-sra";
import { MISSING, type Target } from "./heads.ts";
import type { EpochRecord } from "./state.ts";

type HeldOutScore = NonNullable<EpochRecord["heldOut"]>;

/** Scores logits [head][row][class] for `rows`, over the heads that have labels there. */
export function scoreHeldOut(
  targets: readonly Target[],
  rows: readonly number[],
  logits: readonly number[][][],
): HeldOutScore {
  const scores = targets.flatMap(({ codes }, head): HeldOutScore[] => {
    const labelled = [...rows.keys()].filter((at) => codes[rows[at]] !== MISSING);
    if (labelled.length === 0) return [];
    const gold = pick(codes, pick(rows, labelled));
    const probabilities = pick(logits[head], labelled).map((row) => softmax(row));
    const { macroF1 } = score(
      gold,
      probabilities.map((row) => argmax(row)),
    );
    return [{ macroF1, loss: logLoss(gold, probabilities) }];
  });
  return {
    macroF1: mean(scores.map(({ macroF1 }) => macroF1)),
    loss: mean(scores.map(({ loss }) => loss)),
  };
}

/** The epoch with the highest macro F1. Few rows often tie on that, and the lower loss then wins. */
export function bestEpoch(history: readonly EpochRecord[]): number {
  let best = 0;
  for (const [epoch, { heldOut }] of history.entries()) {
    const record = history[best].heldOut;
    if (!heldOut || !record) continue;
    if ((heldOut.macroF1 - record.macroF1 || record.loss - heldOut.loss) > 0) best = epoch;
  }
  return best;
}

/** Whether macro F1 has not risen for `patience` epochs. */
export function isOutOfPatience(history: readonly EpochRecord[], patience: number): boolean {
  const lastRise = argmax(history.map(({ heldOut }) => heldOut?.macroF1 ?? 0));
  return history.length - 1 - lastRise >= patience;
}
