import { range } from "@chalkmark/internal";
import { AssignmentError } from "./errors.ts";
import { infeasible, type Problem, spanOfTotals } from "./problem.ts";

const NONE = -1;

/** The capacity of each class, checked. */
export function capacitiesOf(given: number | readonly number[], classes: number): number[] {
  const capacities =
    typeof given === "number" ? range(classes).map(() => given) : Array.from(given);
  const isCount = (value: number): boolean => value >= 0 && Math.floor(value) === value;
  if (classes === 0 || (capacities.length === classes && capacities.every(isCount)))
    return capacities;
  const message = `capacity must be a whole number of at least 0, or a list of ${classes} of them, not ${given}.`;
  throw new AssignmentError("bad-option", message);
}

/**
 * The least-cost assignment when a class may take several rows. A required class gives one of its
 * places to a column of its own, whose costs are so low that it is filled whenever it can be.
 */
export function assignWithCapacities(problem: Problem, capacities: readonly number[]): number[] {
  const { size, classes, required, costs: given } = problem;
  const bonus = spanOfTotals(problem) + 1;
  const classOfColumn = [...range(classes), ...required];
  const width = classOfColumn.length;
  const costs = new Float64Array(size * width).map((_, cell) => {
    const [row, column] = [Math.floor(cell / width), cell % width];
    return given[row * classes + classOfColumn[column]] - (column < classes ? 0 : bonus);
  });
  const room = classOfColumn.map((label, column) =>
    column < classes ? capacities[label] - Number(required.includes(label)) : 1,
  );
  const assigned = Array.from(transport(problem, costs, room), (column) => classOfColumn[column]);
  if (required.every((label) => assigned.includes(label))) return assigned;
  throw infeasible(problem, "its rows cannot take all of the required classes");
}

/**
 * Solves the transportation problem by shortest augmenting paths, as `ExactSolver` does for one row
 * a class. Repeating each column for that solver would need memory in the square of the rows.
 */
function transport(problem: Problem, costs: Float64Array, room: readonly number[]): Int32Array {
  const width = room.length;
  const columnOf = new Int32Array(problem.size).fill(NONE);
  const rowsIn = room.map((): number[] => []);
  const [price, distance] = [new Float64Array(width), new Float64Array(width)];
  const cameFrom = new Int32Array(width);
  const reached = new Uint8Array(width);
  const relax = (row: number, base: number): void => {
    for (let column = 0; column < width; column++) {
      const through = base + costs[row * width + column] - price[column];
      if (reached[column] || through >= distance[column]) continue;
      distance[column] = through;
      cameFrom[column] = row;
    }
  };
  /** Dijkstra's search from a row, through full columns, to the nearest one that has room. */
  const search = (source: number): number => {
    distance.fill(Infinity);
    reached.fill(0);
    relax(source, 0);
    while (true) {
      let nearest = NONE;
      for (let column = 0; column < width; column++) {
        if (!reached[column] && distance[column] < (distance[nearest] ?? Infinity))
          nearest = column;
      }
      if (nearest === NONE || rowsIn[nearest].length < room[nearest]) return nearest;
      reached[nearest] = 1;
      const base = distance[nearest] + price[nearest];
      for (const row of rowsIn[nearest]) relax(row, base - costs[row * width + nearest]);
    }
  };
  for (let source = 0; source < problem.size; source++) {
    const end = search(source);
    if (end === NONE) {
      const row = problem.order[problem.start + source];
      throw infeasible(problem, `row ${row} has no allowed class that the others can spare`);
    }
    for (let column = 0; column < width; column++) {
      if (reached[column]) price[column] -= distance[end] - distance[column];
    }
    for (let column = end; column !== NONE; ) {
      const row = cameFrom[column];
      const vacated = columnOf[row];
      if (vacated !== NONE) rowsIn[vacated].splice(rowsIn[vacated].indexOf(row), 1);
      rowsIn[column].push(row);
      columnOf[row] = column;
      column = vacated;
    }
  }
  return columnOf;
}
