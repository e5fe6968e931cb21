import { createRandom, range } from "@chalkmark/internal";
import {
  contains,
  type Expression,
  evaluate,
  operandsOf,
  operatorOf,
  variablesOf,
} from "./expression.ts";

/** Each relation as "left − right is zero, positive, or not negative", after a change of sign. */
export const RELATIONS: ReadonlyMap<string, [test: string, sign: number]> = new Map([
  ["Equal", ["=", 1]],
  ["Greater", [">", 1]],
  ["Less", [">", -1]],
  ["GreaterEqual", ["≥", 1]],
  ["LessEqual", ["≥", -1]],
]);
const COMPLEMENTS: ReadonlySet<string> = new Set(["Prime", "Derivative", "OverBar"]);
const POINTS = 24;
const MOST_BOOLEAN_VARIABLES = 8;

/** Whether two expressions or relations agree at seeded points. Undefined where that cannot be told. */
export function areEquivalent(first: Expression, second: Expression): boolean | undefined {
  const [one, other] = [first, second].map((each) => RELATIONS.get(operatorOf(each)));
  if (!one || !other) {
    if (one || other) return false;
    const isBoolean = [first, second].some((each) =>
      contains(each, (name) => COMPLEMENTS.has(name)),
    );
    if (isBoolean) return sameTruthTable(first, second);
    return sample(first, second)?.every(([a, b]) => areClose(a, b));
  }
  if (one[0] !== other[0]) return false;
  const [ours, theirs] = [first, second].map(operandsOf);
  const difference = ([left, right]: Expression[]): Expression => ["Add", left, ["Negate", right]];
  const ratios = sample(difference(ours), difference(theirs))?.map(([a, b]) => a / b);
  if (!ratios) return undefined;
  if (ratios.every((ratio) => Number.isFinite(ratio) && areClose(ratio, ratios[0])))
    return one[0] === "=" || ratios[0] * one[1] * other[1] > 0;
  return one[0] === "=" && (solves(ours, theirs) || solves(theirs, ours));
}

/** "I = V/R" is "V = IR" rearranged: put in the place of I, it makes the two sides equal. */
function solves([name, definition]: Expression[], sides: Expression[]): boolean {
  const replaced = (each: Expression): Expression =>
    typeof each === "object"
      ? [each[0], ...operandsOf(each).map(replaced)]
      : each === name
        ? definition
        : each;
  if (
    typeof name !== "string" ||
    variablesOf(definition).length === 0 ||
    !variablesOf(...sides).includes(name)
  )
    return false;
  return sample(replaced(sides[0]), replaced(sides[1]))?.every(([a, b]) => areClose(a, b)) ?? false;
}

function areClose(a: number, b: number): boolean {
  return Math.abs(a - b) <= 1e-9 * Math.max(Math.abs(a), Math.abs(b)) + 1e-12;
}

/** Both values at the points where both are finite. Undefined where there are too few to tell. */
function sample(first: Expression, second: Expression): number[][] | undefined {
  const random = createRandom(1);
  const variables = variablesOf(first, second);
  // With roots, school algebra takes its letters to be positive.
  const signed = [first, second].some((each) => contains(each, (name) => name === "Abs"));
  const pairs = range(POINTS)
    .map((point) => {
      const draw = (): number =>
        (signed && random() < 0.5 ? -1 : 1) * (0.1 + random() * (1 + point));
      const values = new Map(variables.map((name) => [name, draw()]));
      return [evaluate(first, values), evaluate(second, values)];
    })
    .filter((pair) => pair.every(Number.isFinite));
  return pairs.length >= 3 ? pairs : undefined;
}

function sameTruthTable(first: Expression, second: Expression): boolean | undefined {
  const variables = variablesOf(first, second);
  if (variables.length > MOST_BOOLEAN_VARIABLES || !variables.every((name) => /^[A-Z]/.test(name)))
    return undefined;
  const truth = (each: Expression, row: number): boolean => {
    if (typeof each === "number") return each !== 0;
    if (typeof each === "string") return ((row >> variables.indexOf(each)) & 1) === 1;
    const operands = operandsOf(each).map((operand) => truth(operand, row));
    if (COMPLEMENTS.has(each[0])) return !operands[0];
    return each[0] === "Add" ? operands.includes(true) : !operands.includes(false);
  };
  return range(2 ** variables.length).every((row) => truth(first, row) === truth(second, row));
}
