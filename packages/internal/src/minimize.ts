/** Gives a function's value at `point`, and writes its gradient there into `gradient`. */
type Objective = (point: Float64Array, gradient: Float64Array) => number;

interface MinimizeOptions {
  /** Stop after three steps in a row that each gain less than this share of the value. */
  tolerance: number;
  maxIterations: number;
  /** An estimate of the diagonal of the inverse Hessian. */
  scales?: Float64Array;
  onIteration?: (done: number) => void;
}

/** One step, and the change in the gradient over it. */
interface Pair {
  step: Float64Array;
  change: Float64Array;
  curvature: number;
}

const MEMORY: number = 10;

/** L-BFGS with a backtracking line search. Moves `point` to the minimum of a smooth function. */
export function minimize(
  objective: Objective,
  point: Float64Array,
  options: MinimizeOptions,
): void {
  const scales = options.scales ?? new Float64Array(point.length).fill(1);
  const pairs: Pair[] = [];
  const trial = new Float64Array(point.length);
  let gradient = new Float64Array(point.length);
  let value = objective(point, gradient);
  for (let done = 0, calm = 0; done < options.maxIterations && calm < 3; done++) {
    options.onIteration?.(done);
    const step = descent(gradient, pairs, scales);
    const nextGradient = new Float64Array(point.length);
    let next = Infinity;
    for (let tries = 0; ; tries++) {
      const slope = dot(step, gradient);
      if (!(slope < 0) || tries === 30) return;
      for (let at = 0; at < point.length; at++) trial[at] = point[at] + step[at];
      next = objective(trial, nextGradient);
      if (next <= value + 1e-4 * slope) break;
      addScaled(step, -0.75, step);
    }
    const change = gradient;
    for (let at = 0; at < point.length; at++) change[at] = nextGradient[at] - change[at];
    const curvature = dot(step, change);
    if (curvature > 0) pairs.push({ step, change, curvature });
    if (pairs.length > MEMORY) pairs.shift();
    calm = value - next <= options.tolerance * Math.max(Math.abs(next), 1e-3) ? calm + 1 : 0;
    point.set(trial);
    gradient = nextGradient;
    value = next;
  }
}

export function dot(left: Float64Array, right: Float64Array): number {
  let total = 0;
  for (let at = 0; at < left.length; at++) total += left[at] * right[at];
  return total;
}

/** `target += scale * source` */
export function addScaled(target: Float64Array, scale: number, source: Float64Array): void {
  for (let at = 0; at < target.length; at++) target[at] += scale * source[at];
}

/** The two-loop recursion: minus the gradient, times the estimate of the inverse Hessian. */
function descent(gradient: Float64Array, pairs: Pair[], scales: Float64Array): Float64Array {
  const direction = new Float64Array(gradient.length);
  addScaled(direction, -1, gradient);
  const shares = pairs.toReversed().map(({ step, change, curvature }) => {
    const share = dot(step, direction) / curvature;
    addScaled(direction, -share, change);
    return share;
  });
  const last = pairs.at(-1);
  let size = 1;
  if (last) {
    let total = 0;
    for (let at = 0; at < scales.length; at++) total += scales[at] * last.change[at] ** 2;
    size = last.curvature / total;
  }
  for (let at = 0; at < scales.length; at++) direction[at] *= size * scales[at];
  shares.reverse();
  pairs.forEach(({ step, change, curvature }, index) => {
    addScaled(direction, shares[index] - dot(change, direction) / curvature, step);
  });
  return direction;
}
