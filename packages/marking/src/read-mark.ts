import { MarkingError } from "./errors.ts";
import { MARKS } from "./scheme/counts.ts";

const DECIMAL: string = "\\d+(?:[.,]\\d*)?|[.,]\\d+";
const PLAIN: RegExp = new RegExp(`^(?:${DECIMAL})$`);
const MIXED: RegExp = /^(?:(\d+) )?(\d+)⁄(\d+)$|^(\d+) (\d+)\/(\d+)$/;
const OVER: RegExp = /^(.+?) ?(?:\/|out of|of) ?(\d+(?:[.,]\d+)?)$/i;
const UNIT: RegExp = new RegExp(` ?${MARKS}$`, "i");
const MOST_MARKS: number = 1000;

const isBlank = (value: unknown): boolean => String(value ?? "").trim() === "";
const quoted = (value: unknown): string => JSON.stringify(String(value).trim().slice(0, 40));

/**
 * A mark as a teacher means it: `1,5`, `1½`, or `2/3` in a question out of 3. A blank gives none.
 * `place` begins the message of the error that any other text, or a mark out of range, gets.
 *
 * @example
 * readMark("1½", 3); // 1.5
 */
export function readMark(
  value: number | string | undefined,
  outOf: number,
  place: string = "This answer",
): number | undefined {
  if (isBlank(value)) return undefined;
  const refuse = (reason: string): MarkingError =>
    new MarkingError("bad-mark", `${place}: the teacher's mark ${quoted(value)} ${reason}`);
  const text = tidied(value);
  const [, top, bottom] = numberIn(text) === undefined ? (OVER.exec(text) ?? []) : [];
  const isHalf = text === "1/2" && outOf === 1;
  if (bottom !== undefined && numberIn(bottom) !== outOf && !isHalf && numberIn(top) !== undefined)
    throw refuse(
      `is out of ${bottom}, and the question is out of ${outOf}. Write the mark alone, or mend out_of.`,
    );
  const mark = isHalf ? 0.5 : numberIn(top ?? text);
  if (/^[-−–] ?[\d.,]/.test(text)) throw refuse("is negative. Marks start at 0.");
  if (/^\d{4}-\d\d-\d\d|^\d\d?-\p{L}{3}$/u.test(text))
    throw refuse(
      "is a date. A spreadsheet turns a mark such as 2/3 into one: write the mark alone.",
    );
  if (mark === undefined)
    throw refuse(`is not a number. Write one from 0 to ${outOf}, or leave it blank.`);
  if (mark > outOf + 1e-9)
    throw refuse(
      `is above the question's maximum of ${outOf}. Mend the mark, or give the maximum in a column out_of.`,
    );
  return Math.min(mark, outOf);
}

/** A question's maximum as it is written: `3`, `1,5`, `/3` or `3 marks`. A blank gives none. */
export function readOutOf(value: number | string | undefined, place: string): number | undefined {
  if (isBlank(value)) return undefined;
  const outOf = numberIn(tidied(value).replace(/^(?:\/|out of) ?/i, ""));
  if (outOf !== undefined && outOf > 0 && outOf <= MOST_MARKS) return outOf;
  const reason = `must be a number above 0, and ${MOST_MARKS} at most`;
  throw new MarkingError("bad-out-of", `${place}: out_of is ${quoted(value)}, and ${reason}.`);
}

function tidied(value: unknown): string {
  const spaced = String(value).replace(/(?<=\d)(?=[¼-¾⅐-⅞])/, " ");
  return spaced
    .normalize("NFKC")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^[([](.*)[)\]]$/, "$1")
    .replace(UNIT, "");
}

function numberIn(text: string): number | undefined {
  if (PLAIN.test(text)) return Number(text.replace(",", "."));
  const parts = MIXED.exec(text);
  if (!parts) return undefined;
  const [whole = "0", top, bottom] = parts[2] ? parts.slice(1, 4) : parts.slice(4);
  return Number(bottom) > 0 ? Number(whole) + Number(top) / Number(bottom) : undefined;
}
