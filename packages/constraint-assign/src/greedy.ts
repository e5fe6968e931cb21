import { range } from "@chalkmark/internal";
import { infeasible, type Problem } from "./problem.ts";

/**
 * Algorithm 1 of Tiwari and Rastogi (2025): the most confident row goes first, and each takes its
 * best class that has room. Once only as many rows remain as required classes, they choose among those.
 */
export function assignGreedily(problem: Problem, capacities: readonly number[]): number[] {
  const { size, classes, costs, required } = problem;
  const costOf = (row: number, column: number): number => costs[row * classes + column];
  const best = (row: number, columns: readonly number[]): number =>
    columns.reduce((one, other) => (costOf(row, other) < costOf(row, one) ? other : one));
  const all = range(classes);
  const confidence = range(size).map((row) => -costOf(row, best(row, all)));
  const sorted = range(size).sort((one, other) => confidence[other] - confidence[one]);

  const taken = all.map(() => 0);
  const classOf = new Array<number>(size);
  for (const [done, row] of sorted.entries()) {
    const owed = required.filter((column) => taken[column] === 0);
    const open = all.filter((column) => taken[column] < capacities[column]);
    const choice = best(row, owed.length === size - done ? owed : open);
    if (costOf(row, choice) === Number.POSITIVE_INFINITY) {
      throw infeasible(
        problem,
        `greedy choices leave row ${problem.order[problem.start + row]} no allowed class ` +
          "(an exact method finds an assignment if there is one)",
      );
    }
    classOf[row] = choice;
    taken[choice]++;
  }
  return classOf;
}
