import { compareAlgebra, readAlgebra } from "./algebra.ts";
import { type Amount, readAmount } from "./amount.ts";
import { compareFormulae, isFormula } from "./chemistry.ts";
import { compareDates, readMoment } from "./dates.ts";
import { compareLists } from "./lists.ts";
import { compareAmounts, compareUnits } from "./quantity.ts";
import { compareCodes, compareTerms } from "./terms.ts";
import { tidy } from "./tidy.ts";
import { checkTolerance, splitTolerance } from "./tolerance.ts";
import type { CompareOptions, ValueComparison } from "./types.ts";
import { loadUnits } from "./units.ts";
import { undecided } from "./verdicts.ts";

/** Longer texts are prose, and are declined unread. */
const LONGEST_EXPECTED = 200;
const LONGEST_GIVEN = 500;
/** What a question asks for is at its end. */
const QUESTION_END = 1000;

/**
 * Whether an answer gives the expected number, quantity, date, time, expression, formula or term.
 * The library for each kind is loaded when it is first needed.
 *
 * @example
 * await compareValues("2 min", "120 s"); // { verdict: "same", kind: "quantity", … }
 * await compareValues("42", "6 x 7"); // { verdict: "different", kind: "number", fault: "form", … }
 */
export async function compareValues(
  expected: string,
  given: string,
  options: CompareOptions = {},
): Promise<ValueComparison> {
  checkTolerance(options.tolerance);
  if (expected.length > LONGEST_EXPECTED || given.length > LONGEST_GIVEN) return undecided();
  const [wanted, got, question] = [
    expected,
    given,
    options.question?.slice(-QUESTION_END) ?? "",
  ].map(tidy);
  if (wanted === "" || got === "") return undecided();
  const { text, tolerance = options.tolerance } = splitTolerance(wanted);
  const isRatio = /\bratio\b/i.test(question);
  const settled =
    (isRatio ? undefined : await compareDates(wanted, got)) ??
    compareFormulae(wanted, got, question) ??
    compareCodes(wanted, got, question) ??
    (await compareUnits(wanted, got, question)) ??
    compareLists(text, got, question, tolerance);
  if (settled) return settled;
  const amount = await expectedAmount(text, question);
  // An answer may repeat the expected text, tolerance and all.
  if (amount)
    return compareAmounts(
      amount,
      splitTolerance(got).text === text ? text : got,
      question,
      tolerance,
    );
  return (await compareAlgebra(wanted, got, question)) ?? compareTerms(wanted, got, question);
}

/** The amount that a text is, names or works out: "30 km/h", "v = 30 km/h", "90/3 = 30 km/h". */
async function expectedAmount(text: string, question: string): Promise<Amount | undefined> {
  const steps = text.split(/[=≈]/).map((step) => step.trim());
  // "x + y = 3" is an equation.
  const isEquation =
    steps.length === 2 &&
    /[a-z]/i.test(steps[0]) &&
    /[-+*/^]|\d[a-z]/i.test(steps[0]) &&
    !/[a-z]{3}|\d [a-z]/i.test(steps[0]);
  if (isEquation || (steps.length > 2 && /[,;]| (?:and|or) /.test(text))) return undefined;
  const amount = await readAmount(steps[steps.length - 1], question);
  // "F = 2m" gives F in terms of m.
  return steps.length === 2 &&
    /^[a-z] ?= ?\d+[a-z]$/i.test(text) &&
    /\bin terms of|equation|formula/i.test(question)
    ? undefined
    : amount;
}

/**
 * Whether a text is one number, quantity, unit, date, formula or expression. A `/` in such a text
 * is no pair of alternatives.
 *
 * @example
 * await isValue("km/h"); // true
 * await isValue("iron/steel"); // false
 */
export async function isValue(text: string): Promise<boolean> {
  if (text.length > LONGEST_EXPECTED) return false;
  const tidied = splitTolerance(tidy(text)).text;
  if (isFormula(tidied, "") || (await readMoment(tidied)) || (await expectedAmount(tidied, "")))
    return true;
  if (!/ \/ /.test(tidied) && /\S\/\S| per /.test(tidied) && (await loadUnits()).read(tidied))
    return true;
  return (
    !/\w \/ \w/.test(tidied) &&
    !tidied.split("/").every((part) => isFormula(part, "formula")) &&
    (await readAlgebra(tidied)) !== undefined
  );
}
