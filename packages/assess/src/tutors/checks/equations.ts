import { findCalculations, findNumbers } from "@chalkmark/answer-values";

/** Two sides in plain signs, with the letters that they use. */
export interface Equation {
  text: string;
  left: string;
  right: string;
  letters: string;
  /** The words of its sentence before it. */
  before: string;
}

/** A number, a sign, a bracket, or one or two letters that are no word. */
const SYMBOL: string = String.raw`(?:\d+(?:\.\d+)?|[-+*/^()=]|(?<![a-z'’])(?!(?:[ai]|is|in|it|if|to|so|of|or|on|at|as|an|be|by|do|we|us|up|no|me|my|he)(?: [a-z\d(]|[,.?!:]|$))[a-z]{1,2}(?![a-z'’]))`;
const RUN: RegExp = new RegExp(`${SYMBOL}(?: ?${SYMBOL})*`, "gi");
/** Beside one of these, a run of symbols is only a part of what was written. */
const UNREAD: RegExp = /[\\√π|<>≤≥≠±%_{}°□]|\b(?:sin|cos|tan|log|ln|sqrt)\b|\d,\d/;
const PLAIN_SIGNS: readonly (readonly [RegExp, string])[] = [
  [/\\[dt]?frac\{(\d+)\}\{(\d+)\}(?![a-z])/g, "$1/$2"],
  [/\\[dt]?frac\{([^{}]+)\}\{([^{}]+)\}/g, "(($1)/($2))"],
  [/\^\{([^{}]+)\}/g, "^($1)"],
  [/\\[()[\]]|\\left|\\right|\$|\*\*|`/g, ""],
  [/\\times|\\cdot|[×·]|(?<=\d) x (?=\d)/g, "*"],
  [/\\div|÷/g, "/"],
  [/[−–]/g, "-"],
  [/²/g, "^2"],
  [/³/g, "^3"],
];
/** A question that asks for the value of a sum, and for nothing else. */
const ASKS_VALUE: RegExp =
  /(?:^|[,:] |\b(?:so|now|and|me) )(?:what(?:'s|’s| is| does)|how much is|(?:can you )?(?:calculate|work out|compute|evaluate|solve))(?: the (?:value|result) of)?:? (.{3,60}?)(?: equal(?: to)?| make| ?=)? ?[?.]?$|^([\d(][^a-z]{2,40}?)(?: ?= ?\??| ?\?)$/i;

export function equationsIn(sentence: string): Equation[] {
  if (!sentence.includes("=")) return [];
  const plain = withPlainSigns(sentence);
  if (UNREAD.test(plain)) return [];
  return [...plain.matchAll(RUN)].flatMap(({ 0: text, index }) => {
    const [left, right, ...more] = text.split("=").map((side) => side.trim());
    const letters = lettersOf(text);
    const isWhole = (side: string): boolean => /^[-\w(].*(?<=[\w)])$/.test(side);
    if (!right || more.length > 0 || !letters || !isWhole(left) || !isWhole(right)) return [];
    return [{ text, left, right, letters, before: plain.slice(0, index) }];
  });
}

/** A computed number as text, without the noise of floating point. */
export function shortNumber(value: number): string {
  return String(Number(value.toPrecision(10)));
}

export function lettersOf(text: string): string {
  return [...new Set(text.match(/[a-z]/gi))].sort().join("");
}

/** Whether an equation in one letter is true at a value. Undefined where it cannot be worked out. */
export async function holdsAt(equation: Equation, value: number): Promise<boolean | undefined> {
  const gap = await gapAt(equation, value);
  // A decimal may have been rounded.
  const slack = equation.text.includes(".") ? 0.06 : 1e-6;
  return gap === undefined ? undefined : Math.abs(gap) < slack;
}

/** The root of a linear equation in one letter. */
export async function solve(equation: Equation): Promise<number | undefined> {
  const gaps: (number | undefined)[] = [];
  for (const value of [1, 2, 4]) gaps.push(await gapAt(equation, value));
  if (gaps.includes(undefined)) return undefined;
  const [one, two, four] = gaps as number[];
  const slope = two - one;
  const isLinear = Math.abs(slope) > 1e-9 && Math.abs(four - two - 2 * slope) < 1e-9;
  return isLinear ? Number((1 - one / slope).toPrecision(12)) : undefined;
}

/** The answer to a question such as "What is 7 × 8?". */
export async function computeAnswer(question: string): Promise<number | undefined> {
  if (!/\d/.test(question)) return undefined;
  const plain = withPlainSigns(question);
  const [, asked, bare] = ASKS_VALUE.exec(plain) ?? [];
  const sum = asked ?? bare;
  return sum && findNumbers(sum).length + Number(sum.includes("^")) > 1 ? evaluate(sum) : undefined;
}

async function gapAt(
  { left, right, letters }: Equation,
  value: number,
): Promise<number | undefined> {
  if (letters.length !== 1) return undefined;
  const sum = `(${left}) - (${right})`
    .replace(/\(-(?=[a-z(])/gi, "(-1*")
    .replace(/(?<=[\w)]) ?(?=[a-z])/gi, "*")
    .replaceAll(letters, `(${value})`);
  return evaluate(sum);
}

async function evaluate(sum: string): Promise<number | undefined> {
  const stated = `${sum} = 0`;
  const [found] = await findCalculations(stated);
  const isWhole =
    found?.end === stated.length &&
    /^(?:the \w+ (?:of|between) )?$/.test(stated.slice(0, found.start));
  return isWhole ? found.value : undefined;
}

function withPlainSigns(text: string): string {
  return PLAIN_SIGNS.reduce((plain, [sign, ascii]) => plain.replace(sign, ascii), text).trim();
}
