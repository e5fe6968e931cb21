import { range } from "@chalkmark/internal";
import fc from "fast-check";

export interface Instance {
  matrix: number[][];
  required: number[];
  banned: number[][];
}

/** Small rectangular problems with many ties, some of them infeasible. */
export const instances = fc
  .integer({ min: 1, max: 5 })
  .chain((classes) => fc.tuple(fc.constant(classes), fc.integer({ min: 1, max: classes })))
  .chain(([classes, rows]) => {
    const exactly = <Item>(item: fc.Arbitrary<Item>, length: number) =>
      fc.array(item, { minLength: length, maxLength: length });
    const some = fc.subarray(range(classes), { maxLength: Math.min(2, classes) });
    const value = fc.integer({ min: 1, max: 12 }).map((twelfths) => twelfths / 12);
    return fc.record({
      matrix: exactly(exactly(value, classes), rows),
      required: some,
      banned: exactly(some, rows),
    });
  });

/** Every assignment that the constraints allow. */
export function allowedAssignments({ matrix, required, banned }: Instance): number[][] {
  let found: number[][] = [[]];
  matrix.forEach((values, row) => {
    const open = range(values.length).filter((column) => !banned[row].includes(column));
    found = found.flatMap((taken) =>
      open.filter((column) => !taken.includes(column)).map((column) => [...taken, column]),
    );
  });
  return found.filter((taken) => required.every((column) => taken.includes(column)));
}

export function totalOf(matrix: number[][], taken: number[], transform: (value: number) => number) {
  return taken.reduce((total, column, row) => total + transform(matrix[row][column]), 0);
}
