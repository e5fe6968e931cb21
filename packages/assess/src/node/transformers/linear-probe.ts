import { breathe, type DenseMatrix, pick, range } from "@chalkmark/internal";
import { fitLogistic, type LinearModel, predict } from "@chalkmark/learners";
import type { Context, Probabilities, Target } from "../../engine/member.ts";

export interface ProbeSettings {
  /** The inverse strength of the regression's penalty. Default 0.01. */
  c?: number;
  /** Default `none`. */
  classWeights?: "none" | "balanced";
}

/** What brings each column to mean 0 and variance 1. */
interface Scaling {
  means: Float32Array;
  deviations: Float32Array;
}

/** A logistic regression for each target, on a frozen model's standardised states. */
export interface LinearProbe extends Scaling {
  models: LinearModel[];
}

const DEFAULT_C = 0.01;

export async function fitProbe(
  vectors: readonly Float32Array[],
  targets: readonly Target[],
  { c = DEFAULT_C, classWeights }: ProbeSettings,
  { signal, seed }: Pick<Context, "signal" | "seed">,
): Promise<LinearProbe> {
  const scaling = measure(vectors);
  const models: LinearModel[] = [];
  for (const { labels, classes } of targets) {
    await breathe(signal);
    const rows = range(classes.length).filter((row) => classes[row] >= 0);
    models.push(
      fitLogistic(standardise(pick(vectors, rows), scaling), pick(classes, rows), {
        classes: labels.length,
        c,
        classWeights: classWeights === "balanced" ? "balanced" : undefined,
        seed,
      }),
    );
  }
  return { ...scaling, models };
}

export function applyProbe(probe: LinearProbe, vectors: readonly Float32Array[]): Probabilities[] {
  const features = standardise(vectors, probe);
  return probe.models.map((model) => predict(model, features));
}

function measure(vectors: readonly Float32Array[]): Scaling {
  const columns = vectors[0]?.length ?? 0;
  const averageOf = (term: (value: number, column: number) => number): Float64Array => {
    const totals = new Float64Array(columns);
    for (const vector of vectors) {
      for (let column = 0; column < columns; column++)
        totals[column] += term(vector[column], column);
    }
    return totals.map((total) => total / vectors.length);
  };
  const means = averageOf((value) => value);
  const variances = averageOf((value, column) => (value - means[column]) ** 2);
  return {
    means: Float32Array.from(means),
    deviations: Float32Array.from(variances, (variance) => Math.sqrt(variance) || 1),
  };
}

function standardise(
  vectors: readonly Float32Array[],
  { means, deviations }: Scaling,
): DenseMatrix {
  const columns = means.length;
  const values = new Float32Array(vectors.length * columns);
  for (const [row, vector] of vectors.entries()) {
    for (let column = 0; column < columns; column++) {
      values[row * columns + column] = (vector[column] - means[column]) / deviations[column];
    }
  }
  return { rows: vectors.length, columns, values };
}
