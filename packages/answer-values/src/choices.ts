import type { ValueComparison } from "./types.ts";
import { judged } from "./verdicts.ts";

const OPTIONS: RegExp =
  /^(?:(?:options?|choices?|letters?|answers?|it is|it's|the answer is):? )?((?:\(?[a-z][).]?(?:,? (?:and|or|&) |, ?| |\/|$))+)$/i;
const ASKS_FOR_ORDER: RegExp = /(?<!any |either )\border\b(?! to)|\b(?:sequence|rank|arrange)\b/i;
const BETWEEN_STEPS: RegExp = /[\s,;→>-]+(?:(?:and|then|the|an?) )*/;

/** Compares the letters of a multiple choice, and items that are to be put in order. */
export function compareChoices(
  expected: string,
  given: string,
  question: string,
): ValueComparison | undefined {
  const wanted = lettersOf(expected);
  if (!wanted) return compareOrders(expected, given, question);
  const isRun = wanted.length > 1 && /^[A-H]{2,}$/.test(given);
  const got = isRun ? [...given.toLowerCase()] : lettersOf(given);
  if (!got || / or |\//.test(expected)) return undefined;
  const [hasAll, hasNoOther] = [
    wanted.every((one) => got.includes(one)),
    got.every((one) => wanted.includes(one)),
  ];
  if (hasAll && (!hasNoOther || / or /.test(given))) return judged("term", "hedged");
  if (!hasAll) return judged("term", hasNoOther ? "incomplete" : "value");
  return judged("term", ASKS_FOR_ORDER.test(question) && wanted.join() !== got.join() && "value");
}

function lettersOf(text: string): string[] | undefined {
  const listed = text.length < 60 ? OPTIONS.exec(text)?.[1] : undefined;
  return listed?.toLowerCase().match(/\b[a-z]\b/g) ?? undefined;
}

function compareOrders(
  expected: string,
  given: string,
  question: string,
): ValueComparison | undefined {
  if (!/[,;→>]/.test(expected) || !ASKS_FOR_ORDER.test(question)) return undefined;
  const [wanted, got] = [expected, given].map((text) =>
    ` ${text.toLowerCase()}`.split(BETWEEN_STEPS),
  );
  if (wanted.toSorted().join() !== got.toSorted().join()) return undefined;
  return judged("term", wanted.join() !== got.join() && "value");
}
