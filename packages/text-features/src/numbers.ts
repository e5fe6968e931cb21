const UNITS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`;
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";

const SMALL: ReadonlyMap<string, number> = new Map([
  ...UNITS.split(/\s+/).map((word, value) => [word, value] as const),
  ...TENS.split(" ").map((word, place) => [word, 20 + 10 * place] as const),
]);

const MULTIPLIERS: ReadonlyMap<string, number> = new Map([
  ["hundred", 100],
  ["thousand", 1e3],
  ["million", 1e6],
  ["billion", 1e9],
]);

const PARTS: ReadonlyMap<string, number> = new Map([
  ["half", 2],
  ["third", 3],
  ["quarter", 4],
  ["fourth", 4],
  ["fifth", 5],
  ["sixth", 6],
  ["eighth", 8],
  ["tenth", 10],
]);

const OPENINGS: ReadonlySet<string> = new Set([...SMALL.keys(), "half", "minus", "negative", "a"]);

/** A numeral: signed, with thousands' commas, decimals or a denominator. */
export const NUMERAL: string = String.raw`(?:(?<![\p{L}\p{N})]\s?)-|(?<=\p{L}{2} )-)?(?:^\d+,\d\d?$|\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?|(?<![\p{L}\p{N}.])\.\d+)(?:/\d+(?!\.?\d))?`;

/** A number that starts at `words[start]`, in digits or in words, and how many words it takes. */
export function readNumber(
  words: readonly string[],
  start: number,
): { value: number; length: number } | undefined {
  const word = words[start];
  if (word >= "a" && !OPENINGS.has(word)) return undefined;
  if (word === "half") return { value: 0.5, length: 1 };
  if (isMinusSign(words, start)) {
    const positive = readNumber(words, start + 1);
    return positive && { value: -positive.value, length: positive.length + 1 };
  }
  const isOne =
    word === "a" &&
    (MULTIPLIERS.has(words[start + 1]) || /^(?:third|quarter)$/.test(words[start + 1]));
  const inDigits = /^-?\.?\d/.test(word);
  let group = inDigits ? numeralValue(word) : SMALL.get(isOne ? "one" : word);
  if (group === undefined) return undefined;
  let total = 0;
  let end = start + 1;
  for (; end < words.length; end++) {
    const next = words[end];
    const [small, multiplier] = [SMALL.get(next), MULTIPLIERS.get(next)];
    const afterMultiplier = MULTIPLIERS.has(words[end - 1]) || words[end - 1] === "and";
    if (multiplier === 100) group *= 100;
    else if (multiplier) [total, group] = [total + group * multiplier, 0];
    else if (inDigits) break;
    else if (small && (afterMultiplier || (small < 10 && isTens(words[end - 1])))) group += small;
    else if (!(next === "and" && afterMultiplier && SMALL.has(words[end + 1]))) break;
  }
  const value = total + group;
  const parts = inDigits ? undefined : PARTS.get(words[end]?.replace(/s$/, ""));
  if (parts) return { value: value / parts, length: end + 1 - start };
  if (/^\d+$/.test(word) && /^\d\/\d$/.test(words[end] ?? "")) {
    return { value: value + numeralValue(words[end]), length: end + 1 - start };
  }
  return { value, length: end - start };
}

function isTens(word: string): boolean {
  return (SMALL.get(word) ?? 0) >= 20;
}

function numeralValue(numeral: string): number {
  const [top, bottom = "1"] = numeral
    .replace(/,(?=\d\d?$)/, ".")
    .replaceAll(",", "")
    .split("/");
  return Number(top) / Number(bottom);
}

/** "Minus" before a number, and not between two. */
function isMinusSign(words: readonly string[], at: number): boolean {
  if (words[at] !== "minus" && words[at] !== "negative") return false;
  const isNumber = (word = ""): boolean => /^\d/.test(word) || SMALL.has(word);
  return isNumber(words[at + 1]) && (words[at] === "negative" || !isNumber(words[at - 1]));
}
