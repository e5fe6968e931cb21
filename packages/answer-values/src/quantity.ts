import { range } from "@chalkmark/internal";
import { type Amount, offeredAmounts } from "./amount.ts";
import { hasNotation } from "./notation.ts";
import { type FoundNumber, figuresOf, precisionOf } from "./numbers.ts";
import { isCopied } from "./tidy.ts";
import { sameNumber } from "./tolerance.ts";
import type { Fault, Tolerance, ValueComparison } from "./types.ts";
import { isMoney, loadUnits, type Unit } from "./units.ts";
import { judged, undecided } from "./verdicts.ts";

const ASKS_FOR_UNIT: RegExp =
  /\b(?:give|giving|state|stating|include|including|with|write|show|use|remember|forget|and)\b[^.?]{0,30}\bunits?\b|\bunits? (?:is |are )?(?:required|needed)/i;
const ASKS_TO_ROUND: RegExp = /\bround|nearest|decimal places?|significant|\b[sd]\.?[fp]\b/i;
const ASKS_FOR_PLACES: RegExp = /\bdecimal places?|\b\d ?d\.?p\b/i;
const ASKS_FOR_FIGURES: RegExp = /\bsignificant (?:fig|digit)|\bsig\.? ?figs?\b|\d ?s\.?f\b/i;
const ASKS_FOR_PERCENT: RegExp = /\b(?:as|to|into) an? percent/i;
const ASKS_FOR_ESTIMATE: RegExp = /\b(?:approximate|estimate|roughly|about how)/i;
const ASKS_FOR_CHANGE: RegExp = /\b(?:change|difference|rise|increase|fall|drop|decrease)\b/i;
const NAMES_A_UNIT: RegExp = /\b(?:how many|in|into|to) (?=([^\s\d,.?;:()][^,.?;:()]{0,30}))/gi;

/** What a question may ask of the way that a number is written. */
const FORMS: readonly [asked: RegExp, written: RegExp][] = [
  [/\b(?:as|to|into) an? (?:\w+ )?fraction/i, /\/|[a-z]/i],
  [/\b(?:as|to|into) an? improper/i, /^-?\d+ ?\/ ?\d+$/],
  [/\b(?:simplest form|lowest terms)/i, /\/|[a-z]/i],
  [/\bmixed (?:number|fraction)/i, /\d \d/],
  [/\b(?:as|to|into) an? decimal/i, /^[-\d., ]+$/],
  [ASKS_FOR_PERCENT, /%|cent|^[\d.]+$/],
  [/\bstandard form|scientific notation/i, /^-?[1-9](?:[.,]\d+)?(?:e| ?[x*] ?10)/i],
  [/\bin (?:figures|digits|numerals)/i, /^[^a-z]+$/i],
  [/\bin words/i, /^\D+$/],
];

/** Compares units that stand alone, as "m/s" does. Undefined where either text is none. */
export async function compareUnits(
  expected: string,
  given: string,
  question: string,
): Promise<ValueComparison | undefined> {
  if (!/\bunits?\b/i.test(question) || expected.toLowerCase() === given.toLowerCase())
    return undefined;
  const units = await loadUnits();
  const [wanted, got] = [expected, given].map((text) =>
    units.read(text.replace(/(?<=\p{L}) \([^()]+\)$/u, "")),
  );
  if (!wanted || !got) return undefined;
  return judged("quantity", !sameNumber(1, units.convert(1, got, wanted) ?? 0) && "unit");
}

