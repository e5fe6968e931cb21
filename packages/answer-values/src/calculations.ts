import { type Token, tokensOf } from "./calculation-tokens.ts";
import { evaluate, parseExpression } from "./expression.ts";
import { type FoundNumber, precisionOf } from "./numbers.ts";
import { sameNumber } from "./tolerance.ts";

/** A written calculation. `text` is `slice(start, end)` of the text that it was found in. */
export interface Calculation {
  text: string;
  start: number;
  end: number;
  /** What its left side comes to. */
  value: number;
  /** What it is said to come to. */
  stated: number;
  /** Allowing for rounding, and for a remainder where one is given. */
  right: boolean;
}

/** Over the tokens' kinds: sides joined by equals, with no unknown or loose operator at either end. */
const CHAIN: RegExp = /(?<![vno)(])[(n][n()o]*(?:[=i][(n][n()o]*)+(?:rn)?/g;
const SIDE: RegExp = /^\(*n\)*(?:(?:o\(*|\(+)n\)*)*$/;
/** What changing a unit multiplies by, as from dollars to cents. */
const CONVERSIONS: readonly number[] = [7, 12, 16, 24, 60, 100, 1000];

/**
 * Finds the calculations that a text states, in signs, words or LaTeX, and checks them. Each step
 * of a chain is one. Algebra, and whatever could be read in two ways, is passed over.
 *
 * @example
 * await findCalculations("So 3 boxes times 4 is 13."); // [{ value: 12, stated: 13, right: false, … }]
 */
export async function findCalculations(text: string): Promise<Calculation[]> {
  const tokens = tokensOf(text);
  const kinds = tokens.map(({ kind }) => kind).join("");
  const found: Calculation[] = [];
  for (const { 0: chain, index } of kinds.matchAll(CHAIN)) {
    const sides = [...chain.matchAll(/[^=ir]+/g)].map((side) => {
      const from = index + side.index;
      return { link: tokens[from - 1], own: balanced(tokens.slice(from, from + side[0].length)) };
    });
    const remainder = /rn$/.test(chain) ? sides.pop()?.own[0] : undefined;
    if (kinds[index + chain.length] === "v") sides.pop();
    for (let at = 1; at < sides.length; at++) {
      const isLast = at === sides.length - 1;
      const step = await check(
        sides[at - 1].own,
        sides[at].link,
        sides[at].own,
        isLast,
        isLast ? remainder : undefined,
      );
      if (step) found.push({ text: text.slice(step.start, step.end), ...step });
    }
  }
  return found;
}

/** Without the brackets of the sentence around it, and without an aside after it. */
function balanced(tokens: readonly Token[]): Token[] {
  const open: number[] = [];
  for (const [at, { kind }] of tokens.entries()) {
    if (kind === "(") open.push(at);
    else if (kind === ")" && open.pop() === undefined) return balanced(tokens.slice(0, at));
  }
  if (open.length === 0) return [...tokens];
  return open[0] === 0 ? balanced(tokens.slice(1)) : balanced(tokens.slice(0, open[0]));
}

async function sideValue(side: readonly Token[]): Promise<number> {
  if (!SIDE.test(side.map(({ kind }) => kind).join(""))) return Number.NaN;
  if (side.length === 1) return shareOf(side[0].number as FoundNumber);
  // The numbers go in as variables, since they have been read already.
  const values = new Map<string, number>();
  const signs = side.map(({ number, sign }, at) => {
    if (number) values.set(`x_${at}`, shareOf(number));
    return number ? `{x_{${at}}}` : sign;
  });
  const ordered = side[1].reversed && side.length === 3 ? signs.toReversed() : signs;
  const expression = await parseExpression(ordered.join(" "));
  return expression === undefined ? Number.NaN : evaluate(expression, values);
}

function shareOf({ value, percent }: FoundNumber): number {
  return percent ? value / 100 : value;
}

async function check(
  left: readonly Token[],
  link: Token,
  whole: readonly Token[],
  isLast: boolean,
  remainder?: Token,
): Promise<Omit<Calculation, "text"> | undefined> {
  // In "3 + 4 = 7 (3 and 4 more)" the bracket is an aside.
  const right = whole[1]?.kind === "(" && whole[1].start > whole[0].end ? whole.slice(0, 1) : whole;
  const [first, result] = [left[0]?.number, right[0]?.number];
  const isDivision =
    first !== undefined &&
    /\/|frac/.test(first.text) &&
    (first.value > 1 || (link.kind === "=" && !right[0]?.unit));
  if (right.length === 0 || (left.filter(({ number }) => number).length === 1 && !isDivision))
    return undefined;
  const [value, stated] = [await sideValue(left), await sideValue(right)];
  if (!Number.isFinite(value) || !Number.isFinite(stated)) return undefined;
  const place = { start: left[0].start, end: (remainder ?? right[right.length - 1]).end };
  const outcome = (isRight: boolean, said = stated): Omit<Calculation, "text"> => {
    const scale = right.length === 1 && result?.percent ? 100 : 1;
    return { ...place, value: value * scale, stated: said * scale, right: isRight };
  };
  if (remainder) {
    const divisor = left.at(-1)?.number?.text.match(/\d+(?=\}?$)/)?.[0];
    return outcome(
      sameNumber(value, stated + (remainder.number as FoundNumber).value / Number(divisor)),
    );
  }
  const step = (result && precisionOf(result)?.step) ?? (link.sign === "≈" ? 1 : 0);
  const slack = step * (result?.percent ? 0.01 : 1) * 0.999;
  if (sameNumber(value, stated, { absolute: slack, relative: link.sign === "≈" ? 0.05 : 1e-12 }))
    return outcome(true);
  // People run on: "3 + 4 = 7 + 2 = 9". And "20/50 × 100 = 40%".
  if (
    result &&
    (!isLast || result.percent) &&
    sameNumber(value, result.value, { absolute: step * 0.999 })
  )
    return { ...place, end: right[0].end, value, stated: result.value, right: true };
  return isAmbiguous(left, right, value, stated) ? undefined : outcome(false);
}

/** Whether a calculation that fails as written may be meant another way. */
function isAmbiguous(
  left: readonly Token[],
  right: readonly Token[],
  value: number,
  stated: number,
): boolean {
  const numbers = left.filter(({ number }) => number);
  const adds = left.some(({ sign }) => sign === "+" || sign === "-");
  // "50 + 10%" adds a tenth of 50.
  if (adds && new Set(numbers.map(({ number }) => number?.percent)).size > 1) return true;
  const units = new Set([...numbers, ...right].map(({ unit }) => unit).filter(Boolean));
  const converts = CONVERSIONS.some(
    (by) => sameNumber(value * by, stated) || sameNumber(value, stated * by),
  );
  const measures = [...units].filter((unit) =>
    /^(?:hour|minute|second|day|week|month|year|cent|dozen|f[eo]+t|inche?|[ck]?m|k?g)$/.test(
      unit as string,
    ),
  );
  if (units.size > 1 && (converts || (adds && measures.length > 0))) return true;
  // Whole things are counted: "17 ÷ 5 = 3 full boxes".
  return (
    right[0].unit !== undefined &&
    !Number.isInteger(value) &&
    Math.abs(value - stated) < 1 &&
    Number.isInteger(stated)
  );
}
