import { indicesByKey, mean, pick, sum } from "@chalkmark/internal";
import { type Decision, isOpen, type Sheet } from "./sheet.ts";
import type { Plan } from "./stopping.ts";
import { suggestedTicks } from "./suggested-ticks.ts";
import { pointName } from "./ticks.ts";
import type { MarkedBy, Question, QuestionSummary } from "./types.ts";

const MOST_MISTAKES: number = 5;

const errorsIn = (decisions: readonly Decision[]): number =>
  sum(decisions.map(({ confidence }) => 1 - confidence));

export function summaryOf(
  question: Question,
  sheet: Sheet,
  decisions: readonly Decision[],
  plan: Plan,
): QuestionSummary {
  const { wordingOf, groupOf } = sheet.prepared;
  const { scheme, outOf, answers } = question;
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
  const unchecked = markedBy.rule + markedBy.model;
  const probablyWrong = errorsIn(decisions);
  const made = decisions.map((decision) => suggestedTicks(decision, question) ?? []);
  return {
    answers: answers.length,
    markedBy,
    stage: plan.stage,
    canStop: plan.stage === "done",
    advice: adviceOn(plan, unchecked, errorsIn(decisions.filter(isOpen))),
    unchecked,
    probablyWrong,
    toCheck: plan.toCheck,
    isGuessing: plan.stage === "guessing",
    points: (scheme.points ?? []).map((point, at) => ({
      name: pointName(point),
      answers: made.filter((ticks) => ticks.includes(at)).length,
      ticked: decisions.filter(({ ticks }) => ticks?.includes(at)).length,
    })),
    facility: mean(marks) / outOf,
    spread: [...indicesByKey(marks)]
      .map(([mark, rows]) => ({ mark, answers: rows.length }))
      .sort((a, b) => a.mark - b.mark),
    commonMistakes: groups
      .filter(([row]) => marks[row] < outOf)
      .sort(
        (a, b) =>
          b.length - a.length || marks[a[0]] - marks[b[0]] || wordingOf[a[0]] - wordingOf[b[0]],
      )
      .slice(0, MOST_MISTAKES)
      .map((rows) => ({ answer: answers[rows[0]], mark: marks[rows[0]], answers: rows.length })),
    conflicts: equals
      .filter((rows) => new Set(pick(marks, rows)).size > 1)
      .map((rows) => pick(answers, rows)),
  };
}

function adviceOn({ stage, toCheck }: Plan, unchecked: number, probablyWrong: number): string {
  if (stage === "guessing")
    return "These marks are guesses, until it has a scheme or some of your marks.";
  if (stage === "unread")
    return "Part of its scheme was not understood, so these marks may be wrong. Mend those lines, or mark a few answers.";
  if (stage === "rough")
    return "These marks are rough, because levels are learnt from your own. Mark a few answers.";
  if (unchecked === 0) return "You have marked every different answer: you can stop.";
  const count = Math.round(probablyWrong);
  const marks = unchecked === 1 ? "the 1 unchecked mark" : `the ${unchecked} unchecked marks`;
  const wrong =
    count === 0
      ? `Probably none of ${marks} is wrong.`
      : `About ${count} of ${marks} ${count === 1 ? "is" : "are"} probably wrong.`;
  if (stage === "checking") return `${wrong} Check ${toCheck} more to reach 95% agreement.`;
  if (stage === "confirming") return `${wrong} Check ${toCheck} drawn at random to confirm that.`;
  return `${wrong} That is 95% agreement or better: you can stop.`;
}
