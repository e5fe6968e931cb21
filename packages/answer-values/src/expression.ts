import { range } from "@chalkmark/internal";
import type { ComputeEngine } from "@cortex-js/compute-engine";

/** MathJSON: a number, a symbol, or an operator and its operands. */
export type Expression = number | string | readonly [string, ...Expression[]];

const LONGEST = 300;
const DEEPEST = 5;
const MOST_COMMANDS = 12;
const FUNCTIONS: RegExp =
  /(?:(?<![\\a-z])(?:arc)?(?:sin|cos|tan|ln|log|exp)|(?<=(?<![\\a-z])[a-z])log)(?![a-z]{2})/g;
const SIGNS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    "÷": "\\div ",
    π: "\\pi ",
    θ: "\\theta ",
    "≤": "\\le ",
    "≥": "\\ge ",
    "[": "(",
    "]": ")",
  }),
);

const product = (...factors: number[]): number => factors.reduce((a, b) => a * b, 1);

/** Past 170 it is too large for a double. */
const factorial = (n: number): number =>
  Number.isInteger(n) && n >= 0 && n <= 170 ? product(...range(n).map((at) => at + 1)) : Number.NaN;

/** All that is ever done with a text: floating-point arithmetic, a step for each node. */
const OPERATORS: ReadonlyMap<string, (...operands: number[]) => number> = new Map(
  Object.entries({
    Add: (...terms: number[]): number => terms.reduce((a, b) => a + b, 0),
    Negate: (x: number): number => -x,
    Multiply: product,
    InvisibleOperator: product,
    Divide: (a: number, b: number): number => a / b,
    Power: Math.pow,
    Sqrt: Math.sqrt,
    Root: (x: number, degree: number): number => x ** (1 / degree),
    Delimiter: (x: number): number => x,
    Factorial: factorial,
    Abs: Math.abs,
    Sin: Math.sin,
    Cos: Math.cos,
    Tan: Math.tan,
    Arcsin: Math.asin,
    Arccos: Math.acos,
    Arctan: Math.atan,
    Exp: Math.exp,
    Ln: Math.log,
    Lb: Math.log2,
    Log: (x: number, base = 10): number => Math.log(x) / Math.log(base),
  }),
);
const CONSTANTS: ReadonlyMap<string, number> = new Map(Object.entries({ Pi: Math.PI, e: Math.E }));

/** A key is parsed again for every answer, and a calculation's shape for every reply. */
const PARSED: Map<string, Promise<Expression | undefined>> = new Map();
const MOST_KEPT = 1000;

let engine: Promise<ComputeEngine> | undefined;

/** Parses tidied text, typed plainly or in LaTeX. The library only parses: it evaluates nothing. */
export async function parseExpression(text: string): Promise<Expression | undefined> {
  if (text.length > LONGEST) return undefined;
  if (PARSED.size >= MOST_KEPT) PARSED.clear();
  if (!PARSED.has(text)) PARSED.set(text, parse(text));
  return PARSED.get(text);
}

async function parse(text: string): Promise<Expression | undefined> {
  const latex = toLatex(text);
  if (!isTame(latex)) return undefined;
  engine ??= import("@cortex-js/compute-engine").then(({ ComputeEngine }) => new ComputeEngine());
  const parser = await engine;
  try {
    return plain(parser.parse(latex, { canonical: false }).json);
  } catch {
    return undefined; // The parser throws on some malformed texts, where others give an error node.
  }
}

/** The parser backtracks, in time that doubles with each loose sign, open bracket or level of nesting. */
function isTame(latex: string): boolean {
  const bare = latex.replaceAll(" ", "");
  const count = (pattern: RegExp): number => bare.match(pattern)?.length ?? 0;
  if (/[-+*/^_=<>!]{3}|[-+*/^_=<>](?:$|[)}|]$)/.test(bare) || count(/[|[]/g) > 4) return false;
  if (count(/\\(?!pi|theta|frac\{\d+\}\{\d+\})|[*/^_=<>+-]-|[=<>!]/g) > MOST_COMMANDS) return false;
  let brackets = bare.replace(/[^(){}]/g, "");
  for (let depth = 0; depth < DEEPEST; depth++) brackets = brackets.replace(/\(\)|\{\}/g, "");
  return brackets === "";
}

function plain(json: unknown): Expression {
  if (!Array.isArray(json))
    return typeof json === "object" ? Number((json as { num?: string }).num) : (json as Expression);
  if (json[0] === "Error" || json[0] === "Sequence") throw new SyntaxError("not an expression");
  if (json[0] === "At") return `${json[1]}_${json[2]}`;
  return [json[0], ...json.slice(1).map(plain)];
}

