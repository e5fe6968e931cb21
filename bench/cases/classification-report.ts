import { createRandom } from "@chalkmark/internal";
import { type Scores, score } from "@chalkmark/metrics-sra";
import { agreeWithin, type Case, type Settings, type Verdict } from "../harness/case.ts";
import { noisyCopy, skewedLabels } from "../harness/labels.ts";

interface Input {
  gold: Int32Array;
  predicted: Int32Array;
}

// Integer labels, because scikit-learn is several times slower on strings.
const bench: Case<Input, Scores, number[]> = {
  title: ({ gold }: Input): string =>
    `Classification report, ${gold.length.toLocaleString("en")} labels`,
  prepare({ quick }: Settings): Input {
    const random = createRandom(1);
    const gold = skewedLabels(quick ? 20_000 : 1_000_000, random);
    return { gold, predicted: noisyCopy(gold, 0.6, random) };
  },
  run: ({ gold, predicted }: Input): Scores => score(gold, predicted),
  peers: [
    {
      name: "scikit-learn",
      python: ["classification_report.py"],
      target: 0.2,
      agree({ accuracy, macroF1, weightedF1, classes }: Scores, theirs: number[]): Verdict {
        const perClass = classes.flatMap(({ precision, recall, f1 }) => [precision, recall, f1]);
        return agreeWithin([accuracy, macroF1, weightedF1, ...perClass], theirs, 1e-12);
      },
    },
  ],
};

export default bench;
