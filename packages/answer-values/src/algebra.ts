import { createRandom, range, sum } from "@chalkmark/internal";
import {
  type Expression,
  evaluate,
  leavesOf,
  looksMathematical,
  parseExpression,
  variablesOf,
} from "./expression.ts";
import { isCopied } from "./tidy.ts";
import type { ValueComparison } from "./types.ts";
import { judged, undecided } from "./verdicts.ts";

/** Each relation as "left − right is zero, positive, or not negative", after a change of sign. */
const RELATIONS: ReadonlyMap<string, [test: string, sign: number]> = new Map([
  ["Equal", ["=", 1]],
  ["Greater", [">", 1]],
  ["Less", [">", -1]],
  ["GreaterEqual", ["≥", 1]],
  ["LessEqual", ["≥", -1]],
]);
const COMPLEMENTS: ReadonlySet<string> = new Set(["Prime", "Derivative", "OverBar"]);
const POINTS = 24;
const MOST_BOOLEAN_VARIABLES = 8;
const LEAD_IN: RegExp = /^(?:(?:so|it|its|it's|the|answer|is|i|got|get|think):? (?![-+*/=<>]))+/i;

/** Compares expressions, equations or inequalities at seeded points. Undefined where `expected` is none. */
export async function compareAlgebra(
  expected: string,
  given: string,
  question: string,
): Promise<ValueComparison | undefined> {
  const wanted = await readAlgebra(expected);
  if (wanted === undefined) return undefined;
  const typed = given.replace(LEAD_IN, "");
  const steps = typed.replace(/[a-z]/gi, (letter) => inCaseOf(expected, letter)).split("=");
  const isEquation = operatorOf(wanted) === "Equal";
  const result = (
    isEquation && steps.length > 1 ? `${steps[0]}=${steps.at(-1)}` : steps[steps.length - 1]
  ).trim();
  if (result.replaceAll(" ", "") === expected.replaceAll(" ", "")) return judged("expression");
  if (result.replace(/[ ']/g, "") === expected.replace(/[ ']/g, ""))
    return judged("expression", "value");
  const isSimple = /^(?:[\d.]+|[a-zA-Z]|[A-Z]{2,3})$/.test(result) || looksMathematical(result);
  const got = isSimple ? await parseExpression(result) : undefined;
  if (got === undefined) return undecided("expression");
  // "2x + 1" answers "y = 2x + 1".
  const isNamed = isEquation && typeof operandsOf(wanted)[0] === "string";
  const target = isNamed && !RELATIONS.has(operatorOf(got)) ? operandsOf(wanted)[1] : wanted;
  const same = areEquivalent(target, got);
  if (same === undefined) return undecided("expression");
  if (!same) return judged("expression", "value");
  const echoes = isCopied(result, question) && !isCopied(expected, question);
  return judged("expression", (echoes || !hasForm(target, got, question)) && "form");
}

/** Letter case counts only where the expected text has a letter in both. */
function inCaseOf(expected: string, letter: string): string {
  const forms = [letter, letter.toLowerCase(), letter.toUpperCase()];
  return forms.find((form) => expected.includes(form)) ?? letter;
}

/** Hyphens and apostrophes alone, as in "x-ray" and "it's", do not make algebra. */
export async function readAlgebra(text: string): Promise<Expression | undefined> {
  const isWord =
    /^[a-z'/-]*$|^[a-z]{2,}-\d+$|^\d+(?:st|nd|rd|th)$/i.test(text) &&
    /[a-z]{2}/i.test(text) &&
    !/^[A-Z']+$/.test(text);
  return looksMathematical(text) && !isWord ? parseExpression(text) : undefined;
}

function operatorOf(expression: Expression): string {
  return typeof expression === "object" ? expression[0] : "";
}

function operandsOf(expression: Expression): Expression[] {
  return typeof expression === "object" ? expression.slice(1) : [];
}

function contains(expression: Expression, test: (operator: string) => boolean): boolean {
  return (
    test(operatorOf(expression)) || operandsOf(expression).some((each) => contains(each, test))
  );
}

function areEquivalent(first: Expression, second: Expression): boolean | undefined {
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

/** Whether an equivalent answer has done what the question asks. */
function hasForm(wanted: Expression, got: Expression, question: string): boolean {
  const isNoLonger = leavesOf(got).length <= leavesOf(wanted).length;
  if (/\bfactor/i.test(question))
    return factorsOf(got) >= factorsOf(wanted) && sizeInBrackets(got) <= sizeInBrackets(wanted);
  if (/\b(?:expand|multiply out)/i.test(question))
    return isNoLonger && factorsOf(got) <= factorsOf(wanted);
  if (/\bcomplet\w+ the square|\bvertex form/i.test(question))
    return contains(got, (name) => name === "Delimiter");
  if (
    /\b(?:subject|rearrange|solve|in terms of)\b/i.test(question) &&
    RELATIONS.has(operatorOf(got))
  ) {
    const subject = operandsOf(wanted).find((side) => typeof side === "string");
    return subject === undefined || operandsOf(got).includes(subject);
  }
  return isNoLonger || !/\bsimpl/i.test(question);
}

/** A common factor that is left inside a bracket makes its numbers larger. */
function sizeInBrackets(expression: Expression): number {
  if (operatorOf(expression) !== "Delimiter")
    return Math.max(0, ...operandsOf(expression).map(sizeInBrackets));
  return Math.max(1, ...leavesOf(expression).filter((leaf) => typeof leaf === "number"));
}

function factorsOf(expression: Expression): number {
  const [operator, operands] = [operatorOf(expression), operandsOf(expression)];
  if (operator === "Power" && typeof operands[1] === "number")
    return operands[1] * factorsOf(operands[0]);
  if (!["Multiply", "InvisibleOperator", "Negate", "Delimiter"].includes(operator))
    return expression === 1 ? 0 : 1;
  return sum(operands.map(factorsOf));
}