export async function compareAmounts(
  wanted: Amount,
  given: string,
  question: string,
  tolerance?: Tolerance,
): Promise<ValueComparison> {
  const kind = wanted.unit ? "quantity" : "number";
  const offered = await offeredAmounts(given, question);
  if (offered.length === 0) {
    if (!wanted.unit) return undecided(kind);
    const units = await loadUnits();
    const alone = units.read(given);
    if (!alone) return undecided(kind);
    const unitRight = units.convert(1, alone, wanted.unit) !== undefined;
    return { ...judged(kind, "value"), valueRight: false, unitRight };
  }
  const results: ValueComparison[] = [];
  for (const got of offered) results.push(await compareAmount(wanted, got, question, tolerance));
  const right = results.filter(({ verdict }) => verdict === "same").length;
  if (right === 0 || right === results.length) return results[0];
  return { ...results[0], ...judged(kind, "hedged"), valueRight: false };
}

async function compareAmount(
  wanted: Amount,
  got: Amount,
  question: string,
  tolerance?: Tolerance,
): Promise<ValueComparison> {
  const kind = wanted.unit ? "quantity" : "number";
  const asked = got.unit && (await askedUnit(question, wanted.unit ?? got.unit));
  const unit = wanted.unit ?? asked;
  const matches = (value: number): boolean =>
    (sameNumber(wanted.number.value, value, tolerance) &&
      (!!tolerance || !differInDigits(wanted, got))) ||
    (!tolerance && !ASKS_TO_ROUND.test(question) && areRoundings(wanted, got, value));
  // A half is 50% and never 0.5%, and 15% of 200 is not 30%.
  const isShare =
    got.label === "%" &&
    !unit &&
    (/%|per ?cent/i.test(question)
      ? /\d ?% of/.test(question) && !/per ?cent/i.test(question)
      : Math.abs(wanted.number.value) < 1);
  const asWritten = !isShare && matches(got.number.value);
  const converted = await inUnitOf({ ...wanted, unit }, got);
  // A change of temperature converts without the scales' offset, and "2.5m" may be millions.
  const isOtherScale =
    unit?.name.startsWith("temp") &&
    got.unit?.name.startsWith("temp") &&
    unit.name !== got.unit.name;
  const isAbbreviated =
    /illion|thousand/i.test(wanted.number.text) && !unit && /^(?:[kmb]|bn)$/i.test(got.label);
  if ((isOtherScale && ASKS_FOR_CHANGE.test(question)) || isAbbreviated) return undecided(kind);
  const isBare = got.unit === undefined && !(unit && got.label !== "");
  // "25" and "0.25" both answer "25%", and "25%" answers both.
  const valueRight = (converted !== undefined && matches(converted)) || asWritten;
  const unitRight =
    converted !== undefined && (isBare ? false : !asWritten || matches(converted) || !unit);
  const detail = { valueRight, ...(wanted.unit && { unitRight }) };
  const result = (fault?: Fault | false): ValueComparison => ({
    ...judged(kind, fault),
    ...detail,
  });
  if (!valueRight) {
    // How close an estimate must be is up to the marker.
    const isClose = sameNumber(wanted.number.value, converted ?? Number.NaN, { relative: 0.1 });
    const isEstimate = !tolerance && isClose && ASKS_FOR_ESTIMATE.test(question);
    const isUnread = (!unit || converted === undefined) && mayChangeValue(wanted, got, question);
    return isEstimate || isUnread || differByRadians(wanted, got)
      ? undecided(kind)
      : result("value");
  }
  if (unit && !isBare && !unitRight)
    return got.unit ? result("unit") : { ...undecided(kind), ...detail };
  if (!wanted.unit && wanted.label && got.label && !sameLabel(wanted.label, got.label))
    return { ...undecided(kind), ...detail };
  if (wanted.unit && isBare && ASKS_FOR_UNIT.test(question)) return result("no-unit");
  const ignoresUnit = asked !== undefined && !asWritten && got.label !== "%";
  const isNoPercentage = wanted.label === "%" && !asWritten && ASKS_FOR_PERCENT.test(question);
  return result((ignoresUnit || isNoPercentage || !hasForm(wanted, got, question)) && "form");
}

