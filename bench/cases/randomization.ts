import { createRandom } from "@chalkmark/internal";
import { type RandomizationResult, randomizationTest } from "@chalkmark/metrics-sra";
import type { Case, Settings, Verdict } from "../harness/case.ts";
import { noisyCopy, skewedLabels } from "../harness/labels.ts";

interface Input {
  gold: Int32Array;
  first: Int32Array;
  second: Int32Array;
  iterations: number;
}

const bench: Case<Input, RandomizationResult> = {
  title: ({ gold, iterations }: Input): string =>
    `Randomisation test, ${iterations.toLocaleString("en")} iterations, ${gold.length.toLocaleString("en")} answers`,
  prepare({ quick }: Settings): Input {
    const random = createRandom(1);
    const gold = skewedLabels(4562, random);
    // Close systems, so that the p-value is far from 0 and agreeing on it means something.
    const [first, second] = [0.51, 0.5].map((skill) => noisyCopy(gold, skill, random));
    return { gold, first, second, iterations: quick ? 500 : 10_000 };
  },
  run: ({ gold, first, second, iterations }: Input): RandomizationResult =>
    randomizationTest(gold, first, second, { metric: "weightedF1", iterations }),
  peers: [
    {
      name: "SciPy",
      python: ["randomization.py"],
      target: 0.1,
      agree(
        ours: RandomizationResult,
        theirs: RandomizationResult,
        { iterations }: Input,
      ): Verdict {
        // SciPy doubles a one-sided p-value; this is the standard error of the gap between the two.
        const error = Math.sqrt((ours.pValue * (3 - 2 * ours.pValue)) / iterations);
        return {
          ok:
            Math.abs(ours.difference - theirs.difference) < 1e-12 &&
            Math.abs(ours.pValue - theirs.pValue) < 4 * error,
          note: `p = ${ours.pValue.toFixed(3)} against ${theirs.pValue.toFixed(3)}`,
        };
      },
    },
  ],
};

export default bench;
