import { join } from "node:path";
import { readMrBench } from "@chalkmark/corpora";
import { argmax, mean, range, type SparseMatrix } from "@chalkmark/internal";
import { fitLogistic, predict } from "@chalkmark/learners";
import {
  countNgrams,
  fitVectoriser,
  joinColumns,
  type NgramOptions,
  normaliseText,
  vectorise,
} from "@chalkmark/text-features";
import type { Case, Settings, Verdict } from "../harness/case.ts";

interface Input {
  train: string[];
  labels: number[];
  test: string[];
}

const NGRAMS: readonly NgramOptions[] = [
  { unit: "character", sizes: [1, 5], caseSensitive: true },
  { unit: "word", sizes: [1, 3], caseSensitive: true, punctuation: true },
];

const bench: Case<Input, number[][]> = {
  title: ({ train }: Input): string =>
    `TF-IDF and logistic regression on ${train.length.toLocaleString("en")} MRBench responses`,
  needsCorpora: true,
  async prepare({ data, quick }: Settings): Promise<Input> {
    const { responses } = await readMrBench(join(data, "mrbench_v3_devset.json"));
    const used = responses.slice(0, quick ? 500 : undefined);
    const tutors = [...new Set(used.map(({ tutor }) => tutor))];
    const texts = used.map(({ response }) => normaliseText(response));
    const cut = Math.round(0.8 * used.length);
    const labels = used.slice(0, cut).map(({ tutor }) => tutors.indexOf(tutor));
    return { train: texts.slice(0, cut), labels, test: texts.slice(cut) };
  },
  run({ train, labels, test }: Input): number[][] {
    const blocks = NGRAMS.map((ngrams): SparseMatrix[] => {
      const counts = countNgrams(train, ngrams);
      const vectoriser = fitVectoriser(counts, { sublinear: true });
      return [vectorise(vectoriser, counts), vectorise(vectoriser, test)];
    });
    const [known, unknown] = range(2).map((part) =>
      joinColumns(blocks.map((block) => block[part])),
    );
    return predict(fitLogistic(known, labels, { c: 30, classWeights: "balanced" }), unknown);
  },
  peers: [
    {
      name: "scikit-learn",
      python: ["tfidf_logistic.py"],
      target: 0.5,
      // Each solver stops at its default tolerance, so the probabilities are close and not equal.
      agree(ours: number[][], theirs: number[][]): Verdict {
        const same = mean(ours.map((row, at) => Number(argmax(row) === argmax(theirs[at]))));
        const gap = mean(
          ours.flatMap((row, at) => row.map((value, label) => Math.abs(value - theirs[at][label]))),
        );
        const note = `${(100 * same).toFixed(1)}% same labels, mean gap ${gap.toExponential(0)}`;
        return { ok: same >= 0.98 && gap < 0.005, note };
      },
    },
  ],
};

export default bench;
