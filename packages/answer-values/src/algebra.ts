import { sum } from "@chalkmark/internal";
import { areEquivalent, RELATIONS } from "./equivalence.ts";
import {
  type Expression,
  leavesOf,
  looksMathematical,
  operandsOf,
  operatorOf,
  parseExpression,
} from "./expression.ts";
import { isCopied } from "./tidy.ts";
import type { ValueComparison } from "./types.ts";
import { judged, undecided } from "./verdicts.ts";

const ORDER: RegExp = /^O ?(\(.*\))$/i;
const SIGNS: Readonly<Record<string, string>> = {
  squared: "^2 ",
  cubed: "^3 ",
  plus: "+",
  minus: "-",
  times: "*",
  over: "/",
  "divided by": "/",
  equals: "=",
};
const SPOKEN: RegExp = new RegExp(` (${Object.keys(SIGNS).join("|")})\\b ?`, "gi");
/** A constant of integration has any of these names. */
const CONSTANT: RegExp = /(?<=x.*)\+ ?[ck]$/i;
const CHAIN: RegExp = /^([^<>≤≥]+[<>≤≥])([^<>≤≥,]+?)(?<! and .*)([<>≤≥].+)$/;
const LEAD_IN: RegExp = /^(?:(?:so|it|its|it's|the|answer|is|i|got|get|think):? (?![-+*/=<>]))+/i;

/** Compares expressions, equations or inequalities at seeded points. Undefined where `expected` is none. */
export async function compareAlgebra(
  expected: string,
  given: string,
  question: string,
): Promise<ValueComparison | undefined> {
  if (ORDER.test(expected)) {
    const [ours, theirs] = [expected, given].map((text) => `1*${text.replace(ORDER, "$1")}`);
    return compareAlgebra(ours, theirs, "");
  }
  const wanted = await readAlgebra(expected);
  if (wanted === undefined) return undefined;
  const typed = given
    .replace(LEAD_IN, "")
    .replace(SPOKEN, (_, word) => SIGNS[word.toLowerCase()])
    .replace(CONSTANT, (own) => CONSTANT.exec(expected)?.[0] ?? own);
  if (CHAIN.test(expected) || CHAIN.test(typed)) return compareChains(expected, typed);
  const steps = typed.replace(/[a-z]/gi, (letter) => inCaseOf(expected, letter)).split("=");
  const isEquation = operatorOf(wanted) === "Equal";
  const result = (
    isEquation && steps.length > 1 ? `${steps[0]}=${steps.at(-1)}` : steps[steps.length - 1]
  ).trim();
  if (result.replaceAll(" ", "") === expected.replaceAll(" ", "")) return judged("expression");
  if (result.replace(/[ '!]/g, "") === expected.replace(/[ '!]/g, ""))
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

/** "1 < x < 3" is two inequalities, each of which the answer must have. */
async function compareChains(expected: string, given: string): Promise<ValueComparison> {
  const [wanted, got] = await Promise.all(
    [expected, given].map((text) => {
      const parts = CHAIN.test(text)
        ? [text.replace(CHAIN, "$1$2"), text.replace(CHAIN, "$2$3")]
        : text.split(/ and |, /);
      return Promise.all(parts.map(readAlgebra));
    }),
  );
  if ([...wanted, ...got].includes(undefined)) return undecided("expression");
  const has = (one: unknown): boolean =>
    got.some((other) => areEquivalent(one as Expression, other as Expression));
  return judged("expression", (wanted.length !== got.length || !wanted.every(has)) && "value");
}

/** Letter case counts only where the expected text has a letter in both. */
function inCaseOf(expected: string, letter: string): string {
  const forms = [letter, letter.toLowerCase(), letter.toUpperCase()];
  return forms.find((form) => expected.includes(form)) ?? letter;
}

/** The signs in "x-ray", "it's" and "C++", do not make algebra. */
export async function readAlgebra(text: string): Promise<Expression | undefined> {
  if (/^[a-z]+[-+*]+$/i.test(text)) return undefined;
  const isWord =
    /^[a-z'/-]*$|^[a-z]{2,}-\d+$|^\d+(?:st|nd|rd|th)$/i.test(text) &&
    /[a-z]{2}/i.test(text) &&
    !/^[A-Z']+$/.test(text);
  return looksMathematical(text) && !isWord ? parseExpression(text) : undefined;
}

/** Whether an equivalent answer has done what the question asks. */
function hasForm(wanted: Expression, got: Expression, question: string): boolean {
  const isNoLonger = leavesOf(got).length <= leavesOf(wanted).length;
  if (/\bfactor/i.test(question))
    return factorsOf(got) >= factorsOf(wanted) && sizeInBrackets(got) <= sizeInBrackets(wanted);
  if (/\b(?:expand|multiply out)/i.test(question))
    return isNoLonger && factorsOf(got) <= factorsOf(wanted);
  if (/\bcomplet\w+ the square|\bvertex form/i.test(question))
    return (
      leavesOf(got).filter((leaf) => typeof leaf === "string").length <=
      leavesOf(wanted).filter((leaf) => typeof leaf === "string").length
    );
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
