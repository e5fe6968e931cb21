function numbered(words: string, valueAt: (place: number) => number): [string, number][] {
  return words.split(/\s+/).map((word, place) => [word, valueAt(place)]);
}

const SMALL: ReadonlyMap<string, number> = new Map([
  ...numbered(
    `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen`,
    (place) => place,
  ),
  ...numbered("twenty thirty forty fifty sixty seventy eighty ninety", (place) => 20 + 10 * place),
]);

export const SCALES: ReadonlyMap<string, number> = new Map([
  ["hundred", 100],
  ...numbered("thousand million billion trillion", (place) => 1000 ** (place + 1)),
]);

/** What may stand before "dozen". */
const DOZENS: ReadonlyMap<string, number> = new Map([...SMALL, ["a", 1], ["half a", 0.5]]);

const IRREGULAR: ReadonlyMap<string, number> = new Map(
  Object.entries({ first: 1, second: 2, third: 3, fifth: 5, eighth: 8, ninth: 9, twelfth: 12 }),
);

const ROMAN: RegExp = /^(?=.)m{0,3}(?:c[md]|d?c{0,3})(?:x[cl]|l?x{0,3})(?:i[xv]|v?i{0,3})$/;
const ROMAN_DIGITS: readonly number[] = [1, 5, 10, 50, 100, 500, 1000];

/** The value of a lower-case ordinal, such as "thirteenth" or "3rd". */
export function ordinalValue(word: string): number | undefined {
  if (/^\d+(?:st|nd|rd|th)$/.test(word)) return Number.parseInt(word, 10);
  const cardinal = /th$/.test(word) ? word.replace(/ieth$/, "y").replace(/th$/, "") : "";
  return IRREGULAR.get(word) ?? SMALL.get(cardinal) ?? SCALES.get(cardinal);
}

/** The value of a lower-case Roman numeral. */
export function romanValue(word: string): number | undefined {
  if (!ROMAN.test(word)) return undefined;
  const digits = [...word].map((letter) => ROMAN_DIGITS["ivxlcdm".indexOf(letter)]);
  return digits.reduce((total, digit, at) => total + (digit < digits[at + 1] ? -digit : digit), 0);
}

function denominator(word = ""): number | undefined {
  if (/^hal(?:fs?|ves)$/.test(word)) return 2;
  const value = /^quarters?$/.test(word) ? 4 : ordinalValue(word.replace(/s$/, ""));
  return value !== undefined && value > 2 && !/^\d/.test(word) ? value : undefined;
}

export interface Spelled {
  value: number;
  /** How many words it takes. */
  length: number;
}

/** The number that some lower-case words open with: "minus two and a half", "nine point eight". */
export function readSpelled(words: readonly string[]): Spelled | undefined {
  if (words[0] === "minus" || words[0] === "negative") {
    const positive = readSpelled(words.slice(1));
    return positive && { value: -positive.value, length: positive.length + 1 };
  }
  const dozen = words.indexOf("dozen");
  const dozens = dozen > 0 && DOZENS.get(words.slice(0, dozen).join(" "));
  if (dozens) return { value: 12 * dozens, length: dozen + 1 };
  const fraction = readFraction(words);
  if (fraction) return fraction;
  const whole = readWhole(words);
  if (!whole) return undefined;
  const [next, ...rest] = words.slice(whole.length);
  const part = next === "and" ? readFraction(rest) : next === "point" && readDecimals(rest);
  return part ? { value: whole.value + part.value, length: whole.length + 1 + part.length } : whole;
}

function readFraction([first, second]: readonly string[]): Spelled | undefined {
  if (first === "half") return { value: 0.5, length: 1 };
  const [top, bottom] = [first === "a" ? 1 : SMALL.get(first), denominator(second)];
  // "Twenty-third" is an ordinal, and "twenty thirds" a fraction.
  if (!top || !bottom || (top >= 20 && !second.endsWith("s"))) return undefined;
  return { value: top / bottom, length: 2 };
}

