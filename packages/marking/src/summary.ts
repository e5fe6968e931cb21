import { indicesByKey, mean, pick, sum } from "@chalkmark/internal";
import type { Decision, Sheet } from "./sheet.ts";
import type { MarkedBy, Question, QuestionSummary } from "./types.ts";

/** The agreement with the teacher at which it is reasonable to stop. */
const TARGET: number = 0.95;
const MOST_MISTAKES: number = 5;

export function summaryOf(
  question: Question,
  sheet: Sheet,
  decisions: readonly Decision[],
  ranks: readonly number[],
): QuestionSummary {
  const { wordingOf, groupOf } = sheet.prepared;
  const { scheme, outOf, answers, earlierMarks } = question;
  const markedBy: Record<MarkedBy, number> = { teacher: 0, "same-answer": 0, rule: 0, model: 0 };
  for (const decision of decisions) markedBy[decision.markedBy]++;
  const marks = decisions.map(({ mark }) => mark);
  const groups = [
    ...indicesByKey(marks.map((mark, row) => `${groupOf[wordingOf[row]]} ${mark}`)).values(),
  ];
  const marked = [...sheet.teacher.keys()].sort((a, b) => a - b);
  const equals = [...indicesByKey(pick(wordingOf, marked)).values()].map((places) =>
    pick(marked, places),
  );
  const hasScheme = [scheme.answers, scheme.points].some((list) => list?.length);
  return {
    answers: answers.length,
    markedBy,
    probablyWrong: sum(decisions.map(({ confidence }) => 1 - confidence)),
    toCheck: toCheck(decisions, ranks, (row) => groupOf[wordingOf[row]]),
    isGuessing: !hasScheme && markedBy.teacher + earlierMarks === 0,
    facility: mean(marks) / outOf,
    spread: [...indicesByKey(marks)]
      .map(([mark, rows]) => ({ mark, answers: rows.length }))
      .sort((a, b) => a.mark - b.mark),
    commonMistakes: groups
      .filter(([row]) => marks[row] < outOf)
      .sort((a, b) => b.length - a.length || marks[a[0]] - marks[b[0]])
      .slice(0, MOST_MISTAKES)
      .map((rows) => ({ answer: answers[rows[0]], mark: marks[rows[0]], answers: rows.length })),
    conflicts: equals
      .filter((rows) => new Set(pick(marks, rows)).size > 1)
      .map((rows) => pick(answers, rows)),
  };
}

/** A check settles its answer's whole group. What else it teaches is not counted, so this errs on the high side. */
function toCheck(
  decisions: readonly Decision[],
  ranks: readonly number[],
  groupOf: (row: number) => number,
): number {
  const open = [...decisions.entries()]
    .filter(([row]) => ranks[row])
    .sort(([a], [b]) => ranks[a] - ranks[b]);
  const doubts = new Map<number, number>();
  for (const [row, { confidence }] of open)
    doubts.set(groupOf(row), (doubts.get(groupOf(row)) ?? 0) + 1 - confidence);
  let wrong = sum(decisions.map(({ confidence }) => 1 - confidence));
  let checks = 0;
  for (const doubt of doubts.values()) {
    if (wrong <= (1 - TARGET) * decisions.length) break;
    wrong -= doubt;
    checks++;
  }
  return checks;
}
