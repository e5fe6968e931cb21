import { OPENING_WORD, readSpelled, SCALES } from "./number-words.ts";

/** A number in a text. `text` is `slice(start, end)` of it. */
export interface FoundNumber {
  value: number;
  text: string;
  start: number;
  end: number;
  /** A per cent sign or word follows, and is part of `text`. The value of "25%" is 25. */
  percent?: true;
}

const GROUPED: string = String.raw`[1-9]\d{0,2}(?:(?:(?:,\d\d)*(?:,\d{3})+|(?:(?:[ \u00a0\u2009\u202f']|\\,|\{,\})\d{3})+)(?![\d/])(?:\.\d+)?|(?:\.\d{3})+,\d+|(?:\.\d{3}){2,}(?!\d))`;
/** "2,5" has a decimal comma, but "1,2,3" and "(2,5)" are lists. */
const DECIMAL: string = String.raw`${GROUPED}|(?<!\d,|\()(?:0,\d+|\d+,\d\d?)(?!\d|,\d)|\d+(?:\.\d+)?|(?<![\p{L}.])\.\d+`;
const POWER: string = String.raw`(?:\s?(?:\^|\*\*)\s?(?:[-−+]?\d+|[({][-−+]?\d+[)}])|⁻?[⁰¹²³⁴-⁹]+)(?![\^.]\d|\^)`;
const FRACTION: string = String.raw`\d+[/⁄]\d+(?![.,/]?\d)|[¼-¾⅐-⅞]|\\[dt]?frac\{\d+\}\{\d+\}`;
/** A dash after an operand subtracts. */
const MINUS: string = String.raw`(?<![\p{L}\p{N})%]|[\d)%] | [a-z] )[-−–][$£€]?`;
/** Not the digits of "H2O" or "m^2", but those that end "3x4" and "5 r2". */
const ALONE: string = String.raw`(?<![\p{L}\d_^]|\^[({]?-?)|(?<=\dx|\d ?r|\\times|\\cdot|\\div)`;

const NUMBERS: RegExp = new RegExp(
  String.raw`(?:${ALONE})(?:(?<minus>${MINUS})?(?:(?:(?<whole>\d+)(?: and | |(?=\D)))?(?<fraction>${FRACTION})|10(?<tenTo>${POWER})|(?<decimal>${DECIMAL})(?:e(?<e>[-−+]?\d+)|\s?(?:[x×*·⋅]|\\times|\\cdot)\s?10(?<timesTenTo>${POWER}))?)(?: (?<scale>${[...SCALES.keys(), "dozen"].join("|")})\b)?|(?<word>${OPENING_WORD})\b)`,
  "giu",
);
const PERCENT: RegExp = / ?(?:\\?%|per ?cent\b)/iy;
const WORDS: RegExp = /[a-z]+(?:[ -][a-z]+){0,24}/iy;

/**
 * Finds the numbers in a text, in digits, English words or LaTeX.
 *
 * @example
 * findNumbers("Two thirds of 1,200 is 8 × 10²").map(({ value }) => value); // [0.666…, 1200, 800]
 */
export function findNumbers(text: string): FoundNumber[] {
  const found: FoundNumber[] = [];
  // `matchAll` would copy this large pattern for every text.
  NUMBERS.lastIndex = 0;
  for (let match = NUMBERS.exec(text); match; match = NUMBERS.exec(text)) {
    const start = match.index;
    const previous = found.at(-1)?.end;
    if (previous !== undefined && start < previous) continue;
    const parts = match.groups as Record<string, string | undefined>;
    // In "ten apples minus two", the word subtracts.
    const subtracts = /^minus$/i.test(match[0]) && previous !== undefined;
    if (subtracts && !/\b(?:is|equals|and|or|to)\s$|[=,]\s$/.test(text.slice(start - 8, start)))
      continue;
    const read = parts.word
      ? spelledAt(text, start)
      : [numeralValue(parts), start + match[0].length];
    if (!read || !Number.isFinite(read[0])) continue;
    PERCENT.lastIndex = read[1];
    const percent = PERCENT.test(text);
    const end = percent ? PERCENT.lastIndex : read[1];
    found.push({
      value: read[0],
      text: text.slice(start, end),
      start,
      end,
      ...(percent && { percent }),
    });
  }
  return found;
}

function spelledAt(text: string, start: number): [value: number, end: number] | undefined {
  WORDS.lastIndex = start;
  const words = (WORDS.exec(text)?.[0] ?? "").toLowerCase().split(/[ -]/);
  const spelled = readSpelled(words);
  if (spelled) return [spelled.value, start + words.slice(0, spelled.length).join(" ").length];
  const digits = /^(?:minus|negative) (\d+(?:\.\d+)?)(?![,/]?\d)/i.exec(
    text.slice(start, start + 40),
  );
  return digits ? [-Number(digits[1]), start + digits[0].length] : undefined;
}

function numeralValue(parts: Record<string, string | undefined>): number {
  const { minus, whole = "0", fraction, decimal = "1", scale = "" } = parts;
  const factor =
    (minus ? -1 : 1) * (/dozen/i.test(scale) ? 12 : (SCALES.get(scale.toLowerCase()) ?? 1));
  if (fraction) {
    const [top, bottom] = fraction.normalize("NFKC").match(/\d+/g) as string[];
    return factor * (Number(whole) + Number(top) / Number(bottom));
  }
  const power = (parts.tenTo ?? parts.e ?? parts.timesTenTo ?? "0").normalize("NFKC");
  const exponent = power.replace("−", "-").replace(/[^-\d]/g, "");
  return factor * Number(`${withDecimalPoint(decimal)}e${exponent}`);
}

function withDecimalPoint(decimal: string): string {
  const hasComma = /^0,|,\d\d?$|\..*[,.]/.test(decimal);
  return (hasComma ? decimal.replaceAll(".", "").replace(",", ".") : decimal).replace(
    /[^\d.]/g,
    "",
  );
}

/** How a decimal was written: its significant figures, and the size of its last place. */
export function precisionOf({
  text,
  value,
}: FoundNumber): { figures: number; step: number } | undefined {
  const decimals = /^\D*(\d*)(?:\.|,(?!\d{3}))(\d+)(?![,.]?\d)/.exec(text);
  if (!decimals || value === 0) return undefined;
  const figures = (decimals[1] + decimals[2]).replace(/^0+/, "").length;
  return { figures, step: 10 ** (Math.floor(Math.log10(Math.abs(value))) + 1 - figures) };
}

/** A numeral's digits, from the first that is not zero to the last one written. */
export function figuresOf({ text }: FoundNumber): string | undefined {
  const mantissa = /^[-$£€]*([\d.,' ]*\d)(?:e[-+]?\d+| ?[x*] ?10\^.+| ?%)?$/i.exec(text)?.[1];
  return mantissa?.replace(/\D/g, "").replace(/^0+/, "");
}
