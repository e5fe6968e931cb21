import { sum } from "@chalkmark/internal";
import { normaliseText } from "@chalkmark/text-features";
import { MarkingError } from "./errors.ts";
import { readOutOf } from "./read-mark.ts";
import { checkScheme } from "./scheme/check.ts";
import { marksInQuestion, withoutMarks } from "./scheme/counts.ts";
import { readScheme } from "./scheme/read.ts";
import type { Scheme } from "./scheme/types.ts";
import type { ClassOptions, Question, StudentAnswer } from "./types.ts";

/** A question as the answers state it. */
export interface Stated extends Omit<Question, "earlierMarks"> {
  /** Whether anything said what it is out of. */
  hasOutOf: boolean;
}

export const placeOf = (answers: readonly StudentAnswer[], row: number): string =>
  answers[row].place ?? `Answer ${row + 1}`;

export const plainText = (text: string): string =>
  normaliseText(withoutMarks(text))
    .toLowerCase()
    .replace(/(?<![\s.?:!])[\s.?:!]+$/, "");

/** Sorts answers into questions, and reads each one's scheme and maximum. */
export async function questionsOf(
  answers: readonly StudentAnswer[],
  { amendments, onWarning }: ClassOptions = {},
): Promise<Stated[]> {
  const questions: Stated[] = [];
  for (const rows of sorted(answers)) {
    const first = <Value>(pick: (answer: StudentAnswer) => Value | undefined): Value | undefined =>
      pick(answers[rows.find((row) => pick(answers[row])) ?? rows[0]]);
    const [id, text = ""] = [
      first(({ questionId }) => questionId),
      first(({ question }) => question),
    ];
    const amended = amendments?.get(rows[0]) ?? {};
    const references =
      amended.references ??
      first(({ references }) => (references?.length ? references : undefined)) ??
      [];
    const name =
      [id, text].filter(Boolean).join(" ") || references[0] || `Question ${questions.length + 1}`;
    const stated =
      readOutOf(amended.outOf, `The question "${name.slice(0, 60)}"`) ??
      statedOutOf(answers, rows) ??
      marksInQuestion(text);
    const maximum = first((answer) => answer.maximum) || undefined;
    const given = amended.references ? undefined : first((answer) => answer.scheme);
    const read = given
      ? checkScheme(given, placeOf(answers, rows[0]))
      : await readScheme(references, { question: text, outOf: stated ?? maximum });
    const partial = amended.references
      ? undefined
      : first(({ partMarks }) => (partMarks?.length ? partMarks : undefined));
    const known = stated ?? read.outOf ?? (totalOf(read) || maximum);
    const outOf = known ?? 1;
    const scheme = fitted({ ...read, ...(partial && { partial }) }, outOf, (total) =>
      onWarning?.(
        `the scheme of "${name.slice(0, 60)}" adds up to ${total}, and the question is out of ${outOf}, so its marks are scaled up.`,
      ),
    );
    questions.push({
      index: questions.length,
      id,
      text,
      name,
      references,
      scheme,
      outOf,
      hasOutOf: known !== undefined,
      answers: rows,
    });
  }
  return questions;
}

/**
 * Answers are to the same question if they have the same id, text and references. One that leaves
 * its text or references blank, as the rows under the first often do, joins the first that fits.
 */
function sorted(answers: readonly StudentAnswer[]): number[][] {
  if (!Array.isArray(answers)) throw new MarkingError("bad-input", "The answers must be a list.");
  const byName = new Map<string, { text: string; key: string; rows: number[] }[]>();
  const all: number[][] = [];
  const plain = new Map<string, string>();
  const tidy = (text: string): string =>
    plain.get(text) ?? (plain.set(text, plainText(text)).get(text) as string);
  for (const [row, answer] of answers.entries()) {
    if (typeof answer?.answer !== "string")
      throw new MarkingError("bad-input", `Answer ${row + 1} needs text as its "answer".`);
    const text = tidy(answer.question ?? "");
    const key = answer.scheme
      ? JSON.stringify(answer.scheme)
      : (answer.references ?? []).map(normaliseText).join("\0");
    const name = answer.questionId
      ? `id ${answer.questionId}`
      : text
        ? `text ${text}`
        : `key ${key}`;
    const namesakes = byName.get(name) ?? [];
    byName.set(name, namesakes);
    const fits = (one: string, other: string): boolean => !one || !other || one === other;
    let found = namesakes.findLast((other) => fits(other.text, text) && fits(other.key, key));
    if (!found) {
      found = { text, key, rows: [] };
      namesakes.push(found);
      all.push(found.rows);
    }
    found.text ||= text;
    found.key ||= key;
    found.rows.push(row);
  }
  return all;
}

function statedOutOf(
  answers: readonly StudentAnswer[],
  rows: readonly number[],
): number | undefined {
  let first: { outOf: number; row: number } | undefined;
  for (const row of rows) {
    const outOf = readOutOf(answers[row].outOf, placeOf(answers, row));
    if (outOf === undefined) continue;
    first ??= { outOf, row };
    if (outOf === first.outOf) continue;
    const reason = `out_of is ${outOf}, but it is ${first.outOf} for the same question in ${placeOf(answers, first.row)}. Make them agree.`;
    throw new MarkingError("bad-out-of", `${placeOf(answers, row)}: ${reason}`);
  }
  return first?.outOf;
}

/** The most that a scheme's points can earn. */
function totalOf({ points = [], any }: Scheme): number {
  return sum(
    points
      .map(({ marks = 1 }) => marks)
      .sort((a, b) => b - a)
      .slice(0, any),
  );
}

/** Where the points fall short of the maximum, nobody could earn it. */
function fitted(scheme: Scheme, outOf: number, warn: (total: number) => void): Scheme {
  const total = totalOf(scheme);
  if (!scheme.points?.length || scheme.answers?.length || total > outOf - 1e-3) return scheme;
  warn(total);
  return {
    ...scheme,
    outOf,
    points: scheme.points.map((point) => ({
      ...point,
      marks: ((point.marks ?? 1) * outOf) / total,
    })),
  };
}
