import { mean } from "@chalkmark/internal";

/** The mean and the population variance of each column, for standardising features. */
export function columnMoments(rows: readonly ArrayLike<number>[]): {
  means: number[];
  variances: number[];
} {
  const means = Array.from(rows[0], (_, column) => mean(rows.map((row) => row[column])));
  const variances = means.map((centre, column) =>
    mean(rows.map((row) => (row[column] - centre) ** 2)),
  );
  return { means, variances };
}
