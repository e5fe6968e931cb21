import { type Fold, findLeaks, stratifiedGroupKFold } from "@chalkmark/cv-splits";
import { createRandom, indicesByKey, mean } from "@chalkmark/internal";
import type { Case, Settings, Verdict } from "../harness/case.ts";
import { skewedLabels } from "../harness/labels.ts";

interface Input {
  labels: Int32Array;
  groups: Int32Array;
}

/** scikit-learn's criterion: the standard deviation over folds of each class's share, averaged. */
function imbalance(tests: readonly number[][], labels: Int32Array): number {
  const spreads = [...indicesByKey(labels)].map(([label, { length }]) => {
    const shares = tests.map((rows) => rows.filter((row) => labels[row] === label).length / length);
    return Math.sqrt(mean(shares.map((share) => (share - 1 / tests.length) ** 2)));
  });
  return mean(spreads);
}

const bench: Case<Input, Fold[], number[][]> = {
  title: ({ groups }: Input): string =>
    `Stratified group folds, ${groups.length.toLocaleString("en")} rows in ${new Set(groups).size.toLocaleString("en")} groups`,
  prepare({ quick }: Settings): Input {
    const random = createRandom(1);
    const count = quick ? 500 : 10_000;
    const labels = skewedLabels(10 * count, random);
    return {
      labels,
      groups: labels.map((_, row) => (row < count ? row : Math.floor(random() * count))),
    };
  },
  run: (input: Input): Fold[] => stratifiedGroupKFold({ ...input, folds: 5 }),
  peers: [
    {
      name: "scikit-learn",
      python: ["group_folds.py"],
      target: 0.1,
      agree(folds: Fold[], theirTests: number[][], { labels, groups }: Input): Verdict {
        const ours = imbalance(
          folds.map(({ test }) => test),
          labels,
        );
        const theirs = imbalance(theirTests, labels);
        return {
          ok: ours <= theirs + 1e-12 && findLeaks(folds, { groups }).length === 0,
          note: `imbalance ${ours.toExponential(1)} against ${theirs.toExponential(1)}`,
        };
      },
    },
  ],
};

export default bench;
