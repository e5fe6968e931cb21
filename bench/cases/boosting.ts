import {
  createRandom,
  type DenseMatrix,
  type Random,
  randomNormal,
  range,
  softmax,
} from "@chalkmark/internal";
import { type BoostingOptions, fitBoosting, predict } from "@chalkmark/learners";
import { logLoss } from "@chalkmark/metrics-sra";
import type { Case, Settings, Verdict } from "../harness/case.ts";

const ROWS = 2476;
const CLASSES = 9;

interface Split {
  features: DenseMatrix;
  labels: number[];
}

interface Input {
  train: Split;
  test: Split;
  options: BoostingOptions;
}

/**
 * Synthetic rows shaped like the identity stacker's: six members' probabilities, whose errors are
 * correlated; 128 n-grams as counts and as TF-IDF; and 31 counts and ratios.
 */
function stackerRows(rows: number, random: Random): Split {
  const labels = range(rows).map((row) => row % CLASSES);
  const values = labels.flatMap((gold) => {
    const shared = range(CLASSES).map((label) => randomNormal(random) + (label === gold ? 3 : 0));
    const members = range(6).flatMap(() =>
      softmax(shared.map((logit) => 2 * logit + 2 * randomNormal(random))),
    );
    const counts = range(128).map((gram) =>
      Math.floor(
        Math.log(1 - random()) /
          Math.log((gram % CLASSES === gold ? 1.3 : 1) * 0.6 * (gram + 1) ** -0.4),
      ),
    );
    const length = Math.hypot(...counts) || 1;
    const style = range(31).map((at) => {
      const value = Math.exp(randomNormal(random) + (at % CLASSES === gold ? 0.3 : 0));
      return at < 20 ? Math.round(3 * value) : value;
    });
    return [...members, ...counts, ...counts.map((count) => count / length), ...style];
  });
  return { features: { rows, columns: 341, values: new Float32Array(values) }, labels };
}

function against(name: string, options: BoostingOptions, target?: number): Case<Input, number[][]> {
  return {
    title: (input: Input): string =>
      `Boosting on 2,476 × 341, nine classes: ${options.growth}, ${input.options.rounds} rounds`,
    prepare({ quick }: Settings): Input {
      const random = createRandom(1);
      const [train, test] = [ROWS, 2 * ROWS].map((rows) => stackerRows(rows, random));
      return { train, test, options: quick ? { ...options, rounds: 20 } : options };
    },
    run: ({ train, test, options: settings }: Input, { threads }: Settings): number[][] =>
      predict(fitBoosting(train.features, train.labels, { ...settings, threads }), test.features),
    peers: [
      {
        name,
        python: ["boosting.py", name],
        target,
        agree(ours: number[][], theirs: number[][], { test }: Input): Verdict {
          const [own, peer] = [ours, theirs].map((rows) => logLoss(test.labels, rows));
          const note = `held-out log loss ${own.toFixed(4)} against ${peer.toFixed(4)}`;
          return { ok: own <= 1.02 * peer, note };
        },
      },
    ],
  };
}

// The stackers' settings. Both sides get the same bins and rounds, and neither stops early.
const DEEP: BoostingOptions = {
  rounds: 300,
  learningRate: 0.03,
  maxDepth: 6,
  rowFraction: 0.8,
  columnFraction: 0.8,
};
const LEAFY: BoostingOptions = {
  rounds: 300,
  learningRate: 0.0125,
  maxLeaves: 33,
  minLeafRows: 76,
  rowFraction: 0.63,
  columnFraction: 0.5,
};

export default [
  against("LightGBM", { ...LEAFY, growth: "leaf-wise", maxBins: 64 }, 0.8),
  against("XGBoost", { ...DEEP, growth: "depth-wise", maxBins: 64 }),
  against("CatBoost", { ...DEEP, growth: "symmetric", maxBins: 32 }),
];
