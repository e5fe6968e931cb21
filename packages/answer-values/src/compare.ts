import { compareAlgebra, readAlgebra } from "./algebra.ts";
import { type Amount, readAmount } from "./amount.ts";
import { compareFormulae, isFormula } from "./chemistry.ts";
import { compareChoices } from "./choices.ts";
import { compareCode, isCode } from "./code.ts";
import { compareDates, readMoment } from "./dates.ts";
import { compareTrends, opposesQuestion, splitDirection } from "./directions.ts";
import { asksForExactText, holdsExactly, lettersOf } from "./exact-text.ts";
import { compareLists } from "./lists.ts";
import { compareNames } from "./names.ts";
import { comparePeriods } from "./periods.ts";
import { compareAmounts, compareUnits } from "./quantity.ts";
import { compareSubstances } from "./substances.ts";
import { compareIdentifiers, compareTerms } from "./terms.ts";
import { tidy } from "./tidy.ts";
import { checkOptions, checkTolerance, splitTolerance } from "./tolerance.ts";
import type { CompareOptions, Tolerance, ValueComparison } from "./types.ts";
import { loadUnits } from "./units.ts";
import { judged, undecided } from "./verdicts.ts";
import { compareWordEquations } from "./word-equations.ts";
import { compareWordForms } from "./word-forms.ts";

/** Longer texts are prose, and are declined unread. */
const LONGEST_EXPECTED = 200;
const LONGEST_GIVEN = 500;
/** What a question asks for is at its end. */
const QUESTION_END = 1000;
/** Between digits, this is a decimal point in British print, and a product elsewhere. */
const RAISED_DOT: RegExp = /(?<=\d)[·⋅∙](?=\d)/g;

/**
 * Whether an answer gives the expected number, quantity, date, time, expression, formula, code or term.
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
  checkOptions("compareValues", options, "question tolerance");
  checkTolerance(options.tolerance);
  if (expected.length > LONGEST_EXPECTED || given.length > LONGEST_GIVEN) return undecided();
  const code = given.trim() === "" ? undefined : compareCode(expected, given);
  if (code) return code;
  if ([expected, given].some((text) => text.search(RAISED_DOT) >= 0)) {
    const [first, second] = [expected, given].map((text) => text.replace(RAISED_DOT, "."));
    const asDecimals = await compareValues(first, second, options);
    if (asDecimals.verdict === "same") return asDecimals;
  }
  const [wanted, typed, question] = [
    expected,
    given,
    options.question?.slice(-QUESTION_END) ?? "",
  ].map(tidy);
  // An exclamation mark is a factorial only where one is expected.
  const got = wanted.includes("!") ? typed : typed.replace(/(?<=[\w)])!+$/, "");
  if (wanted === "" || got === "") return undecided();
  const result = await compareTidied(wanted, got, question, options.tolerance);
  const isAlike = result.verdict === "same" || lettersOf(wanted) === lettersOf(got);
  if (!isAlike || result.verdict === "different") return result;
  const differsInDetail =
    (asksForExactText(question, wanted) && !holdsExactly(got, wanted)) ||
    namesAnotherAxis(wanted, got);
  return differsInDetail ? judged(result.kind ?? "term", "near-miss") : result;
}

/** "y = 2" is another line than "x = 2". */
function namesAnotherAxis(...texts: [string, string]): boolean {
  const [ours, theirs] = texts.map(
    (text) => /^([xyz]) ?= ?-?[\d./]+$/.exec(text.toLowerCase())?.[1],
  );
  return ours !== undefined && theirs !== undefined && ours !== theirs;
}

