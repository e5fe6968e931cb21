// A mark that a person gave keeps its worth, whatever becomes of its question's scheme.

import { isDeepStrictEqual } from "node:util";
import {
  markOfTicks,
  moveTicks,
  type Question,
  readMark,
  readTicks,
  type Scheme,
} from "@chalkmark/marking";
import type { PlacedAnswer } from "@chalkmark/marking/node";
import type { QuizQuestion } from "./schemas.ts";

/** An answer, with what the teacher has given it. */
export interface HeldAnswer extends PlacedAnswer {
  /** Its id in the workspace. `id` is the file's own. */
  key: string;
  ticks?: readonly number[] | string;
  split?: string;
  /** Whether its mark was given or withdrawn in the page. */
  isEntered?: boolean;
  /** The maximum under which its mark was given. */
  givenOutOf?: number;
  /** The scheme whose points were ticked, and the mark that the ticks came to. */
  tickedScheme?: Scheme;
  tickedMark?: number;
  /** Whether `teacherMark` only holds `tickedMark` in place, because the scheme has changed since. */
  isHeld?: boolean;
}

export const isMarked = ({ teacherMark, ticks }: HeldAnswer): boolean =>
  Boolean(teacherMark || ticks);

/** A mark under another maximum, without the noise of binary fractions. */
export const scaled = (mark: number, from: number, to: number): number =>
  Number(((mark * to) / from).toPrecision(12));

/**
 * The maximum under which a question's marks were given. Where a change of columns has joined marks
 * from several scales, they are brought to the largest, so that each keeps its worth.
 */
export function commonScale(answers: readonly HeldAnswer[]): number | undefined {
  const marked = answers.filter((answer) => isMarked(answer) && answer.givenOutOf);
  const scale = marked.reduce((most, { givenOutOf = 0 }) => Math.max(most, givenOutOf), 0);
  for (const answer of marked) {
    const { teacherMark, tickedMark, givenOutOf = scale, place } = answer;
    if (givenOutOf === scale) continue;
    const mark = readMark(teacherMark, givenOutOf, place);
    answer.teacherMark = mark === undefined ? mark : String(scaled(mark, givenOutOf, scale));
    answer.tickedMark = tickedMark && scaled(tickedMark, givenOutOf, scale);
    answer.givenOutOf = scale;
  }
  return scale || undefined;
}

/** A ticked answer's mark as it stands, and as its ticks would make it under the scheme of today. */
export type Rescoring = QuizQuestion["rescorings"][number];

/**
 * Moves each answer's ticks to the points as they are now. Where that would change its mark, or a
 * ticked point is gone, the mark is held as it was. Nothing stored changes, so an undo restores both.
 */
export function followTicks(
  answers: readonly HeldAnswer[],
  question: Question,
  proposed: Question,
): Rescoring[] {
  const rescorings: Rescoring[] = [];
  for (const answer of answers) {
    const { tickedScheme = question.scheme, tickedMark: from, place } = answer;
    const ticked = readTicks(answer.ticks, tickedScheme, place);
    if (!ticked) continue;
    const under = ({ scheme, outOf }: Question): { ticks?: number[]; mark?: number } => {
      const ticks = isDeepStrictEqual(scheme, tickedScheme)
        ? ticked
        : moveTicks(ticked, tickedScheme, scheme);
      return { ticks, mark: ticks && markOfTicks(scheme, outOf, ticks) };
    };
    const [now, { mark: to }] = [under(question), under(proposed)];
    answer.ticks = now.ticks;
    if (answer.teacherMark || from === undefined) continue;
    if (now.mark !== from) Object.assign(answer, { teacherMark: String(from), isHeld: true });
    if (to !== undefined && (to !== from || question.outOf !== proposed.outOf))
      rescorings.push({ answer: answer.key, from, to });
  }
  return rescorings;
}
