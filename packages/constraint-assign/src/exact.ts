import { infeasible, type Problem } from "./problem.ts";

const FREE = -1;

/**
 * The least-cost assignment by shortest augmenting paths (Jonker and Volgenant, 1987; Crouse, 2016,
 * for rectangular matrices). One solver serves many groups, so that none of them allocates.
 */
export class ExactSolver {
  /** After `solve`: each row's class. */
  readonly classOf: Int32Array;
  /** After `solve`: prices whose sum is at most any cell's cost, and equals it where assigned. */
  readonly rowPrice: Float64Array;
  readonly classPrice: Float64Array;
  /** After `solve`: the costs that were solved, with any padding rows. */
  costs: Float64Array = new Float64Array(0);
  private padded: Float64Array | undefined;
  private readonly classes: number;
  private readonly rowOf: Int32Array;
  private readonly distance: Float64Array;
  private readonly cameFrom: Int32Array;
  /** The classes that the search has not reached come first, the reached ones after them. */
  private readonly queue: Int32Array;

  constructor(classes: number) {
    this.classes = classes;
    this.classOf = new Int32Array(classes);
    this.rowOf = new Int32Array(classes);
    this.cameFrom = new Int32Array(classes);
    this.queue = new Int32Array(classes);
    this.rowPrice = new Float64Array(classes);
    this.classPrice = new Float64Array(classes);
    this.distance = new Float64Array(classes);
  }

  /** With `square`, or required classes, padding rows take the classes that the real rows leave. */
  solve(problem: Problem, square: boolean): void {
    const pads = problem.size < this.classes && (square || problem.required.length > 0);
    const rows = pads ? this.classes : problem.size;
    this.costs = pads ? this.pad(problem) : problem.costs;
    this.takeFavourites(rows);
    for (let row = 0; row < rows; row++) {
      if (this.classOf[row] !== FREE || this.augment(row)) continue;
      throw infeasible(
        problem,
        row < problem.size
          ? `row ${problem.order[problem.start + row]} has no allowed class that the others can spare`
          : "its rows cannot take all of the required classes",
      );
    }
  }

  private pad({ size, costs, required }: Problem): Float64Array {
    const { classes } = this;
    this.padded ??= new Float64Array(classes * classes);
    this.padded.fill(0).set(costs.subarray(0, size * classes));
    for (let row = size; row < classes; row++) {
      for (const column of required) this.padded[row * classes + column] = Number.POSITIVE_INFINITY;
    }
    return this.padded;
  }

  /** Gives each row its cheapest class where that is free, which settles most rows of real data. */
  private takeFavourites(rows: number): void {
    const { classes, costs, classOf, rowOf, rowPrice, classPrice } = this;
    for (let column = 0; column < classes; column++) {
      rowOf[column] = FREE;
      classPrice[column] = 0;
    }
    for (let row = 0; row < rows; row++) {
      let best = FREE;
      let least = Number.POSITIVE_INFINITY;
      for (let column = 0; column < classes; column++) {
        if (costs[row * classes + column] < least) {
          least = costs[row * classes + column];
          best = column;
        }
      }
      rowPrice[row] = best === FREE ? 0 : least;
      classOf[row] = best !== FREE && rowOf[best] === FREE ? best : FREE;
      if (classOf[row] !== FREE) rowOf[best] = row;
    }
  }

  /** Dijkstra's search from a row to the nearest free class. False when it reaches none. */
  private augment(source: number): boolean {
    const { classes, costs, rowOf, rowPrice, classPrice, distance, cameFrom, queue } = this;
    for (let column = 0; column < classes; column++) {
      queue[column] = column;
      distance[column] = Number.POSITIVE_INFINITY;
    }
    let waiting = classes;
    let radius = 0;
    for (let row = source; row !== FREE; row = rowOf[queue[waiting]]) {
      const base = radius - rowPrice[row];
      let nearest = 0;
      radius = Number.POSITIVE_INFINITY;
      for (let place = 0; place < waiting; place++) {
        const column = queue[place];
        const through = base + costs[row * classes + column] - classPrice[column];
        let shortest = distance[column];
        if (through < shortest) {
          distance[column] = shortest = through;
          cameFrom[column] = row;
        }
        if (shortest <= radius && (shortest < radius || rowOf[column] === FREE)) {
          radius = shortest;
          nearest = place;
        }
      }
      if (radius === Number.POSITIVE_INFINITY) return false;
      const reached = queue[nearest];
      queue[nearest] = queue[--waiting];
      queue[waiting] = reached;
    }
    rowPrice[source] += radius;
    for (let place = waiting + 1; place < classes; place++) {
      const slack = radius - distance[queue[place]];
      rowPrice[rowOf[queue[place]]] += slack;
      classPrice[queue[place]] -= slack;
    }
    this.shiftAlongPath(queue[waiting]);
    return true;
  }

  private shiftAlongPath(end: number): void {
    for (let column = end; column !== FREE; ) {
      const row = this.cameFrom[column];
      const vacated = this.classOf[row];
      this.rowOf[column] = row;
      this.classOf[row] = column;
      column = vacated;
    }
  }
}
