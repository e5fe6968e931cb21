import { type FoundNumber, findNumbers } from "./numbers.ts";

export interface Token {
  /**
   * A number, an operator, a bracket, an equals sign, a word for one (i), a remainder's sign,
   * an unknown (v), another word, or a stop.
   */
  kind: "n" | "o" | "(" | ")" | "=" | "i" | "r" | "v" | "w" | ".";
  /** An operator as it is parsed, or a word in lower case. */
  sign: string;
  start: number;
  end: number;
  number?: FoundNumber;
  /** The first of the words that follow a number, in the singular, or its currency. */
  unit?: string;
  /** Its operands change places, as in "3 from 10". */
  reversed?: boolean;
}

const PHRASES: readonly [Token["kind"] | "skip", string, string][] = [
  [".", "", String.raw`(?<=^|[\n:.] ?)[-*•] |\n`],
  [
    "skip",
    "",
    String.raw`\\[()[\],;! ]|\\(?:left|right|text|mathrm|boxed)\b|\*\*(?!\d*$)|\\?[$£€]|[{}]`,
  ],
  ["o", "+", String.raw`\+|\b(?:plus|added to)\b`],
  [
    "o",
    "*",
    String.raw`[×*·⋅]|\\(?:times|cdot)|\b(?:times|multiplied by|(?:groups|lots|sets|rows) of(?= ?$))\b`,
  ],
  ["o", "÷", String.raw`÷|\\div|\bdivided by\b|(?<![a-z])/|/(?![a-z])`],
  ["o", "-", String.raw`[-−–](?![a-z]{2})|\b(?:minus|take away)\b`],
  ["o", "^", String.raw`\^\{?-?\d+\}?|[²³]|\^`],
  ["=", "≈", String.raw`≈|\\approx|= ?(?:~|about|approximately)`],
  ["=", "=", "="],
  ["i", "≈", String.raw`\b(?:is|equals|gives) (?:about|approximately|roughly|around)\b`],
  [
    "i",
    "=",
    String.raw`(?:, )?\b(?:(?:which|that|it) )?(?:(?:would|will|should|actually|indeed) )?(?:is equal to|equals?|is|are|be|makes?|gives?(?: us| you)?|giving(?: us| you)?|leaves?(?: us| you)?(?: with)?|comes to|results in|(?:to|(?:and )?(?:you|we)(?:'ll| will)?) get)\b(?: (?:actually|indeed|just|exactly|a total of))?`,
  ],
  ["r", "", String.raw`,? ?\b(?:with (?:a )?)?(?:remainder(?: of)?|rem)\b|r(?= ?$)`],
  ["(", "(", "[([]"],
  [")", ")", String.raw`[)\]]`],
  ["v", "", String.raw`\\[a-z]+|[_√π□]|\?(?<=[-+*×÷=] ?\?)|!(?=\s?[-+=])`],
  ["w", "", String.raw`[-/]?\p{L}+(?:'\p{L}+)?`],
  [".", "", String.raw`[^\s]`],
];
const PHRASE: RegExp = new RegExp(PHRASES.map(([, , pattern]) => `(${pattern})`).join("|"), "giu");

/** Verbs that make an operator of a later word: "multiply 3 by 4". */
const VERBS: readonly [verb: RegExp, link: RegExp, sign: string][] = [
  [/^(?:add(?:ing|ed)?|sum)$/, /^(?:and|to)$/, "+"],
  [/^(?:multipl(?:y|ying|ied)|product)$/, /^(?:and|by|with)$/, "*"],
  [/^difference$/, /^and$/, "-"],
  [/^divid(?:e|ing|ed)$/, /^by$/, "÷"],
  [/^(?:subtract(?:ing|ed)?|tak(?:e|ing))$/, /^from$/, "-"],
];
const NOT_A_UNIT: RegExp =
  /^(?:and|or|but|so|then|if|when|because|as|to|by|from|with|for|at|not|i|he|she|it|we|you|they|there|this|that|what|which|answer|result|total|sum|of)$/;
const CHANGES_THE_NUMBER: RegExp =
  /^(?:more|less|fewer|greater|bigger|smaller|squared|cubed|st|nd|rd|th|tens|ones|hundreds|tenths|hundredths|factorial|than)$/;
const MOST_UNIT_WORDS = 3;

