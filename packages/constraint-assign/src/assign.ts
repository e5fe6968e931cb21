import { sum } from "@chalkmark/internal";
import { assignWithCapacities, capacitiesOf } from "./capacity.ts";
import { AssignmentError, checkOptions } from "./errors.ts";
import { ExactSolver } from "./exact.ts";
import { assignGreedily } from "./greedy.ts";
import { type Constraints, forEachProblem, infeasible, type Problem } from "./problem.ts";

/**
 * "log" maximises the sum of log-probabilities, which is the most likely assignment. "sum"
 * maximises the sum of the values, which may be any scores. "greedy" is the paper's Algorithm 1.
 */
export type AssignMethod = "log" | "sum" | "greedy";

/** The constraints, and how to decode under them. */
export interface AssignOptions extends Constraints {
  /** Default "log". */
  method?: AssignMethod;
  /** The most rows of a group that a class may take: one number, or one for each class. Default 1. */
  capacity?: number | readonly number[];
}

const METHODS: readonly AssignMethod[] = ["log", "sum", "greedy"];

/**
 * One class for each row, with no class twice in a group unless `capacity` allows it.
 * A probability of 0 is a last resort; `-Infinity` forbids the class.
 *
 * @example
 * assign([[0.6, 0.4], [0.9, 0.1]], { groups: ["a", "a"] }); // [1, 0]
 */
export function assign(
  probabilities: readonly ArrayLike<number>[],
  options: AssignOptions = {},
): number[] {
  checkOptions("assign", options, "method groups required forbidden capacity");
  const { method = "log" } = options;
  if (!METHODS.includes(method)) {
    throw new AssignmentError("bad-option", `method must be log, sum or greedy, not ${method}.`);
  }
  const assigned = new Array<number>(probabilities.length).fill(0);
  const classes = probabilities[0]?.length ?? 0;
  const capacities = capacitiesOf(options.capacity ?? 1, classes);
  const isOneToOne = capacities.every((capacity) => capacity === 1);
  const solver = new ExactSolver(classes);
  const solve = (problem: Problem): ArrayLike<number> => {
    const closed = problem.required.find((column) => capacities[column] === 0);
    if (closed !== undefined)
      throw infeasible(problem, `the required class ${closed} has a capacity of 0`);
    if (method === "greedy") return assignGreedily(problem, capacities);
    if (!isOneToOne) return assignWithCapacities(problem, capacities);
    solver.solve(problem, false);
    return solver.classOf;
  };
  const visit = (problem: Problem): void => {
    const classOf = solve(problem);
    const { order, start, size } = problem;
    for (let member = 0; member < size; member++) assigned[order[start + member]] = classOf[member];
  };
  forEachProblem(
    probabilities,
    options,
    method === "log" ? "log" : "linear",
    visit,
    sum(capacities),
  );
  return assigned;
}
