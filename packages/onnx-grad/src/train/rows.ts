import { graphError } from "../errors.ts";
import { isParameter, nodeOf, type Parameter, type Tensor } from "../graph.ts";

/** Some rows of a table: `values` is [ids, width]. */
export interface Rows {
  ids: Int32Array;
  values: Float32Array;
}

/** For each table that is to be updated by row, the look-ups through which its gradient flows. */
export function findLookups(
  path: readonly Tensor[],
  wanted: boolean | readonly string[],
): Map<Parameter, Tensor[]> {
  const users = new Map<Parameter, Tensor[]>();
  for (const tensor of path) {
    for (const [argument] of tensor.rules ?? []) {
      if (isParameter(argument) && argument.origin.trainable)
        users.set(argument, [...(users.get(argument) ?? []), tensor]);
    }
  }
  const isLookup = (tensor: Tensor): boolean =>
    nodeOf(tensor)?.op === "Gather" && nodeOf(tensor)?.attributes.axis === 0;
  const tables = [...users].filter(([, uses]) => uses.every(isLookup));
  if (typeof wanted === "boolean") return new Map(wanted ? tables : []);
  return new Map(
    wanted.map((name) => {
      const table = tables.find(([{ origin }]) => origin.name === name);
      if (table) return table;
      throw graphError(
        "sparseRows",
        `"${name}" is not a trainable table that is used only by gather`,
      );
    }),
  );
}

/** Sums the rows that share an id. A negative id counts from the table's end. */
export function mergeRows(parts: readonly Rows[], tableRows: number, width: number): Rows {
  const places = new Map<number, number>();
  const placeOf = (id: number): number => {
    const row = id < 0 ? id + tableRows : id;
    if (!places.has(row)) places.set(row, places.size);
    return places.get(row) as number;
  };
  const targets = parts.map(({ ids }) => ids.map(placeOf));
  const merged = new Float32Array(places.size * width);
  for (const [part, { values }] of parts.entries()) {
    for (const [row, place] of targets[part].entries()) {
      for (let column = 0; column < width; column++)
        merged[place * width + column] += values[row * width + column];
    }
  }
  return { ids: Int32Array.from(places.keys()), values: merged };
}

export function rowWidth(shape: readonly number[]): number {
  return shape.slice(1).reduce((a, b) => a * b, 1);
}
