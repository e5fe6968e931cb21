import type { Component, ParsedResult } from "chrono-node";
import { findNumbers } from "./numbers.ts";
import type { ValueComparison } from "./types.ts";
import { judged, QUALIFIED, undecided } from "./verdicts.ts";

type Moment = Partial<Record<Component, number>>;

const PARTS: readonly Component[] = ["year", "month", "day", "hour", "minute", "second"];
const MONTH: RegExp =
  /\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[a-z]{0,2}|\w*(?:ary|ber|ust))\b/i;
const NUMERIC_DATE: RegExp = /\b\d{1,4}([-/.])\d\d?\1\d{1,4}\b/;
const TIME: RegExp =
  /\d ?[ap]\.?m\b|\b\d\d?:[0-5]\d\b|o'?clock|\b(?:noon|midday|midnight|half past|quarter (?:past|to))\b/i;
const ERA: RegExp =
  /\b(?:(?:a\.?d|c\.?e)\.? ?(\d+)|(\d[\d,]*) ?(?:(b\.?c(?:\.?e)?)|a\.?d|c\.?e))\b\.?/i;
const ASKS_FOR_CLOCK: RegExp =
  /\b(?:12|24|twelve|twenty-four)[- ]?h(?:ou)?r (?:clock|time|format)/i;
const MERIDIEM: RegExp = /[ap]\.?m\b|morning|noon|evening|night/i;
/** Any leap year will do: it only fills in what a text leaves out, which is then ignored. */
const TODAY: Date = new Date(2000, 0, 1, 12);

/** Compares dates, years with an era, and times of day. Undefined where `expected` is none. */
export async function compareDates(
  expected: string,
  given: string,
  question: string,
): Promise<ValueComparison | undefined> {
  // "1066" is not "1066 BC".
  const wanted = await readMoment(
    /^\d{1,4}$/.test(expected) && ERA.test(given) ? `${expected} AD` : expected,
  );
  if (!wanted) return undefined;
  const kind = wanted[0].hour === undefined || wanted[0].day ? "date" : "time";
  // A clock face shows "14:15" as a quarter past two.
  const needsHalf = MERIDIEM.test(expected);
  if (QUALIFIED.test(given)) return undecided(kind);
  const guesses = given.split(/ or /i);
  const faults = [];
  for (const guess of guesses) {
    const got = (await readingsOf(guess)).map(({ moment }) => moment);
    if (got.length === 0 && /^\d{1,4}$/.test(guess)) got.push(bareNumber(guess, kind));
    if (got.length === 0) return undecided(kind);
    // Two dates in figures are taken to have their days and months in the same order.
    const inFigures = wanted.length > 1 && got.length > 1;
    const pairs = inFigures
      ? [[wanted[0], got[0]]]
      : wanted.flatMap((one) => got.map((other) => [one, other]));
    const found = pairs.map(([one, other]) => faultOf(one, other, needsHalf));
    faults.push(
      found.includes(false) ? false : found.includes("incomplete") ? "incomplete" : "value",
    );
  }
  const [fault] = faults as ReturnType<typeof faultOf>[];
  if (faults.includes(false) && faults.some(Boolean)) return judged(kind, "hedged");
  const isOnOtherClock =
    ASKS_FOR_CLOCK.test(question) && MERIDIEM.test(expected) !== MERIDIEM.test(given);
  return judged(kind, fault || (isOnOtherClock && "form"));
}

/** The ways to read a text that is one date or time and no more. */
export async function readMoment(text: string): Promise<Moment[] | undefined> {
  const readings = (await readingsOf(text)).filter(({ rest }) =>
    /^(?:\W|on|at|in|the)*$/i.test(rest),
  );
  return readings.length > 0 ? readings.map(({ moment }) => moment) : undefined;
}

function bareNumber(digits: string, kind: "date" | "time"): Moment {
  const value = Number(digits);
  if (kind === "date") return { year: value };
  if (digits.length <= 2) return { hour: value, minute: 0, ...(value > 12 && { meridiem: 1 }) };
  return { hour: Math.floor(value / 100), minute: value % 100, meridiem: 0 };
}

function faultOf(wanted: Moment, got: Moment, needsHalf: boolean): "value" | "incomplete" | false {
  const hours = wanted.meridiem === undefined || got.meridiem === undefined ? 12 : 24;
  const differs = (part: Component): boolean => {
    const [one, other] = [wanted[part], got[part]];
    if (one === undefined || other === undefined) return false;
    return part === "hour" ? one % hours !== other % hours : one !== other;
  };
  if (PARTS.some(differs)) return "value";
  return (
    (needsHalf ? [...PARTS, "meridiem" as const] : PARTS).some(
      (part) => wanted[part] !== undefined && got[part] === undefined,
    ) && "incomplete"
  );
}

async function readingsOf(original: string): Promise<{ moment: Moment; rest: string }[]> {
  const text = respell(original);
  const era = ERA.exec(text);
  const year = era && Number((era[1] ?? era[2]).replaceAll(",", "")) * (era[3] ? -1 : 1);
  if (!((MONTH.test(text) && /\d/.test(text)) || NUMERIC_DATE.test(text) || TIME.test(text)))
    return era && year ? [{ moment: { year }, rest: text.replace(era[0], "") }] : [];
  const { GB, casual } = await import("chrono-node/en");
  const parsers = NUMERIC_DATE.test(text) && !/\b\d{4}[-/.]/.test(text) ? [GB, casual] : [GB];
  return parsers.flatMap((parser) => {
    const [result, another] = parser.parse(text, TODAY);
    return result && !result.end && !another
      ? [{ moment: momentOf(result), rest: text.replace(result.text, "") }]
      : [];
  });
}

function momentOf({ start, text }: ParsedResult): Moment {
  const known = [...PARTS, "meridiem" as const].filter((part) => start.isCertain(part));
  const moment: Moment = Object.fromEntries(known.map((part) => [part, start.get(part)]));
  if (moment.hour === undefined) return moment;
  // "07:00", "noon" and "midnight" say which half of the day they are in.
  return { minute: 0, ...(/\b0\d:|noon|mid/i.test(text) && { meridiem: 0 }), ...moment };
}

/** Writes in figures the times that the library does not read in words. */
function respell(text: string): string {
  if (!/\b(?:past|to|o'?clock|[ap]\.?m|morning|afternoon|evening|night)\b/i.test(text))
    return text.replace(/^(\d\d?)[.h]([0-5]\d)$(?<=^(?:\d\dh|0\d\.).*)/, "$1:$2");
  return findNumbers(text)
    .filter((number) => /^[a-z -]+$/i.test(number.text) && Number.isInteger(number.value))
    .reduceRight(
      (rest, { start, end, value }) => rest.slice(0, start) + value + rest.slice(end),
      text,
    )
    .replace(
      /\b(?:a )?(half|quarter|\d\d?)(?: minutes)? (past|to) (\d\d?)\b(?![:.]\d)/i,
      (all, part, side, hour) => {
        const minutes = Number(part) || (/half/i.test(part) ? 30 : 15);
        if (minutes > 30 || minutes % 5 !== 0) return all;
        const isPast = /past/i.test(side);
        if (!isPast && Number(part) && !/minutes/.test(all) && Number(part) < Number(hour))
          return all;
        return `${isPast ? hour : Number(hour) - 1 || 12}:${String(isPast ? minutes : 60 - minutes).padStart(2, "0")}`;
      },
    )
    .replace(/(?: o'?clock)? in the morning/i, " am")
    .replace(/(?: o'?clock)? (?:in the (?:afternoon|evening)|at night)/i, " pm");
}
