import { AssignmentError } from "./errors.ts";
import { ExactSolver } from "./exact.ts";
import { assignGreedily } from "./greedy.ts";
import { type Constraints, forEachProblem } from "./problem.ts";

/**
 * "log" maximises the sum of log-probabilities, which is the most likely assignment. "sum"
 * maximises the sum of the values, which may be any scores. "greedy" is the paper's Algorithm 1.
 */
export type AssignMethod = "log" | "sum" | "greedy";

/** The constraints, and how to decode under them. */
export interface AssignOptions extends Constraints {
  /** Default "log". */
  method?: AssignMethod;
}

const METHODS: readonly AssignMethod[] = ["log", "sum", "greedy"];

/**
 * One class for each row, with no class twice in a group. A probability of 0 is a last resort;
 * `-Infinity` forbids the class.
 *
 * @example
 * assign([[0.6, 0.4], [0.9, 0.1]], { groups: ["a", "a"] }); // [1, 0]
 */
export function assign(
  probabilities: readonly ArrayLike<number>[],
  options: AssignOptions = {},
): number[] {
  const { method = "log" } = options;
  if (!METHODS.includes(method)) {
    throw new AssignmentError("bad-option", `method must be log, sum or greedy, not ${method}.`);
  }
  const assigned = new Array<number>(probabilities.length).fill(0);
  const solver = new ExactSolver(probabilities[0]?.length ?? 0);
  forEachProblem(probabilities, options, method === "log" ? "log" : "linear", (problem) => {
    if (method !== "greedy") solver.solve(problem, false);
    const classOf = method === "greedy" ? assignGreedily(problem) : solver.classOf;
    const { order, start, size } = problem;
    for (let member = 0; member < size; member++) assigned[order[start + member]] = classOf[member];
  });
  return assigned;
}
