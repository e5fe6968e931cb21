import { ordinalValue, readSpelled, romanValue } from "./number-words.ts";
import type { ValueComparison } from "./types.ts";
import { judged, undecided } from "./verdicts.ts";

/** A century or decade, by its first year. "The sixties" begins in 60, of any century. */
interface Period {
  start: number;
  years: number;
}

const LEAD_IN: RegExp = /^(?:it was )?(?:in |during |from |between )?(?:the )?/i;
const SPAN: RegExp = /^(1\d{3}|20\d\d) ?(?:-|\/|to|until|till|and) ?(\d{4}|\d\d)$/;
const MAY_BE_PERIOD: RegExp = /century|0'?s$|ties$|hundreds$/i;

/** Compares centuries, decades and spans of years. Undefined unless both texts are one. */
export function comparePeriods(expected: string, given: string): ValueComparison | undefined {
  if (!MAY_BE_PERIOD.test(expected) && !/\d{4}/.test(expected)) return undefined;
  const texts = [expected, given].map((text) => text.replace(LEAD_IN, "").toLowerCase());
  const [span, otherSpan] = texts.map(spanOf);
  if (span && otherSpan) return judged("date", span !== otherSpan && "value");
  // One year of a span may be all that is asked for.
  const year = /\b\d{4}\b/.exec(given)?.[0] ?? "";
  if (span && year >= span.slice(0, 4) && year <= span.slice(5)) return undecided("date");
  const [wanted, got] = texts.map(periodsOf);
  // "30s" and "60s" may as well be seconds.
  if (wanted.length === 0 || got.length === 0 || /^\d0s$/.test(expected)) return undefined;
  const isSame = wanted.some((one) => got.some((other) => areSame(one, other)));
  return judged("date", !isSame && "value");
}

function areSame(one: Period, other: Period): boolean {
  const isShort = one.years === 10 && Math.min(one.start, other.start) < 100;
  const apart = one.start - other.start;
  return one.years === other.years && (isShort ? apart % 100 : apart) === 0;
}

function spanOf(text: string): string | undefined {
  const [, from, to] = SPAN.exec(text) ?? [];
  return from && `${from}-${from.slice(0, 4 - to.length)}${to}`;
}

/** "The 1800s" may be a century or its first decade. */
function periodsOf(text: string): Period[] {
  const [, ordinal] = /^(\w+)[ -]century(?: ad| ce)?$/.exec(text) ?? [];
  const century = ordinal && (ordinalValue(ordinal) ?? romanValue(ordinal));
  if (century) return [{ start: 100 * (century - 1), years: 100 }];
  const start = firstYearOf(text);
  if (start === undefined) return [];
  return (start % 100 === 0 ? [10, 100] : [10]).map((years) => ({ start, years }));
}

function firstYearOf(text: string): number | undefined {
  const [, digits] = /^'?((?:1\d|20)?\d0)'?s$/.exec(text) ?? [];
  if (digits) return Number(digits);
  const [, hundreds, rest] = /^(?:(\w+)[ -])?(\w+ties|hundreds)$/.exec(text) ?? [];
  if (!rest) return undefined;
  const [first, second] = [hundreds ?? "zero", rest.replace("ties", "ty")].map((word) =>
    word === "hundreds" ? 0 : readSpelled([word])?.value,
  );
  return first === undefined || second === undefined ? undefined : 100 * first + second;
}
