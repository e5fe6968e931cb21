import {
  evaluate,
  evaluateExactly,
  looksMathematical,
  parseExpression,
  variablesOf,
} from "./expression.ts";
import { romanValue } from "./number-words.ts";
import { type FoundNumber, findNumbers } from "./numbers.ts";
import { loadUnits, type Unit } from "./units.ts";
import { QUALIFIED } from "./verdicts.ts";

/** A number, with whatever it counts or measures. */
export interface Amount {
  number: FoundNumber;
  /** The unit as written, or the things that are counted. Empty for a bare number. */
  label: string;
  unit?: Unit;
  /** It is a calculation or a surd, such as `6 x 7` or `2√3`, and no single number. */
  unworked?: boolean;
  /** The exact value of a calculation in whole numbers, such as `2^64`. */
  exact?: bigint;
}

const LEAD_IN: RegExp = /^(?:(?:about|approx\w*\.?|around|roughly|exactly|nearly) |[~≈+] ?)/i;
/** Letters that are a unit even where they touch the number. "5x" and "3y" are algebra. */
const TOUCHING_UNIT: RegExp = /^[mgslLNJWVAKCp](?![a-z])|^\P{L}|^[μΩ\p{sc=Han}]|^\p{L}{2}/u;
const ALGEBRAIC: RegExp =
  /\b(?:simplif|expand|factori|differentiat|derivative|integra|expression)/i;
const CHANGES_THE_NUMBER: RegExp =
  /^(?:or|and|to|times|plus|minus|squared?|cubed?|root|pi|dozen|tens|\w+ths|\w*(?:dred|sand|llion)s|st|nd|rd|th|[ap]\.?m|bce?|ad|ce)\b/i;

/** Reads a text that is one amount and no more: "30 km/h", "£2.50", "8 legs", "2√3 cm". */
export async function readAmount(whole: string, question: string): Promise<Amount | undefined> {
  const [, minus = "", currency, rest] = /^(?:(-?)([$£€]) ?)?(.*)$/.exec(
    whole
      .replace(LEAD_IN, "")
      .replace(/^(\w+) (?:out of|in) (\w+)$/i, (text) => {
        const [top, bottom] = findNumbers(text);
        return bottom ? `${top.value}/${bottom.value}` : text;
      })
      .replace(/^(?:none|nil|nought)$/i, "0")
      .replace(/^half an? (?!dozen)/i, "0.5 ")
      .replace(/^(?:an?|one) (\w+) and a half$/i, "1.5 $1")
      .replace(/^an? (?=(?:hour|minute|day|week|year)$)/i, "1 "),
  ) as string[];
  const text = minus + rest;
  const [number] = findNumbers(text);
  if (number?.start === 0) {
    const tail = text.slice(number.end);
    const sign = currency ?? (number.percent && "%");
    if (sign)
      return /^(?: \p{L}+){0,2}$/u.test(tail) && !CHANGES_THE_NUMBER.test(tail.trim())
        ? withLabel(number, sign)
        : undefined;
    if (tail === "") return { number, label: "" };
    const isSpaced = tail.startsWith(" ") && !/^ [a-fi-knoqru-z]$/.test(tail);
    const amount =
      (isSpaced || TOUCHING_UNIT.test(tail)) &&
      !(ALGEBRAIC.test(question) && /^ ?[a-z]{1,2}(?:\^\d)?$/.test(tail)) &&
      (await withTail(number, tail));
    if (amount) return amount;
  }
  return readUnworked(text);
}

async function withLabel(number: FoundNumber, label: string): Promise<Amount> {
  return { number, label, unit: (await loadUnits()).read(label) };
}

async function withTail(number: FoundNumber, tail: string): Promise<Amount | undefined> {
  const label = tail.trim();
  if (
    !/^[\p{L}°$£€¢/]/u.test(label) ||
    /^(?:\/ ?\d|(?:st|nd|rd|th)\b)/.test(tail.replace(" /", "/"))
  )
    return undefined;
  const amount = await withLabel(number, label);
  if (amount.unit) return amount;
  const [, first, smaller] = /^(\p{L}+)(?:,| and)? (\d.*)$/u.exec(label) ?? [];
  if (first) return withSmallerUnit(await withLabel(number, first), smaller);
  const isCount =
    /^ \p{L}{2,}(?: \p{L}+)?$|^ ?(?![十百千万亿億半])\p{sc=Han}$/u.test(tail) &&
    !CHANGES_THE_NUMBER.test(label);
  return isCount && !QUALIFIED.test(label) ? amount : undefined;
}

