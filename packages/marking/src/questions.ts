import { memoByText, normaliseText } from "@chalkmark/text-features";
import { MarkingError } from "./errors.ts";
import { readOutOf } from "./read-mark.ts";
import { mostOf } from "./scheme/arithmetic.ts";
import { checkScheme } from "./scheme/check.ts";
import { asksForOne, marksInQuestion, withoutMarks } from "./scheme/counts.ts";
import { parseScheme } from "./scheme/read.ts";
import type { Scheme } from "./scheme/types.ts";
import type { ClassOptions, Question, StudentAnswer } from "./types.ts";

/** A question as the answers state it. */
export type Stated = Omit<Question, "earlierMarks">;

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
    const quoted = `"${name.slice(0, 60)}"`;
    const stated =
      readOutOf(amended.outOf, `The question ${quoted}`) ??
      statedOutOf(answers, rows) ??
      marksInQuestion(text);
    const maximum = first((answer) => answer.maximum) || undefined;
    const given = amended.references ? undefined : first((answer) => answer.scheme);
    const { scheme: read, lines } = given
      ? { scheme: checkScheme(given, placeOf(answers, rows[0])), lines: [] }
      : await parseScheme(references, { question: text, outOf: stated ?? maximum });
    const partial = amended.references
      ? undefined
      : first(({ partMarks }) => (partMarks?.length ? partMarks : undefined));
    const known = stated ?? read.outOf ?? (mostOf(read) || maximum);
    const outOf = known ?? 1;
    const scheme = fitted({ ...read, ...(partial && { partial }) }, outOf, (total) =>
      onWarning?.(
        `the scheme of ${quoted} adds up to ${total}, and the question is out of ${outOf}, so its marks are scaled ${total < outOf ? "up" : "down"}.`,
        "scaled-scheme",
      ),
    );
    const listed = Math.min(mostOf(scheme), scheme.outOf ?? Number.POSITIVE_INFINITY);
    if (listed > outOf + 1e-3 && !scheme.isOpen && !scheme.levels && !asksForOne(text))
      onWarning?.(
        `the scheme of ${quoted} adds up to ${listed}, and the question is out of ${outOf}, so an answer earns ${outOf} at most.`,
        "capped-scheme",
      );
    if (scheme.unread?.length)
      onWarning?.(
        `in the scheme of ${quoted}, these lines were not understood: ${scheme.unread.map((line) => JSON.stringify(line)).join(", ")}.`,
        "unread-scheme",
      );
    questions.push({
      index: questions.length,
      id,
      text,
      name,
      references,
      scheme,
      lines,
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
  const tidy = memoByText(plainText);
  for (const [row, answer] of answers.entries()) {
    if (typeof answer?.answer !== "string")
      throw new MarkingError("bad-input", `Answer ${row + 1} needs text as its "answer".`);
    if (!((answer.keyShare ?? 0) >= 0 && (answer.keyShare ?? 0) <= 1))
      throw new MarkingError(
        "bad-input",
        `${placeOf(answers, row)}: keyShare must be from 0 to 1.`,
      );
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

/** Where the scheme falls short of the maximum, nobody could earn it. Levels are fitted either way. */
function fitted(scheme: Scheme, outOf: number, warn: (total: number) => void): Scheme {
  const { points = [], groups, counts, levels, answers, isOpen, unread } = scheme;
  const total = levels?.length ? Math.max(...levels.map(({ to }) => to)) : mostOf(scheme);
  // The rest of the marks may be for a model answer, or for what is not listed or was not read.
  const hasMore = !levels?.length && (answers?.length || isOpen || unread?.length);
  if (
    total === 0 ||
    hasMore ||
    (levels?.length ? Math.abs(total - outOf) < 1e-3 : total > outOf - 1e-3)
  )
    return scheme;
  warn(total);
  const scaled = (marks: number): number => (marks * outOf) / total;
  if (counts) return { ...scheme, outOf, counts: counts.map(scaled) };
  return {
    ...scheme,
    outOf,
    points: points.map((point) => ({ ...point, marks: scaled(point.marks ?? 1) })),
    ...(groups && {
      groups: groups.map((group) => ({ ...group, most: group.most && scaled(group.most) })),
    }),
    ...(levels && {
      levels: levels.map((level) => ({ ...level, from: scaled(level.from), to: scaled(level.to) })),
    }),
  };
}
