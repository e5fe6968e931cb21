export interface Prediction {
  label: string;
  /** The calibrated probability of `label`. */
  confidence: number;
  probabilities: Record<string, number>;
}

export function toPrediction(
  labels: readonly string[],
  chances: readonly number[],
  chosen: number,
): Prediction {
  return {
    label: labels[chosen],
    confidence: chances[chosen],
    probabilities: byLabel(labels, chances),
  };
}

export function byLabel(
  labels: readonly string[],
  chances: readonly number[],
): Record<string, number> {
  return Object.fromEntries(labels.map((label, at) => [label, chances[at]]));
}
