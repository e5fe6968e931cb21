import type { Level, Point, PointGroup, Scheme } from "./types.ts";

const quoted = (texts: readonly string[]): string =>
  texts.map((text) => `"${text.replace(/\s+/g, " ")}"`).join(" or ");

const numbered = (points: readonly number[]): string =>
  `${points.length === 1 ? "point" : "points"} ${points.map((at) => at + 1).join(", ")}`;

export const marksText = (marks: number): string =>
  `${Number(marks.toFixed(2))} ${marks === 1 ? "mark" : "marks"}`;

/**
 * Says how a scheme was read, a line for each of its parts, for a teacher to check.
 *
 * @example
 * describeScheme(await readScheme("carbon dioxide (accept CO2)"), 1);
 * // ['1 mark for "carbon dioxide" or "CO2"']
 */
export function describeScheme(scheme: Scheme, outOf: number): string[] {
  const { answers = [], points = [], any, partial = [], reject = [], ignore = [] } = scheme;
  const { groups = [], counts, levels = [], unread = [] } = scheme;
  const lead = (marks: number): string => {
    if (marks < 0) return `${marksText(-marks)} off for`;
    return levels.length > 0 ? "Looks for" : counts ? "Counts" : `${marksText(marks)} for`;
  };
  const table = counts?.map((mark, count) => `${count} made: ${marksText(mark)}`).join("; ");
  return [
    ...levels.map(describeLevel),
    answers.length > 0 && `${marksText(outOf)} for ${quoted(answers)}`,
    any !== undefined && `Any ${any} of these ${points.length}:`,
    ...points.map((point) => `${lead(point.marks ?? 1)} ${describePoint(point)}`),
    ...groups.map(describeGroup),
    table,
    scheme.wholeMarks && levels.length === 0 && "Rounded down to a whole mark",
    ...partial.map(({ answer, share }) => `${marksText(share * outOf)} for ${quoted([answer])}`),
    scheme.isOpen && "Other suitable answers may earn marks too",
    reject.length > 0 && `Not accepted: ${quoted(reject)}`,
    ignore.length > 0 && `Ignored: ${quoted(ignore)}`,
    ...unread.map((line) => `Not understood: ${quoted([line])}`),
  ].filter((line) => typeof line === "string");
}

function describeLevel({ from, to, descriptor }: Level): string {
  return `Level of ${from < to ? `${from} to ` : ""}${marksText(to)}: ${quoted([descriptor])}`;
}

function describeGroup({ points, most, isAlternative }: PointGroup): string {
  const cap = most === undefined ? "" : `, for ${marksText(most)} at most`;
  return `${isAlternative ? "Or instead" : "Together"}: ${numbered(points)}${cap}`;
}

function describePoint(point: Point): string {
  const { accept, also = [], part, reject = [], needs = [] } = point;
  return [
    part && `the ${part} of `,
    [accept, ...also].map(quoted).join(point.inOrder ? ", then " : " and "),
    point.orReverse && ", or the reverse argument",
    reject.length > 0 && `, but not ${quoted(reject)}`,
    needs.length > 0 && `, only with ${numbered(needs)}`,
  ]
    .filter(Boolean)
    .join("");
}