/** A text as numbers, signs and words, with the words that only name a number's unit left out. */
export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  const numbers = findNumbers(text);
  // A calculation has a number on each side.
  if (numbers.length < 2) return tokens;
  let from = 0;
  for (const number of numbers) {
    pushPhrases(text, from, number.start, tokens);
    const unit = /[$£€]/.test(text[number.start - 1] ?? "") ? "dollar" : undefined;
    tokens.push({ kind: "n", sign: "", start: number.start, end: number.end, number, unit });
    from = number.end;
  }
  pushPhrases(text, from, text.length, tokens);
  return withoutUnits(tokens.map((_, at) => inContext(tokens, at)));
}

function pushPhrases(text: string, from: number, to: number, tokens: Token[]): void {
  // A mark stands for the number before, so that a dash after it does not look like a bullet.
  const lead = from > 0 ? "0" : "";
  for (const match of (lead + text.slice(from, to)).matchAll(PHRASE)) {
    const [kind, sign] = PHRASES[match.slice(1).findIndex((group) => group !== undefined)];
    const start = from + match.index - lead.length;
    const end = start + match[0].length;
    if (kind === "skip" || start < from) continue;
    tokens.push({ kind, sign: kind === "w" ? match[0].toLowerCase() : sign, start, end });
    // The digits of a power are not among a text's numbers.
    const [power] =
      sign === "^" ? findNumbers(match[0].normalize("NFKC").replace(/[{^}]/g, "")) : [];
    if (power && /[n)]/.test(tokens.at(-2)?.kind ?? ""))
      tokens.push({ kind: "n", sign: "", start, end, number: power });
    else if (power)
      tokens.splice(
        -1,
        1,
        ...(tokens.at(-2)?.sign.match(/^\/?(?:[ck]?m|s|ft|in)$/)
          ? []
          : [{ kind: "v", sign, start, end } as const]),
      );
  }
}

/** Words whose part depends on their neighbours: "x", "of", "by", a lone letter. */
function inContext(tokens: readonly Token[], at: number): Token {
  const [previous, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  const as = (kind: Token["kind"], sign = ""): Token => ({ ...token, kind, sign });
  if (token.kind === "n" && /^(?:step|question|problem|part)$/.test(previous?.sign ?? ""))
    return as(".");
  if (
    token.kind === "o" &&
    token.sign === "-" &&
    /^(?:step|question|problem|part)$/.test(tokens[at - 2]?.sign ?? "")
  )
    return as(".");
  if (token.kind !== "w") return token;
  const beforeOperand = next?.kind === "n" || next?.kind === "(";
  if (token.sign === "x" && beforeOperand && /[nw)]/.test(previous?.kind ?? ".")) {
    const isCoefficient = previous.end === token.start && next.start > token.end;
    if (!isCoefficient) return as("o", "*");
  }
  if (
    token.sign === "of" &&
    beforeOperand &&
    previous?.number &&
    (previous.number.percent || !Number.isInteger(previous.number.value))
  )
    return as("o", "*");
  if (next?.kind === "n") {
    const before = tokens.slice(Math.max(0, at - 5), at);
    const operand = before.findLastIndex(({ kind }) => kind !== "w");
    const words =
      before[operand]?.kind === "n" ? before.slice(Math.max(0, operand - 2), operand) : [];
    const verb = VERBS.find(
      ([name, link]) => link.test(token.sign) && words.some(({ sign }) => name.test(sign)),
    );
    const isRising = (before[operand]?.number?.value ?? 0) < (next.number?.value ?? 0);
    const reversed = token.sign === "from" || (verb?.[2] === "-" && isRising);
    if (verb) return { ...as("o", verb[2]), reversed };
  }
  if (previous?.kind === "n" && CHANGES_THE_NUMBER.test(token.sign)) return as("v");
  const touches = previous?.kind === "n" && previous.end === token.start;
  const isLetter =
    /^[a-z]$/.test(token.sign) && (touches ? !/[mg]/.test(token.sign) : !/[aimg]/.test(token.sign));
  return isLetter || (previous?.kind === "o" && next?.kind === "o") ? as("v") : token;
}

function withoutUnits(tokens: readonly Token[]): Token[] {
  const kept: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    let end = at + 1;
    while (token.kind === "n" && tokens[end]?.kind === "w" && !NOT_A_UNIT.test(tokens[end].sign))
      end++;
    kept.push(end > at + 1 ? { ...token, unit: tokens[at + 1].sign.replace(/s$/, "") } : token);
    if (end - at - 1 <= MOST_UNIT_WORDS && /[o=i)r]/.test(tokens[end]?.kind ?? ".")) at = end - 1;
  }
  return kept;
}