/**
 * Whether a label that neither the question nor the expected amount explains could make the number
 * right. It may be a multiple ("25 lakh", "3 pairs"), a part ("3 quarters"), a sign, a base
 * ("1010 binary"), or a unit in place of the decimal point ("1m50").
 */
function mayChangeValue(
  wanted: Amount,
  { number, label, unit }: Amount,
  question: string,
): boolean {
  if (/^\p{L}+\d+$/u.test(label))
    return wanted.unit !== undefined || Math.floor(wanted.number.value) === number.value;
  if (!/^[\p{L} ]+$/u.test(label) || sameLabel(label, wanted.label)) return false;
  if (sameLabel(label, question.replace(/\P{L}+/gu, " "))) return false;
  const ratio = wanted.number.value / number.value;
  const factor = Number((Math.abs(ratio) < 1 ? 1 / ratio : ratio).toPrecision(12));
  // A word that is also a unit's name, as "mil" and "gross" are, can stand only for a round number.
  if (unit) return !wanted.unit && label.length > 1 && /^(?:100+|12|144)$/.test(String(factor));
  const isInBase = [2, 8, 16].some(
    (base) => wanted.number.value.toString(base) === number.text.replace(/^0+/, ""),
  );
  return isInBase || factor === -1 || (Number.isInteger(factor) && factor > 1);
}

/** An angle in radians is usually written with no unit, so "π/4" may be "45°". */
function differByRadians(...amounts: [Amount, Amount]): boolean {
  const [smaller, larger] = amounts.toSorted(
    (first, second) => Math.abs(first.number.value) - Math.abs(second.number.value),
  );
  return (
    smaller.label === "" &&
    (/π|pi/.test(smaller.number.text) || /^(?:°|deg)/.test(larger.label)) &&
    sameNumber(larger.number.value, (smaller.number.value * 180) / Math.PI, { relative: 0.01 })
  );
}

/** Floating point cannot tell very long or very small numbers apart, so their digits are compared. */
function differInDigits(wanted: Amount, got: Amount): boolean {
  const [ours, theirs] = [wanted, got].map(({ number, exact }) =>
    (exact?.toString().replace("-", "") ?? figuresOf(number))?.replace(/0+$/, ""),
  );
  if (ours === undefined || theirs === undefined || ours === theirs) return false;
  const isTooFine = Math.max(ours.length, theirs.length) > 12 || wanted.number.value === 0;
  return isTooFine && sameNumber(wanted.number.value, got.number.value);
}

function sameLabel(first: string, second: string): boolean {
  const [one, other] = [first, second].map((label) =>
    label.toLowerCase().replace(/s\b/g, "").split(" "),
  );
  return one.some((word) => other.includes(word));
}

async function inUnitOf({ unit, label }: Amount, got: Amount): Promise<number | undefined> {
  const { value } = got.number;
  if (!unit) return got.label === "%" ? value / 100 : value;
  if (got.label === "") return label === "%" ? value * 100 : value;
  const converted = got.unit && (await loadUnits()).convert(value, got.unit, unit);
  if (converted !== undefined) return converted;
  // "5 v" is volts, "100 C" and "100 degrees" are a temperature, and "3 pounds" may be money.
  const [ours, theirs] = [label, got.label].map((each) =>
    each.toLowerCase().replace(/°|degrees? ?/, ""),
  );
  const isLoose =
    ours === theirs ||
    (unit.name.startsWith("temp") && theirs === "") ||
    [ours, theirs]
      .sort()
      .join()
      .match(/^pounds?,£$/) !== null;
  return isLoose ? value : undefined;
}

/** The unit in "How many metres…" or "…, in km/h?", if it measures what `like` does. */
async function askedUnit(question: string, like: Unit): Promise<Unit | undefined> {
  const units = await loadUnits();
  for (const [, phrase] of question.matchAll(NAMES_A_UNIT)) {
    const words = phrase.split(" ");
    for (let count = words.length; count > 0; count--) {
      const unit =
        words[count - 1] === "in" ? undefined : units.read(words.slice(0, count).join(" "));
      if (unit && units.convert(1, like, unit) !== undefined) return unit;
    }
  }
  return undefined;
}

