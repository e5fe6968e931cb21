import { compareAlgebra } from "./algebra.ts";
import type { ValueComparison } from "./types.ts";
import { undecided } from "./verdicts.ts";

const SIGNS: readonly (readonly [RegExp, string])[] = [
  [/\bthe /g, ""],
  [/ (?:divided by|over) |÷/g, "/"],
  [/ (?:multiplied by|times|x) /g, "*"],
  [/ (?:is equal to|equals|is) /g, "="],
  [/ squared\b/g, "^2"],
];
const QUANTITY: RegExp = /[a-z]+(?: [a-z]+)*/g;
const LETTERS: string = "abcdfg";
const MOST_WORDS: number = 4;

/** Compares formulae in words, such as "speed = distance / time", as algebra. Undefined where `expected` is none. */
export async function compareWordEquations(
  expected: string,
  given: string,
): Promise<ValueComparison | undefined> {
  // Without one of these, a slash more likely parts two alternatives.
  if (!/[=*÷]| (?:x|(?:divided|multiplied) by) /.test(expected)) return undefined;
  const [wanted, got] = [expected, given].map((text) =>
    SIGNS.reduce((now, [words, sign]) => now.replace(words, sign), text.toLowerCase()),
  );
  const names: string[] = [...new Set(wanted.match(QUANTITY))];
  const isName = (name: string): boolean => name.length > 3 && name.split(" ").length <= MOST_WORDS;
  const isFormula = /^[a-z\d .=*/+^()-]+$/.test(wanted) && /[*/]/.test(wanted);
  if (!isFormula || names.length < 2 || names.length > LETTERS.length || !names.every(isName))
    return undefined;
  const placeOf = (name: string): number => {
    const fitting = names.filter((own) => own === name || own[0] === name);
    return fitting.length === 1 ? names.indexOf(fitting[0]) : -1;
  };
  if (!/[=*/+-]/.test(got) || got.match(QUANTITY)?.some((name) => placeOf(name) < 0))
    return undecided("expression");
  const [ours, theirs] = [wanted, got].map((text) =>
    text.replace(QUANTITY, (name) => LETTERS[placeOf(name)]),
  );
  return compareAlgebra(ours, theirs, "");
}
