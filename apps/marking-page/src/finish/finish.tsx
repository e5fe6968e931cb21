import type { JSX } from "preact";
import type { Body } from "../api.ts";
import { wrongText } from "../mark/progress.tsx";
import { Bars } from "../parts/bars.tsx";
import { Choice } from "../parts/fields.tsx";
import { Loaded, useLoaded } from "../parts/loaded.tsx";
import { Warnings } from "../parts/warnings.tsx";
import { JudgeProgress } from "../setup/judge.tsx";
import { nameOf } from "../state/names.ts";
import type { OpenQuiz } from "../state/open-quiz.ts";
import { outbox } from "../state/outbox.ts";
import { linkTo } from "../state/route.ts";
import { counted, markText, numberOf, titleOf } from "../words.ts";
import { Downloads } from "./downloads.tsx";

interface TotalsProps {
  open: OpenQuiz;
  totals: Body<"Totals">;
}

const BANDS: number = 5;
const FEEDBACK: readonly (readonly [value: string, words: string])[] = [
  ["full", "Feedback, with the model answer"],
  ["no-answers", "Feedback that gives no answer away"],
  ["none", "Only marks and your comments"],
];
const ATTEMPTS: readonly (readonly [value: string, words: string])[] = [
  ["best", "The best"],
  ["first", "The first"],
  ["last", "The last"],
];

export function Finish({ open }: { open: OpenQuiz }): JSX.Element {
  const { id, version } = open.quiz;
  const unsaved = outbox.items.value.filter(({ quiz }) => quiz === id).length;
  const loading = useLoaded(
    (signal) => open.get<Body<"Totals">>("totals", signal),
    [version, unsaved],
  );
  return (
    <div class="column wide stack">
      <h1>Finish</h1>
      <JudgeProgress open={open} onRead={loading.reload} />
      <Loaded from={loading} waiting="Adding up the marks…">
        {(totals: Body<"Totals">) => (
          <>
            <Unchecked open={open} totals={totals} />
            <Warnings texts={totals.warnings} />
            <Choices open={open} />
            {unsaved > 0 ? (
              <p class="callout bad">
                Downloads wait until your last {counted(unsaved, "change is", "changes are")} saved.
              </p>
            ) : (
              <Downloads open={open} />
            )}
            {totals.students.length > 0 && <Students open={open} totals={totals} />}
          </>
        )}
      </Loaded>
    </div>
  );
}

/** What the totals, the gradebook and the sheets all follow. */
function Choices({ open }: { open: OpenQuiz }): JSX.Element {
  const { output, students } = open.quiz;
  const choose =
    (field: keyof typeof output, label: string) =>
    (value: string): unknown =>
      open.change(label, { output: { ...output, [field]: value } });
  return (
    <div class="pair">
      <Choice
        label="Sheets and gradebooks carry"
        value={output.feedback ?? "full"}
        options={FEEDBACK}
        onChoose={choose("feedback", "the choice of feedback")}
      />
      {students.some(({ attempt }) => attempt !== undefined) && (
        <Choice
          label="Which attempt counts"
          value={output.attempt ?? "best"}
          options={ATTEMPTS}
          onChoose={choose("attempt", "which attempt counts")}
        />
      )}
    </div>
  );
}

function Unchecked({ open: { quiz }, totals: { questions } }: TotalsProps): JSX.Element {
  const sum = (field: "unchecked" | "probablyWrong"): number =>
    questions.reduce((all, one) => all + one[field], 0);
  const needy = questions.filter(({ canStop }) => !canStop);
  if (sum("unchecked") === 0)
    return <p class="callout">✓ Every answer has a mark that a person gave to those words.</p>;
  return (
    <section class="card stack tight" aria-label="Unchecked marks">
      <h2>No person has looked at {counted(sum("unchecked"), "mark")}</h2>
      <p>
        They go into the downloads as suggested. {wrongText(sum("probablyWrong"))}.{" "}
        {needy.length === 0
          ? "Every question should agree with you on 95% of its answers or more."
          : "These questions need you most:"}
      </p>
      <ul class="stack tight">
        {needy.map(({ question, advice, isGuessing }) => {
          const number = numberOf(quiz, question);
          return (
            <li key={question}>
              <a href={linkTo("quiz", quiz.id, "mark", number)}>
                {number}. {number > 0 && titleOf(quiz.questions[number - 1])}
              </a>
              <p class={isGuessing ? "fault" : "note"}>{advice}</p>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Students({ open: { quiz }, totals: { students } }: TotalsProps): JSX.Element {
  const bands = students.flatMap(({ mark, outOf, counts }) =>
    mark === undefined || !counts || outOf === 0
      ? []
      : Math.min(BANDS - 1, Math.floor((BANDS * mark) / outOf + 1e-9)),
  );
  const rows = Array.from({ length: BANDS }, (_, band) => ({
    name: `${(100 * band) / BANDS}–${band === BANDS - 1 ? 100 : (100 * (band + 1)) / BANDS - 1}%`,
    count: bands.filter((own) => own === band).length,
  }));
  return (
    <div class="pair">
      <div class="card">
        <table>
          <caption>Totals</caption>
          <thead>
            <tr>
              <th scope="col">Student</th>
              <th scope="col">Total</th>
              <th scope="col">Unchecked</th>
            </tr>
          </thead>
          <tbody>
            {students.map(({ mark, outOf, unchecked, counts }, at) => (
              <tr key={at} class={counts ? undefined : "uncounted"}>
                <td>
                  <a href={linkTo("quiz", quiz.id, "review", "student", at + 1)}>
                    {nameOf(quiz, at)}
                  </a>
                  {!counts && <small> does not count</small>}
                </td>
                <td>
                  {mark === undefined ? "Not submitted" : `${markText(mark)} / ${markText(outOf)}`}
                </td>
                <td>{unchecked}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Bars title="Spread of totals" rows={rows.reverse()} />
    </div>
  );
}