/** "0.333" stands for 1/3, and "9.81 N" for "9.8 N". A whole number stands only for itself, or
 * for a measure within a thousandth of it: "-273.15 °C" for "-273 °C". */
function areRoundings(wanted: Amount, got: Amount, value: number): boolean {
  const rounds = (short: FoundNumber, exact: number, fewest: number): boolean => {
    const { figures = 0, step = 0 } = precisionOf(short) ?? {};
    return figures >= fewest && figures <= 12 && Math.abs(exact - short.value) < step / 2;
  };
  const target = wanted.number.value;
  const inGivenUnit = target * (got.number.value / value);
  const recurs = !sameNumber(inGivenUnit, Number(inGivenUnit.toPrecision(8)));
  const isMeasured = wanted.unit !== undefined && !isMoney(wanted.unit);
  // The last place of "3 x 10^8" is worth 10^8.
  const lastPlace = /10\^|\de/i.test(wanted.number.text)
    ? Math.abs(target) / Number(figuresOf(wanted.number) ?? 1)
    : 1;
  const isRound = Math.abs(value - target) < lastPlace / 2;
  return (
    (isMeasured &&
      isRound &&
      !precisionOf(wanted.number) &&
      sameNumber(target, value, { relative: 1e-3 })) ||
    rounds(wanted.number, value, isMeasured ? 2 : 3) ||
    (recurs && rounds(got.number, inGivenUnit, 2))
  );
}

function hasForm(wanted: Amount, got: Amount, question: string): boolean {
  const [ours, theirs] = [wanted, got].map(
    ({ number, label }) => `${number.text}${number.percent ? "" : label}`,
  );
  if ((got.unworked && !wanted.unworked) || !hasNotation(wanted, got, question)) return false;
  if (
    got.number.text !== wanted.number.text &&
    isCopied(theirs, question) &&
    !isCopied(ours, question)
  )
    return false;
  if (
    FORMS.some(
      ([asked, written]) =>
        asked.test(question) && written.test(wanted.number.text) && !written.test(got.number.text),
    )
  )
    return false;
  if (ASKS_FOR_PLACES.test(question) && placesOf(got) !== placesOf(wanted)) return false;
  if (ASKS_FOR_FIGURES.test(question) && !hasFiguresOf(wanted, got)) return false;
  if (/\bprime/i.test(question) && wanted.unworked) return hasOnlyPrimes(got);
  if (!/\bsimpl|lowest terms/i.test(question)) return true;
  const largest = ({ number }: Amount): number =>
    Math.max(0, ...(number.text.match(/(?<=[/√({] ?)\d+/g) ?? []).map(Number));
  return largest(got) <= largest(wanted);
}

/** The zeros that end a whole number may or may not be significant. */
function hasFiguresOf(...amounts: [Amount, Amount]): boolean {
  const [[fewest, most], [least, greatest]] = amounts.map(({ number }) => {
    const figures = figuresOf(number) ?? "";
    return [(precisionOf(number) ? figures : figures.replace(/0+$/, "")).length, figures.length];
  });
  return least <= most && greatest >= fewest;
}

function placesOf({ number }: Amount): number {
  return /[.,](\d+)$/.exec(number.text)?.[1].length ?? 0;
}

/** Whether a product's factors, apart from their powers, are all prime. */
function hasOnlyPrimes({ number }: Amount): boolean {
  const factors = (number.text.match(/(?<![\d^])\d{1,6}/g) ?? []).map(Number);
  return factors.every(
    (factor) =>
      factor > 1 && range(Math.floor(Math.sqrt(factor)) - 1).every((at) => factor % (at + 2) !== 0),
  );
}
