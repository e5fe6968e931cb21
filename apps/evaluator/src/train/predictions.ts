import { type Cell, writeTable } from "@chalkmark/corpora";

export interface Predictions {
  labels: readonly string[];
  gold: readonly string[];
  predicted: readonly string[];
  probabilities: readonly (readonly number[])[];
}

/** Writes predictions as `score` and `compare` read them, after columns that tell the rows apart. */
export async function writePredictions(
  path: string,
  { labels, gold, predicted, probabilities }: Predictions,
  first: Record<string, readonly Cell[]>,
): Promise<void> {
  const named = Object.entries({ ...first, label: gold, predicted });
  await writeTable(path, {
    columns: [...named.map(([name]) => name), ...labels.map((label) => `p_${label}`)],
    rows: probabilities.map((shares, row) => [
      ...named.map(([, cells]) => cells[row]),
      ...shares.map((share) => Number(share.toPrecision(6))),
    ]),
  });
}
