import type { JSX } from "preact";
import type { Body } from "../api.ts";
import { Loaded, useLoaded } from "../parts/loaded.tsx";
import type { OpenQuiz } from "../state/open-quiz.ts";
import { markText, numberOf } from "../words.ts";
import { AnswerList } from "./answer-list.tsx";
import { useFound } from "./found.ts";

export function Paper({ open, student }: { open: OpenQuiz; student: number }): JSX.Element {
  const { quiz } = open;
  return (
    <Loaded from={useFound(open, { student: String(student) })} waiting="Gathering the paper…">
      {({ answers, otherMarks }: Body<"Answers">): JSX.Element => {
        const own = answers.map((answer) => ({
          mark: open.shown(answer).mark,
          outOf: quiz.questions[numberOf(quiz, answer.question) - 1]?.outOf ?? 0,
        }));
        const parts = [...own, ...otherMarks];
        if (parts.length === 0) return <p class="empty">This student did not submit.</p>;
        const total = (field: "mark" | "outOf"): string =>
          markText(parts.reduce((sum, part) => sum + part[field], 0));
        return (
          <>
            <h2>
              Total: {total("mark")} / {total("outOf")}
            </h2>
            {quiz.students[student].attempt !== undefined && (
              <Attempt open={open} student={student} marks={total("mark")} />
            )}
            <AnswerList open={open} answers={answers} label="The paper" withQuestions />
            {otherMarks.length > 0 && (
              <div class="card stack tight">
                <h3>Scored by the quiz tool</h3>
                {otherMarks.map(({ question, mark, outOf }, at) => (
                  <p key={at} class="row spread">
                    <span dir="auto">{question}</span>
                    <b>
                      {markText(mark)} / {markText(outOf)}
                    </b>
                  </p>
                ))}
              </div>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

/** Whether this is the attempt that goes to the gradebook, which can change with its marks. */
function Attempt({
  open,
  student,
  marks,
}: {
  open: OpenQuiz;
  student: number;
  marks: string;
}): JSX.Element {
  const totals = useLoaded(
    (signal) => open.get<Body<"Totals">>("totals", signal),
    [marks, open.quiz.version],
  );
  const counts = totals.value?.students[student]?.counts;
  return (
    <p class="note status">
      {counts !== undefined && (counts ? "This attempt counts." : "This attempt does not count.")}
    </p>
  );
}
