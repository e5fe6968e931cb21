import type { Point, Scheme } from "./types.ts";

const quoted = (texts: readonly string[]): string =>
  texts.map((text) => `"${text.replace(/\s+/g, " ")}"`).join(" or ");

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
  return [
    ...(answers.length > 0 ? [`${marksText(outOf)} for ${quoted(answers)}`] : []),
    ...(any === undefined ? [] : [`Any ${any} of these ${points.length}:`]),
    ...points.map(describePoint),
    ...(scheme.wholeMarks ? ["Rounded down to a whole mark"] : []),
    ...partial.map(({ answer, share }) => `${marksText(share * outOf)} for ${quoted([answer])}`),
    ...(reject.length > 0 ? [`Not accepted: ${quoted(reject)}`] : []),
    ...(ignore.length > 0 ? [`Ignored: ${quoted(ignore)}`] : []),
  ];
}

function describePoint({ accept, marks = 1, part, reject = [] }: Point): string {
  const what = `${part ? `the ${part} of ` : ""}${quoted(accept)}`;
  return `${marksText(marks)} for ${what}${reject.length > 0 ? `, but not ${quoted(reject)}` : ""}`;
}
