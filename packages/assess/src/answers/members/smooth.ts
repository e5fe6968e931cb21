import type { Probabilities } from "../../engine/member.ts";

/** Leaves every label some chance, as a few rows cannot rule out one that they happen to lack. */
export function smooth(probabilities: Probabilities, trainingRows: number): Probabilities {
  const smoothing = 2 / (trainingRows + 2);
  return probabilities.map((row) =>
    row.map((each) => (1 - smoothing) * each + smoothing / row.length),
  );
}
