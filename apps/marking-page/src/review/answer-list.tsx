import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Answer } from "../api.ts";
import { AnswerField } from "../parts/answer-field.tsx";
import { AnswerText } from "../parts/answer-text.tsx";
import { MarkBadge } from "../parts/mark-badge.tsx";
import { MarkDraft } from "../parts/mark-draft.ts";
import { MarkEntry } from "../parts/mark-entry.tsx";
import { nameOf } from "../state/names.ts";
import type { OpenQuiz } from "../state/open-quiz.ts";
import { linkTo } from "../state/route.ts";
import { numberOf, titleOf } from "../words.ts";

interface AnswerListProps {
  open: OpenQuiz;
  /** They keep this order, whatever becomes of their marks. */
  answers: readonly Answer[];
  label: string;
  withQuestions?: boolean;
}

const PAGE: number = 50;

export function AnswerList({ open, answers, label, withQuestions }: AnswerListProps): JSX.Element {
  const [most, setMost] = useState(PAGE);
  return (
    <>
      <ul class="card answers" aria-label={label}>
        {answers.slice(0, most).map((answer) => (
          <Row key={answer.id} open={open} answer={answer} withQuestion={withQuestions} />
        ))}
      </ul>
      {answers.length > most && (
        <button type="button" onClick={() => setMost(most + 2 * PAGE)}>
          Show more of the {answers.length}
        </button>
      )}
    </>
  );
}

function Row({
  open,
  answer,
  withQuestion,
}: {
  open: OpenQuiz;
  answer: Answer;
  withQuestion?: boolean;
}): JSX.Element | null {
  const { quiz } = open;
  const number = numberOf(quiz, answer.question);
  const question = quiz.questions[number - 1];
  const outOf = question?.outOf ?? 0;
  const draft = useMemo(() => new MarkDraft(open, [answer], outOf), [answer.id, outOf]);
  if (!question) return null;
  const shown = open.shown(answer);
  const { student, given, reason, isFeedbackEdited } = shown;
  return (
    <li class="answer-row">
      <div>
        {withQuestion && (
          <p class="asked-in" dir="auto">
            {number}. {titleOf(question)}
          </p>
        )}
        <AnswerText answer={shown} />
        {given === undefined && reason && reason.code !== "spot-check" && (
          <p class="why">{reason.text}</p>
        )}
        {student !== undefined && (
          <a class="note" href={linkTo("quiz", quiz.id, "review", "student", student + 1)}>
            {nameOf(quiz, student)}
          </a>
        )}
      </div>
      <div class="verdict">
        <MarkBadge {...shown} outOf={outOf} />
        <MarkEntry draft={draft} rules={question.rules} suggestion={shown} />
      </div>
      <div class="remarks">
        <AnswerField
          open={open}
          answers={[shown]}
          field="feedback"
          label={isFeedbackEdited ? "Feedback, in your words" : "Feedback"}
          wraps
          input={{ placeholder: "None" }}
        />
        <AnswerField open={open} answers={[shown]} field="comment" label="Comment" />
        {isFeedbackEdited && (
          <button
            type="button"
            class="plain"
            onClick={() => open.enter([answer], "feedback", null)}
          >
            Use the automatic feedback
          </button>
        )}
      </div>
    </li>
  );
}
