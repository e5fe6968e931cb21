import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Answer, QuestionMarks } from "../api.ts";
import { Bars } from "../parts/bars.tsx";
import { Loaded, useLoaded } from "../parts/loaded.tsx";
import { QuestionScheme } from "../parts/question-scheme.tsx";
import type { QuestionProps } from "../state/open-quiz.ts";
import { counted, gathered, markText } from "../words.ts";
import { AnswerList } from "./answer-list.tsx";
import { useSettled } from "./settled.ts";

export function ByQuestion({ open, question }: QuestionProps): JSX.Element {
  const loading = useLoaded(
    (signal) => open.loadQuestion(question.id, signal),
    [open.quiz.version],
  );
  return (
    <Loaded from={loading} waiting="Reading the answers…">
      {() => (
        <Sorted
          open={open}
          question={question}
          marks={open.marksOf(question.id) as QuestionMarks}
        />
      )}
    </Loaded>
  );
}

function Sorted({ open, question, marks }: QuestionProps & { marks: QuestionMarks }): JSX.Element {
  const [round, setRound] = useState(0);
  // Sorted once, so that no row moves while its mark is being changed.
  const [sorted, sortedAt] = useMemo(
    (): [Answer[], QuestionMarks] => [
      marks.answers
        .map((one) => open.shown(one))
        .sort((a, b) => b.mark - a.mark || a.group - b.group),
      marks,
    ],
    [round],
  );
  const charted = useSettled(marks, open.history.typing.value !== undefined);
  const unlike = gathered(charted.answers, ({ group }) => group).filter((like) =>
    like.some(({ mark }) => mark !== like[0].mark),
  );
  const outOf = markText(question.outOf);
  return (
    <>
      <QuestionScheme open={open} question={question} />
      <div class="pair">
        <Bars
          title="Spread of marks"
          rows={charted.spread
            .toReversed()
            .map(({ mark, answers }) => ({ name: `${markText(mark)} / ${outOf}`, count: answers }))}
        />
        <Bars
          title="Common mistakes"
          isWordy
          empty="Every answer has full marks."
          rows={charted.commonMistakes.map(({ text, mark, answers }) => ({
            name: text.length > 140 ? `${text.slice(0, 139)}…` : text.trim() || "No answer",
            note: `${markText(mark)} / ${outOf}`,
            count: answers,
          }))}
        />
        {charted.points.length > 0 && (
          <Bars
            title="Students who made each point"
            isWordy
            rows={charted.points.map(({ name, answers, ticked }) => ({
              name,
              note: `${ticked} ticked by you`,
              count: answers,
            }))}
          />
        )}
      </div>
      <h2>Like answers with unlike marks</h2>
      {unlike.length === 0 && (
        <p class="empty">None. Answers that say the same have the same mark.</p>
      )}
      {unlike.map((like) => (
        <AnswerList
          key={like[0].id}
          open={open}
          answers={like}
          label="Like answers with unlike marks"
        />
      ))}
      <div class="row spread">
        <h2>{counted(sorted.length, "answer")}, from the highest mark</h2>
        <button type="button" disabled={sortedAt === marks} onClick={() => setRound(round + 1)}>
          Sort again
        </button>
      </div>
      <AnswerList open={open} answers={sorted} label="All answers" />
    </>
  );
}