async function compareTidied(
  wanted: string,
  got: string,
  question: string,
  usualTolerance: Tolerance | undefined,
): Promise<ValueComparison> {
  const { text, tolerance = usualTolerance } = splitTolerance(wanted);
  const isRatio = /\bratio\b/i.test(question);
  const settled =
    (isRatio ? undefined : await compareDates(wanted, got, question)) ??
    comparePeriods(wanted, got) ??
    compareSubstances(wanted, got, question) ??
    compareFormulae(wanted, got, question) ??
    compareIdentifiers(wanted, got, question) ??
    (await compareUnits(wanted, got, question)) ??
    compareLists(text, got, question, tolerance);
  if (settled) return settled;
  // An answer may repeat the expected text, tolerance and all.
  const offered = tolerance && splitTolerance(got).text === text ? text : got;
  return (
    (await compareEitherReading(text, offered, question, tolerance)) ??
    (await compareWordEquations(wanted, got)) ??
    (await compareAlgebra(wanted, got, question)) ??
    compareChoices(wanted, got, question) ??
    compareWordForms(wanted, got, question) ??
    compareTrends(wanted, got, question) ??
    (await compareNames(wanted, got, question)) ??
    compareTerms(wanted, got, question)
  );
}

/** "1,250" is a decimal in much of the world, and "1.250" a thousand and more. */
const AMBIGUOUS_SEPARATOR: RegExp = /(?<![\d.,])([1-9]\d{0,2})([.,])(\d{3})(?![.,]?\d)/;

/** An amount is not proved wrong where another reading of its separator would make it right. */
async function compareEitherReading(
  expected: string,
  given: string,
  question: string,
  tolerance?: Tolerance,
): Promise<ValueComparison | undefined> {
  const result = await compareQuantities(expected, given, question, tolerance);
  if (result?.fault !== "value") return result;
  // How far a recurring decimal goes on is not read.
  if (/\b(?:recurring|repeating)|\u0307/i.test(given)) return undecided(result.kind);
  if (!AMBIGUOUS_SEPARATOR.test(given)) return result;
  const reread = given.replace(
    AMBIGUOUS_SEPARATOR,
    (_, whole, sign, rest) => whole + (sign === "," ? "." : "") + rest,
  );
  const other = await compareQuantities(expected, reread, question, tolerance);
  if (other?.verdict !== "same") return result;
  const hasDecimalComma = /\d,(?!\d{3}\b)\d/.test(expected);
  return hasDecimalComma ? other : judged(result.kind ?? "number", "near-miss");
}

/** Compares amounts, and the directions that they have. Undefined where `expected` is none. */
async function compareQuantities(
  expected: string,
  given: string,
  question: string,
  tolerance?: Tolerance,
): Promise<ValueComparison | undefined> {
  const wanted = splitDirection(expected);
  const amount = await expectedAmount(wanted.text, question);
  if (!amount) return undefined;
  const { text, direction } = splitDirection(given);
  if (!wanted.direction) {
    // A decrease of 5% is a change of -5%.
    const isNegative = direction === "down" && amount.number.value < 0 && /^\d/.test(text);
    const result = await compareAmounts(
      amount,
      isNegative ? `-${text}` : given,
      question,
      tolerance,
    );
    return result.verdict === "same" && opposesQuestion(direction, question)
      ? judged(result.kind ?? "number", "near-miss")
      : result;
  }
  const isOtherWayRound = [wanted.direction, direction].sort().join() === "anticlockwise,clockwise";
  if (isOtherWayRound && amount.number.value + Number.parseFloat(text) === 360)
    return undecided("quantity");
  const result = await compareAmounts(amount, text, question, tolerance);
  if (direction === wanted.direction || result.verdict === "unknown") return result;
  // A sign or a last letter may give the direction in a way that only the question explains.
  if (!direction && (amount.label === "N" ? /^[-+]/ : /^[-+]|\d ?[NSEW]$/).test(given))
    return undecided();
  if (result.verdict === "different") return result;
  return { ...result, verdict: "different", fault: direction ? "value" : "incomplete" };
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
 * Whether a text is one number, quantity, unit, date, formula, expression or piece of code. A `/` in such a text
 * is no pair of alternatives.
 *
 * @example
 * await isValue("km/h"); // true
 * await isValue("iron/steel"); // false
 */
export async function isValue(text: string): Promise<boolean> {
  if (text.length > LONGEST_EXPECTED) return false;
  if (isCode(text) && !/\p{L}{2} \p{L}{2}| \/ /u.test(text)) return true;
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
