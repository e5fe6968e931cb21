import { ChalkmarkError, type CheckOptions, optionsChecker } from "@chalkmark/internal";
import { findNumbers } from "./numbers.ts";
import type { Tolerance } from "./types.ts";

/** Thrown for a bad option. No text, however odd, is an error. */
export class AnswerValuesError extends ChalkmarkError {
  override readonly name: string = "AnswerValuesError";
}

export const checkOptions: CheckOptions = optionsChecker(
  (message) => new AnswerValuesError("bad-option", message),
);

/** Allows for binary fractions, and still tells apart whole numbers of twelve digits. */
const NOISE = 1e-13;

export function checkTolerance(tolerance: Tolerance = {}): void {
  checkOptions("tolerance", tolerance, "absolute relative");
  const { absolute = 0, relative = 0 } = tolerance;
  for (const [name, size] of Object.entries({ absolute, relative })) {
    if (!(Number.isFinite(size) && size >= 0))
      throw new AnswerValuesError(
        "bad-tolerance",
        `The ${name} tolerance must be a number of 0 or more, not ${size}.`,
      );
  }
}

/**
 * Whether a number is the expected one, or within a tolerance of it.
 *
 * @example
 * sameNumber(0.3, 0.1 + 0.2); // true
 * sameNumber(9.8, 9.9, { absolute: 0.1 }); // true
 */
export function sameNumber(expected: number, given: number, tolerance?: Tolerance): boolean {
  if (tolerance) checkTolerance(tolerance);
  const { absolute = 0, relative = 0 } = tolerance ?? {};
  const size = Math.abs(expected);
  return (
    Math.abs(expected - given) <= Math.max(absolute, relative * size) * (1 + 1e-9) + NOISE * size
  );
}

const PLUS_OR_MINUS: RegExp =
  /(?<=\S),? ?(\()?(?:(?:allow|accept|tolerance:?) )?(?:±|\+-|plus or minus|(?:to )?within) ?(\d*[.,]?\d+(?:e-?\d+)?)( ?%)?/i;

/** Takes the tolerance out of "9.8 ± 0.1 m/s", "50 (±5%)" or "9.7 to 9.9 N". */
export function splitTolerance(text: string): { text: string; tolerance?: Tolerance } {
  const stated = PLUS_OR_MINUS.exec(text);
  const before = text.slice(0, stated?.index);
  if (stated && /\d/.test(before)) {
    const size = Number(stated[2].replace(",", "."));
    const after = text.slice(stated.index + stated[0].length).replace(")", "");
    // Where the unit stands before the tolerance, it may stand after it too.
    const hasUnit = !/\d$/.test(before);
    const isShare = stated[3] !== undefined && !before.endsWith("%");
    return {
      text: before.replace(/^\(/, "") + (hasUnit ? "" : after),
      tolerance: isShare ? { relative: size / 100 } : { absolute: size },
    };
  }
  return splitRange(text) ?? { text };
}

function splitRange(text: string): { text: string; tolerance: Tolerance } | undefined {
  const [low, high] = findNumbers(text);
  if (!high || high.value <= low.value) return undefined;
  const [lead, link] = [text.slice(0, low.start), text.slice(low.end, high.start)];
  if (
    !/^(?:(?:accept|allow|any(?:thing| value| answer)?|from|between|in the range) )*[$£€]?$/i.test(
      lead,
    )
  )
    return undefined;
  const unit = `${high.percent ? "%" : ""}${text.slice(high.end).replace(/ \(?inclusive\)?$/i, "")}`;
  // "1914-1918" is a span of years and "3-5" may be a sum: with a dash, a range has decimals or a unit.
  const isRange =
    /^(?: ?\S+)? (?:to) [$£€]?$/.test(link) ||
    (/between/i.test(lead) && /^(?: ?\S+)? and [$£€]?$/.test(link)) ||
    ((/^ ?- ?$/.test(link) || (unit !== "" && link.replace(/ ?- ?$/, "") === unit)) &&
      /\.\d|\d(?: \p{L}|[°%]|\p{L}{2}|m)/u.test(text));
  const areYears = /^[12]\d{3}$/.test(low.text) && /^[12]\d{3}$/.test(high.text) && unit === "";
  if (!isRange || areYears) return undefined;
  return {
    text: `${/[$£€]$/.exec(lead)?.[0] ?? ""}${(low.value + high.value) / 2}${unit}`,
    tolerance: { absolute: (high.value - low.value) / 2 },
  };
}
