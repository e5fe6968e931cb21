import { graphError } from "./errors.ts";

/** A fixed size, or the name of one that is known only at run time, or a product: `"batch*12"`. */
export type Dim = number | string;

/** The size of each axis. */
export type Shape = readonly Dim[];

/** A product of sizes, split into its fixed part and its named factors. */
export interface Factors {
  fixed: number;
  names: string[];
}

export function factorsOf(dims: Shape): Factors {
  const parts = dims.flatMap((dim) => String(dim).split("*"));
  const isName = (part: string): boolean => Number.isNaN(Number(part));
  return {
    fixed: parts.filter((part) => !isName(part)).reduce((total, part) => total * Number(part), 1),
    names: parts.filter(isName).sort(),
  };
}

export function productOf(dims: Shape): Dim {
  const { fixed, names } = factorsOf(dims);
  return names.length === 0 ? fixed : [...names, ...(fixed === 1 ? [] : [fixed])].join("*");
}

/** A name for a size that is no product of others. Equal recipes give equal names. */
export function derivedDim(recipe: string): string {
  return `(${recipe.replaceAll("*", "·")})`;
}

export function quotientOf(whole: Shape, part: Shape): Dim {
  const [top, bottom] = [factorsOf(whole), factorsOf(part)];
  const cancels = bottom.names.every((name) => {
    const at = top.names.indexOf(name);
    return at >= 0 && top.names.splice(at, 1);
  });
  if (cancels && top.fixed % bottom.fixed === 0) {
    return productOf([...top.names, top.fixed / bottom.fixed]);
  }
  return derivedDim(`${productOf(whole)}/${productOf(part)}`);
}

export function sumOf(dims: Shape): Dim {
  if (dims.every((dim) => typeof dim === "number")) return dims.reduce((a, b) => a + b, 0);
  return dims.every((dim) => dim === dims[0])
    ? productOf([dims[0], dims.length])
    : derivedDim(dims.join("+"));
}

/** False only where two sizes surely differ. Named sizes are checked at run time. */
export function mayEqual(a: Dim, b: Dim): boolean {
  return a === b || typeof a === "string" || typeof b === "string";
}

/** NumPy's rule. Only a fixed size of 1 stretches: a named size must match its partner. */
export function broadcastShapes(operator: string, ...shapes: Shape[]): Shape {
  const rank = Math.max(...shapes.map((shape) => shape.length));
  return Array.from({ length: rank }, (_, axis) => {
    const sizes = shapes.map((shape) => shape.at(axis - rank) ?? 1).filter((dim) => dim !== 1);
    const size = sizes.find((dim) => typeof dim === "number") ?? sizes[0] ?? 1;
    if (sizes.every((dim) => mayEqual(dim, size))) return size;
    throw graphError(operator, `shapes ${shapes.map(showShape).join(" and ")} do not broadcast`);
  });
}

/** Counts a negative axis from the end. */
export function axisOf(operator: string, shape: Shape, axis: number): number {
  if (Number.isInteger(axis) && axis >= -shape.length && axis < shape.length) {
    return axis < 0 ? axis + shape.length : axis;
  }
  throw graphError(operator, `shape ${showShape(shape)} has no axis ${axis}`);
}

export function showShape(shape: Shape): string {
  return `[${shape.join(", ")}]`;
}
