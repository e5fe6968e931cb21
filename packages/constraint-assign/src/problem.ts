import { type GroupedRows, groupRows } from "@chalkmark/internal";
import { AssignmentError } from "./errors.ts";

/** What names a group. */
export type GroupKey = string | number;

/** Which rows compete for classes, and which classes they must or may not take. */
export interface Constraints {
  /** Each row's group. No class occurs twice in a group. By default all rows are one group. */
  groups?: ArrayLike<GroupKey>;
  /** Classes that some row must take: in every group, or by a function of the group and its rows. */
  required?: readonly number[] | ((group: GroupKey, rows: number[]) => readonly number[]);
  /** Classes that a row may not take: for every row, or by a function of the row. */
  forbidden?: readonly number[] | ((row: number) => readonly number[]);
}

/** One group's problem. The same object and buffer serve every group in turn. */
export interface Problem {
  /** `undefined` when the caller gave no groups. */
  group: GroupKey | undefined;
  /** The group's rows are `order[start]` and the `size - 1` after it. */
  order: Int32Array;
  start: number;
  size: number;
  classes: number;
  /** [size, classes], to be minimised. Finite, or `Infinity` where the class is not allowed. */
  costs: Float64Array;
  required: readonly number[];
}

/** Whether values are summed as they are, or as their logarithms. */
export type Scale = "linear" | "log";

const NO_CLASSES: readonly number[] = [];

/** Checks the input, and hands each group's problem to `visit`. A group has at most `places` rows. */
export function forEachProblem(
  matrix: readonly ArrayLike<number>[],
  constraints: Constraints,
  scale: Scale,
  visit: (problem: Problem) => void,
  places: number = matrix[0]?.length ?? 0,
): void {
  const { keys, starts, rows } = groupsOf(matrix.length, constraints.groups);
  const classes = matrix[0]?.length ?? 0;
  const problem: Problem = {
    group: undefined,
    order: rows,
    start: 0,
    size: 0,
    classes,
    costs: new Float64Array(0),
    required: NO_CLASSES,
  };
  for (let index = 0; index < keys.length; index++) {
    problem.group = constraints.groups && keys[index];
    problem.start = starts[index];
    problem.size = starts[index + 1] - starts[index];
    if (problem.size > places) throw tooManyRows(problem, places);
    if (problem.costs.length < problem.size * classes) {
      problem.costs = new Float64Array(problem.size * classes);
    }
    loadCosts(problem, matrix, scale);
    if (constraints.forbidden) forbid(problem, constraints.forbidden);
    if (constraints.required) problem.required = requiredOf(problem, constraints.required);
    visit(problem);
  }
}

/** The error for a group that has no allowed assignment. */
export function infeasible({ group }: Problem, reason: string): AssignmentError {
  return new AssignmentError("infeasible", `${nameOf(group)} is infeasible: ${reason}.`, { group });
}

function nameOf(group: GroupKey | undefined): string {
  return group === undefined ? "The matrix" : `Group ${JSON.stringify(group)}`;
}

function tooManyRows({ group, size, classes }: Problem, places: number): AssignmentError {
  return new AssignmentError(
    "too-many-rows",
    `${nameOf(group)} has ${size} rows and there are ${classes} classes, with room for ${places} rows. ` +
      "Check the groups, or give assign a larger capacity.",
    { group },
  );
}

function groupsOf(rows: number, groups?: ArrayLike<GroupKey>): GroupedRows<GroupKey> {
  if (groups && groups.length !== rows) {
    throw new AssignmentError(
      "bad-option",
      `The matrix has ${rows} rows and groups has ${groups.length}. They must match.`,
    );
  }
  const grouped = groupRows<GroupKey>(groups ?? new Int32Array(rows));
  const blank = grouped.keys.findIndex((key) => typeof key !== "string" && !Number.isFinite(key));
  if (blank < 0) return grouped;
  const row = grouped.rows[grouped.starts[blank]];
  throw new AssignmentError("bad-value", `Row ${row} has no group: it is ${groups?.[row]}.`, {
    row,
  });
}

function loadCosts(problem: Problem, matrix: readonly ArrayLike<number>[], scale: Scale): void {
  const { order, start, size, classes, costs } = problem;
  const isLog = scale === "log";
  let total = 0;
  for (let member = 0; member < size; member++) {
    const values = matrix[order[start + member]];
    if (values.length !== classes) {
      throw badRow(problem, member, `has ${values.length} values, and the first has ${classes}`);
    }
    for (let column = 0; column < classes; column++) {
      const value = values[column];
      const cost = typeof value !== "number" ? Number.NaN : isLog ? -Math.log(value) : -value;
      costs[member * classes + column] = cost;
      total += cost;
    }
  }
  if (!Number.isFinite(total)) settleExtremes(problem, matrix);
}

/**
 * The rare path. `-Infinity` forbids. `Infinity`, and the logarithm of 0, become finite costs
 * beyond what all the others could add up to, so they decide first and the rest still counts.
 */
function settleExtremes(problem: Problem, matrix: readonly ArrayLike<number>[]): void {
  const { order, start, size, classes } = problem;
  const costs = problem.costs.subarray(0, size * classes);
  // The margin of 750 makes exp(-beyond) exactly 0.
  const beyond = spanOfTotals(problem) + 750;
  costs.forEach((cost, cell) => {
    if (Number.isFinite(cost)) return;
    const member = Math.floor(cell / classes);
    const value = matrix[order[start + member]][cell % classes];
    if (value === Number.NEGATIVE_INFINITY) costs[cell] = Number.POSITIVE_INFINITY;
    else if (!Number.isNaN(cost)) costs[cell] = Math.sign(cost) * beyond;
    else {
      const fault = typeof value === "number" && value < 0 ? "a probability" : "a number";
      throw badRow(problem, member, `holds ${value} for class ${cell % classes}: not ${fault}`);
    }
  });
}

/** The most by which two assignments' finite costs can differ. */
export function spanOfTotals({ size, classes, costs }: Problem): number {
  const finite = costs.subarray(0, size * classes).filter(Number.isFinite);
  return 2 * size * finite.reduce((most, cost) => Math.max(most, Math.abs(cost)), 0);
}

function badRow({ order, start, group }: Problem, member: number, fault: string): AssignmentError {
  const row = order[start + member];
  return new AssignmentError("bad-value", `Row ${row} ${fault}.`, { row, group });
}

function forbid(problem: Problem, forbidden: NonNullable<Constraints["forbidden"]>): void {
  const { order, start, size, classes, costs } = problem;
  for (let member = 0; member < size; member++) {
    const columns = typeof forbidden === "function" ? forbidden(order[start + member]) : forbidden;
    checkClasses("forbidden", columns, classes);
    for (const column of columns) costs[member * classes + column] = Number.POSITIVE_INFINITY;
  }
}

function requiredOf(problem: Problem, required: NonNullable<Constraints["required"]>): number[] {
  const { group = 0, order, start, size, classes } = problem;
  const listed =
    typeof required === "function"
      ? required(group, [...order.subarray(start, start + size)])
      : required;
  checkClasses("required", listed, classes);
  const columns = [...new Set(listed)];
  if (columns.length <= size) return columns;
  throw infeasible(problem, `it has ${size} rows for ${columns.length} required classes`);
}

function checkClasses(name: string, columns: readonly number[], classes: number): void {
  for (const column of columns) {
    if (Number.isInteger(column) && column >= 0 && column < classes) continue;
    throw new AssignmentError(
      "bad-option",
      `${name} names the class ${column}, and the classes are 0 to ${classes - 1}.`,
    );
  }
}
