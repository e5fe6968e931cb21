import { assign } from "@chalkmark/constraint-assign";
import { createRandom, range } from "@chalkmark/internal";
import { agreeWithin, type Case, type Settings, type Verdict } from "../harness/case.ts";

const SIZE = 9;

interface Input {
  values: Float64Array;
  rows: number[][];
  groups: number[];
}

// Uniform scores are the hard case: the favourites of a real model's rows seldom collide.
const bench: Case<Input, number[]> = {
  title: ({ rows }: Input): string =>
    `${(rows.length / SIZE).toLocaleString("en")} assignments of 9 × 9`,
  prepare({ quick }: Settings): Input {
    const random = createRandom(1);
    const indices = range((quick ? 2000 : 100_000) * SIZE);
    const values = new Float64Array(indices.length * SIZE).map(random);
    const columns = range(SIZE);
    return {
      values,
      rows: indices.map((row) => columns.map((column) => values[row * SIZE + column])),
      groups: indices.map((row) => Math.floor(row / SIZE)),
    };
  },
  run: ({ rows, groups }: Input): number[] => assign(rows, { groups, method: "sum" }),
  peers: [
    {
      name: "SciPy",
      python: ["assignment.py"],
      send: ({ values }: Input): Float64Array => values,
      target: 1,
      agree: (ours: number[], theirs: number[]): Verdict => agreeWithin(ours, theirs, 0),
    },
  ],
};

export default bench;