/** "1 h 30 min" is 1.5 h. */
async function withSmallerUnit(larger: Amount, text: string): Promise<Amount | undefined> {
  const smaller = await readAmount(text, "");
  if (!larger.unit || !smaller?.unit) return undefined;
  const part = (await loadUnits()).convert(smaller.number.value, smaller.unit, larger.unit);
  if (part === undefined || part >= 1) return undefined;
  return { ...larger, number: { ...larger.number, value: larger.number.value + part } };
}

async function readUnworked(text: string): Promise<Amount | undefined> {
  const [, sum = text, label = ""] =
    /^(.*[\dπ)}]|.*pi) (?!pi$)(\p{L}[\p{L}/]*(?:\^-?\d)?)$/u.exec(text) ?? [];
  if (
    !/\d|π|pi/.test(sum) ||
    !looksMathematical(sum) ||
    /^\d{3,4}-\d+$|^\d+([-/.])\d+\1\d+$/.test(sum)
  )
    return undefined;
  const expression = await parseExpression(sum);
  if (expression === undefined || variablesOf(expression).length > 0) return undefined;
  const number = { value: evaluate(expression), text: sum, start: 0, end: sum.length };
  if (!Number.isFinite(number.value)) return undefined;
  const amount: Amount = label === "" ? { number, label } : await withLabel(number, label);
  if (label !== "" && (!amount.unit || (/^[a-z]$/.test(label) && !/[mgs]/.test(label))))
    return undefined;
  return {
    ...amount,
    exact: evaluateExactly(expression),
    unworked: !/^-?[\d.]+ \/ [\d.]+$|^-?\d* ?(?:π|pi)(?:\/\d+)?$/.test(sum),
  };
}

/** The amounts that an answer puts forward: one, or several guesses. Working and lead-ins are passed over. */
export async function offeredAmounts(given: string, question: string): Promise<Amount[]> {
  const [claim] = given.split(/,? (?:because|since|as) /i);
  const text = (/\d/.test(claim) ? claim : given).replace(/(?<=\S) \([^()]*\)$/, (aside) =>
    /\bor\b/.test(aside) ? aside : "",
  );
  const steps = text.split(/[=≈→]/).map((step) => step.trim());
  const last = steps[steps.length - 1];
  const result = await readAmount(last, question);
  const first = result?.unworked && steps.length === 2 && (await readAmount(steps[0], question));
  if (result) return [first && !first.unworked ? first : result];
  const roman = /^[IVXLCDM]{2,}$|^[VX]$/.test(last) ? romanValue(last.toLowerCase()) : undefined;
  if (roman)
    return [{ number: { value: roman, text: last, start: 0, end: last.length }, label: "" }];
  // Among several sentences, a number may be about anything.
  if (QUALIFIED.test(text) || (steps.length === 1 && /\p{Ll}{3}[.!?] .*\p{L}{2}[.!?] /u.test(text)))
    return [];
  const isHedged = /\bor\b/i.test(text);
  return inSentence(
    isHedged && steps.length <= 3 ? text.replace(/^[^=]*[-+*/][^=]*=/, "") : last,
    question,
    isHedged,
  );
}

async function inSentence(text: string, question: string, isHedged: boolean): Promise<Amount[]> {
  const all = findNumbers(text);
  const stated = new Set(findNumbers(question).map(({ value }) => value));
  // "One" is often a pronoun.
  const telling = all.filter(
    (number) =>
      all.length === 1 || (!/^one$/i.test(number.text) && (isHedged || !stated.has(number.value))),
  );
  if (telling.length > (isHedged ? 4 : 1)) return [];
  const amounts: Amount[] = [];
  for (const { start, end } of telling) {
    const before = /[$£€]$/.exec(text.slice(0, start))?.[0] ?? "";
    const after = text.slice(end).replace(/[,;!?)].*|\. .*| or .*/, "");
    if (
      /[-+*/^√] ?$/.test(text.slice(0, start)) ||
      /^ ?[-+*^:]/.test(after) ||
      CHANGES_THE_NUMBER.test(after.trim())
    )
      return [];
    const amount = await longestAmount(before + text.slice(start, end), after, question);
    if (!amount) return [];
    amounts.push(amount);
  }
  return amounts;
}

/** The number with as many of the next words as make a unit. */
async function longestAmount(
  number: string,
  after: string,
  question: string,
): Promise<Amount | undefined> {
  const words = after.split(" ").slice(0, 6);
  for (let count = words.length; count > 1; count--) {
    const amount = await readAmount(number + words.slice(0, count).join(" "), question);
    if (amount?.unit && words[count - 1] !== "in") return amount;
  }
  // What follows may be a unit that cannot be read or, in another script, a multiple such as 万.
  const isUnread = /\p{L}[\^/]|^(?!\p{sc=Latin})\p{L}/u.test(words[1] ?? "");
  return isUnread ? undefined : readAmount(number + words[0], question);
}
