import { tpeSearch } from "@chalkmark/ensemble-optimize";
import { createRandom, randomNormal, range, softmax } from "@chalkmark/internal";
import type { Case, Settings, Verdict } from "../harness/case.ts";

const ROWS = 2476;
const CLASSES = 3;
const MEMBERS = 4;

interface Input {
  /** [row, class, member] */
  probabilities: Float64Array;
  labels: Int32Array;
  trials: number;
  seeds: number;
}

/** Macro F1 under a weight for each class and member. */
function macroF1(weights: number[], { probabilities, labels }: Input): number {
  const hits = new Int32Array(CLASSES);
  const mentions = new Int32Array(CLASSES);
  for (let row = 0, at = 0; row < ROWS; row++) {
    let best = 0;
    for (let label = 0, top = -1; label < CLASSES; label++) {
      let score = 0;
      for (let member = 0; member < MEMBERS; member++)
        score += weights[label * MEMBERS + member] * probabilities[at++];
      if (score > top) {
        top = score;
        best = label;
      }
    }
    mentions[best]++;
    mentions[labels[row]]++;
    if (best === labels[row]) hits[best]++;
  }
  return hits.reduce((total, count, label) => total + (2 * count) / mentions[label], 0) / CLASSES;
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

const bench: Case<Input, number[]> = {
  title: ({ trials, seeds }: Input): string =>
    `${trials.toLocaleString("en")} TPE trials on 12 ensemble weights, ${seeds} seeds`,
  // Synthetic members with uneven classes; each is better at one class than at the others.
  prepare({ quick }: Settings): Input {
    const random = createRandom(1);
    const priors = [0.55, 0.15, 0.3];
    const labels = new Int32Array(ROWS).map((_, row) =>
      row % 20 < 11 ? 0 : row % 20 < 14 ? 1 : 2,
    );
    const cells = Array.from(labels).flatMap((gold) => {
      const shared = priors.map((prior) => Math.log(prior) + 0.7 * randomNormal(random));
      const members = range(MEMBERS).map((member) =>
        softmax(
          shared.map((logit, label) => {
            const skill = (member === label ? 1.4 : 0.7) - 0.1 * member;
            return logit + 0.7 * randomNormal(random) + (label === gold ? skill : 0);
          }),
        ),
      );
      return range(CLASSES).flatMap((label) => members.map((row) => row[label]));
    });
    return {
      probabilities: new Float64Array(cells),
      labels,
      trials: quick ? 200 : 1000,
      seeds: quick ? 3 : 10,
    };
  },
  run(input: Input): number[] {
    const bounds = range(MEMBERS * CLASSES).map((): [number, number] => [0, 1]);
    const { trials } = input;
    return range(input.seeds).map(
      (seed) => tpeSearch((weights) => macroF1(weights, input), { bounds, trials, seed }).value,
    );
  },
  peers: [
    {
      name: "Optuna",
      python: ["tpe.py"],
      target: 0.1,
      agree(ours: number[], theirs: number[]): Verdict {
        const [own, peer] = [ours, theirs].map(median);
        return {
          ok: own >= peer,
          note: `median optimum ${own.toFixed(4)} against ${peer.toFixed(4)}`,
        };
      },
    },
  ],
};

export default bench;
