import { findNumbers } from "./numbers.ts";
import { sameNumber } from "./tolerance.ts";
import type { Tolerance, ValueComparison } from "./types.ts";
import { judged, undecided } from "./verdicts.ts";

interface Item {
  name: string;
  value: number;
}

const ASKS_FOR_ORDER: RegExp =
  /\border|sequence|next|ascending|descending|smallest|largest|respectively|coordinates|configuration|electron/i;

/** Compares roots, coordinates, ratios and other lists of numbers. Undefined where `expected` is none. */
export function compareLists(
  expected: string,
  given: string,
  question: string,
  tolerance?: Tolerance,
): ValueComparison | undefined {
  const isRatio = /^[\d.]+(?: ?: ?[\d.]+)+$/.test(expected);
  const wanted = itemsOf(expected);
  // "2 or 3" offers alternatives, where "x = 2 or x = 3" lists roots.
  if (
    !wanted ||
    wanted.length < 2 ||
    (/ or /.test(expected) && !/=|\bsolve|\broots\b/i.test(expected + question))
  )
    return undefined;
  // Shells of electrons are written "2.8.1" or "2 8 1" as well.
  const spaced = /^\d\d?([. ])\d\d?(?:\1\d\d?)+$/.test(given)
    ? given.replace(/[. ]/g, ", ")
    : given;
  const separated = /^-?[\d.]+(?: (?:< )?-?[\d.]+)+$/.test(spaced)
    ? spaced.replace(/ (?:< )?/g, ", ")
    : spaced;
  const got = itemsOf(isRatio ? given.replaceAll(" to ", ":") : separated);
  if (!got || (isRatio && got.length !== wanted.length)) return undecided("number");
  // A sequence may be written out from its start.
  const [first, added] = [got[0].value, got.length - wanted.length];
  if (
    added > 1 &&
    /\bnext\b/i.test(question) &&
    findNumbers(question).some(({ value }) => value === first)
  )
    got.splice(0, added);
  const fits = (one: Item, other: Item, scale = 1): boolean =>
    sameNumber(one.value, other.value * scale, tolerance) &&
    (!one.name || !other.name || one.name === other.name);
  if (isRatio) {
    const scale = wanted[0].value / got[0].value;
    if (!wanted.every((item, at) => fits(item, got[at], scale))) return judged("number", "value");
    return judged("number", scale !== 1 && /\bsimpl|lowest|form\b/i.test(question) && "form");
  }
  const hasNames = new Set(wanted.map(({ name }) => name)).size > 1;
  const isOrdered = hasNames
    ? !got[0].name
    : /^[([]/.test(expected) || ASKS_FOR_ORDER.test(question);
  const left = [...wanted];
  for (const item of got) {
    const at = left.findIndex((other) => fits(other, item));
    if (at < 0 || (isOrdered && at > 0)) return judged("number", "value");
    left.splice(at, 1);
  }
  if (left.length > 0) return judged("number", "incomplete");
  // Brackets tell an open interval from a closed one, and a list from a tuple or a set.
  const [ours, theirs] = [expected, given].map((text) =>
    /^([([{]).*([)\]}])$/.exec(text)?.slice(1).join(""),
  );
  return judged(
    "number",
    ours !== undefined && theirs !== undefined && ours !== theirs && "near-miss",
  );
}

function itemsOf(text: string): Item[] | undefined {
  // Numbers this long would lose digits.
  if (/\d{13}/.test(text)) return undefined;
  // "Four hundred and five" is one number.
  if (/ and /.test(text) && findNumbers(text)[0]?.text === text) return undefined;
  const parts = text
    .replace(/^[([{](.*)[)\]}]$/, (_, inner) => inner.replace(/,(?! )/g, ", "))
    .replace(/± ?([\d./]+)/, "$1, -$1")
    .split(
      /,? (?:and|or|&) |, |; ?| ?: ?|,(?=[a-z-])|(?<=^\d\d?(?:,\d\d?)*),(?=\d\d?,)|(?<=,\d\d?),(?=\d\d?$)/i,
    );
  const items = parts.flatMap((part): Item[] => {
    const [, name = "", rest] = /^(?:([a-z])(?:_?\d)? ?= ?)?(.*)$/i.exec(part.trim()) as string[];
    const [number] = findNumbers(rest);
    return number?.text === rest ? [{ name: name.toLowerCase(), value: number.value }] : [];
  });
  return items.length === parts.length ? items : undefined;
}