function toLatex(text: string): string {
  let latex = text
    .replace(
      /(?<=[\d)]) ?[xX] ?(?=\d)|(?<=[\d)]) [xX] (?=[(-]\d)|(?<=\b[a-zA-Z]) x (?=[a-zA-Z\d])/g,
      "*",
    )
    .replace(/\^ ?(-?\d+(?:\.\d+)?|-[a-z])/gi, "^{$1}")
    .replace(/(?<![\d.^{/])(\d+) (\d+\/\d+)/g, "($1+$2)")
    .replace(/(?<![\d.^/]|(?:√|sqrt) ?)(\d+)\/(\d+)(?![\d.^])/g, "\\frac{$1}{$2}")
    .replace(/(?<![\\a-z])pi(?![a-z]{2})/g, "π")
    .replace(/(?:√|(?<!\\)sqrt) ?(\d+(?:\.\d+)?|[a-z])?/gi, (_, x) => `\\sqrt${x ? `{${x}}` : ""}`)
    .replace(FUNCTIONS, "\\$& ")
    .replace(/(?<!\\sqrt|\\sqrt\[\d+)[[\]]|[÷πθ≤≥]/g, (sign) => SIGNS.get(sign) as string);
  // From the inside out, round brackets after ^ and \sqrt become braces. The rest are set aside.
  for (let depth = 0; depth < DEEPEST; depth++) {
    latex = latex.replace(/(\^|\\sqrt)?\(([^()]*)\)/g, (_, head, inner) =>
      head ? `${head}{${inner}}` : `⟮${inner}⟯`,
    );
  }
  return latex.replaceAll("⟮", "(").replaceAll("⟯", ")");
}

/** Whether tidied text is written in signs: it has an operator, and no word but a function's name. */
export function looksMathematical(text: string): boolean {
  const bare = text
    .replace(/\\[a-zA-Z]+|sqrt|(?<![a-z])pi(?![a-z]{2})/g, "√")
    .replace(FUNCTIONS, "√");
  return (
    /[-+*/÷^=<>≤≥√π|']|\d[a-z(]|\)\(|\d x \d|(?:[\d)]|\b[a-z])!/i.test(bare) &&
    !/[a-z]{4}|[a-z]{2} [a-z]|[a-z] [a-z]{2}|[^\w\s.+*/÷^=<>≤≥√πθ|'!(){}[\]-]/i.test(bare)
  );
}

/** NaN for an unknown operator, or a symbol without a value. */
export function evaluate(expression: Expression, values?: ReadonlyMap<string, number>): number {
  if (typeof expression === "number") return expression;
  if (typeof expression === "string")
    return CONSTANTS.get(expression) ?? values?.get(expression) ?? Number.NaN;
  const [operator, ...operands] = expression;
  return OPERATORS.get(operator)?.(...operands.map((each) => evaluate(each, values))) ?? Number.NaN;
}

/** The value of a calculation in whole numbers, with every digit. Undefined for any other. */
export function evaluateExactly(expression: Expression): bigint | undefined {
  const rough = evaluate(expression);
  if (!Number.isInteger(rough)) return undefined;
  if (typeof expression !== "object")
    return Number.isSafeInteger(rough) ? BigInt(rough) : undefined;
  const operands = operandsOf(expression).flatMap((each) => evaluateExactly(each) ?? []);
  if (operands.length < expression.length - 1) return undefined;
  const [operator, [first, second]] = [expression[0], operands];
  if (operator === "Add" || operator === "Delimiter") return operands.reduce((a, b) => a + b);
  if (operator === "Multiply") return operands.reduce((a, b) => a * b);
  if (operator === "Negate") return -first;
  if (operator === "Factorial")
    return range(Number(first)).reduce((a, at) => a * BigInt(at + 1), 1n);
  return operator === "Power" && second >= 0n && second <= 1024n ? first ** second : undefined;
}

export function leavesOf(expression: Expression): (number | string)[] {
  return typeof expression === "object" ? expression.slice(1).flatMap(leavesOf) : [expression];
}

export function variablesOf(...expressions: Expression[]): string[] {
  const symbols = expressions.flatMap(leavesOf).filter((leaf) => typeof leaf === "string");
  return [...new Set(symbols)].filter((symbol) => !CONSTANTS.has(symbol));
}

export function operatorOf(expression: Expression): string {
  return typeof expression === "object" ? expression[0] : "";
}

export function operandsOf(expression: Expression): Expression[] {
  return typeof expression === "object" ? expression.slice(1) : [];
}

export function contains(expression: Expression, test: (operator: string) => boolean): boolean {
  return (
    test(operatorOf(expression)) || operandsOf(expression).some((each) => contains(each, test))
  );
}