function readDecimals(words: readonly string[]): Spelled | undefined {
  const end = words.findIndex((word) => (SMALL.get(word) ?? 10) > 9);
  const digits = words.slice(0, end < 0 ? undefined : end).map((word) => SMALL.get(word));
  return digits.length > 0
    ? { value: Number(`.${digits.join("")}`), length: digits.length }
    : undefined;
}

/** `numeral` is the value of a first word that is in digits, which only scales may follow. */
function readWhole(words: readonly string[], numeral?: number): Spelled | undefined {
  let group = numeral ?? (words[0] === "a" && SCALES.has(words[1]) ? 1 : SMALL.get(words[0]));
  if (group === undefined) return undefined;
  let total = 0;
  let length = 1;
  for (; length < words.length; length++) {
    const [previous, word, next] = words.slice(length - 1);
    const [small, scale] = [SMALL.get(word), SCALES.get(word)];
    const afterScale = SCALES.has(previous) || previous === "and";
    if (scale === 100) group *= 100;
    else if (scale) [total, group] = [total + group * scale, 0];
    else if (numeral !== undefined) break;
    else if (small && (afterScale || (small < 10 && (SMALL.get(previous) ?? 0) >= 20)))
      group += small;
    else if (!(word === "and" && afterScale && SMALL.has(next))) break;
  }
  return { value: total + group, length };
}

/** No number is written in more words than this. */
const MOST_WORDS = 40;
const OPENINGS: ReadonlySet<string> = new Set([...SMALL.keys(), "half", "minus", "negative", "a"]);

const isNumber = (word = ""): boolean => /^\d/.test(word) || SMALL.has(word);

/**
 * The number that starts at `words[start]` of a text in lower-case tokens, in digits or in words.
 * Saved graders count what it returns, so it reads fewer spelled forms than `findNumbers` does.
 *
 * @example
 * readNumber(["about", "two", "hundred"], 1); // { value: 200, length: 2 }
 */
export function readNumber(words: readonly string[], start: number): Spelled | undefined {
  const word = words[start];
  if (word >= "a" && !OPENINGS.has(word)) return undefined;
  if (word === "half") return { value: 0.5, length: 1 };
  if (word === "negative" || (word === "minus" && !isNumber(words[start - 1]))) {
    const positive = isNumber(words[start + 1]) ? readNumber(words, start + 1) : undefined;
    return positive && { value: -positive.value, length: positive.length + 1 };
  }
  const inDigits = /^-?\.?\d/.test(word);
  if (!inDigits && !SMALL.has(word === "a" && SCALES.has(words[start + 1]) ? "one" : word))
    return word === "a" && /^(?:third|quarter)$/.test(words[start + 1])
      ? readFraction([word, words[start + 1]])
      : undefined;
  const whole = readWhole(
    words.slice(start, start + MOST_WORDS),
    inDigits ? numeralValue(word) : undefined,
  );
  const next = whole && words[start + whole.length];
  if (!whole || !next) return whole;
  const parts =
    !inDigits &&
    /^(?:half|third|quarter|(?:four|fif|six|eigh|ten)th)s?$/.test(next) &&
    denominator(next);
  if (parts) return { value: whole.value / parts, length: whole.length + 1 };
  const isMixed = /^\d+$/.test(word) && /^\d\/\d$/.test(next);
  return isMixed ? { value: whole.value + numeralValue(next), length: whole.length + 1 } : whole;
}

function numeralValue(numeral: string): number {
  const [top, bottom = "1"] = numeral
    .replace(/,(?=\d\d?$)/, ".")
    .replaceAll(",", "")
    .split("/");
  return Number(top) / Number(bottom);
}

/** A pattern for the words that a spelled number can open with. */
export const OPENING_WORD: string = [
  ...SMALL.keys(),
  "half",
  String.raw`a(?=[ -](?:hundred|thousand|\w+illion|dozen|half|halves|quarter|third|\w+th))`,
  "minus",
  "negative",
].join("|");
