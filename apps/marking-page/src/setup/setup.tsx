import type { JSX } from "preact";
import { useLoaded } from "../parts/loaded.tsx";
import { Warnings } from "../parts/warnings.tsx";
import { nameOf } from "../state/names.ts";
import type { OpenQuiz, QuestionProps } from "../state/open-quiz.ts";
import { linkTo } from "../state/route.ts";
import { counted, includedIn, numberOf, titleOf } from "../words.ts";
import { Columns, setColumn } from "./columns.tsx";
import { Files, fileWith } from "./files.tsx";
import { JudgeSetting } from "./judge.tsx";
import { LearnFrom } from "./learn-from.tsx";
import { SchemeEditor } from "./scheme-editor.tsx";
import "./setup.css";

export function Setup({ open }: { open: OpenQuiz }): JSX.Element {
  const { quiz } = open;
  const { problem, warnings, unclearMarks, questions } = quiz;
  useLoaded((signal) => open.refresh(signal), [quiz.id]);
  const start = !problem && (
    <a class="button primary" href={linkTo("quiz", quiz.id, "mark")}>
      Start marking
    </a>
  );
  return (
    <div class="column wide stack">
      <div class="row spread">
        <h1>What was found</h1>
        {start}
      </div>
      {problem && (
        <p class={`callout ${fileWith(quiz, "answers") ? "bad" : ""}`} role="alert">
          {problem}
        </p>
      )}
      {questions.length > 0 && <Found open={open} />}
      <Files open={open} />
      <Warnings texts={warnings} />
      {unclearMarks !== undefined && (
        <div class="callout warn">
          <p>
            Whose marks are in the column "{unclearMarks}"? It is kept in the table, but does not
            count unless the marks are yours.
          </p>
          <button type="button" onClick={() => setColumn(open, "teacher_mark", [unclearMarks])}>
            They are mine
          </button>
          <button type="button" onClick={() => setColumn(open, "label", [])}>
            They are not
          </button>
        </div>
      )}
      {quiz.files.length > 0 && <Columns open={open} />}
      {questions.length > 0 && <LearnFrom open={open} />}
      {questions.length > 0 && <JudgeSetting open={open} />}
      {questions.length > 0 && <h2>Questions and mark schemes</h2>}
      {questions.map((question) => (
        <QuestionCard key={question.id} open={open} question={question} />
      ))}
      {questions.length > 2 && <div class="row">{start}</div>}
    </div>
  );
}

function Found({ open }: { open: OpenQuiz }): JSX.Element {
  const { quiz } = open;
  const { tool, tools, students, fileMarks } = quiz;
  const included = includedIn(quiz);
  const people = new Set(students.map(({ name }) => name)).size;
  const figures = [
    ["Read as", tool ? `${tools[tool]} export` : "Spreadsheet"],
    ["Students", people > 0 ? String(people) : "None named"],
    ["Questions", String(included.length)],
    ["Answers", included.reduce((all, { answers }) => all + answers, 0).toLocaleString("en")],
  ];
  return (
    <div class="card stack">
      <dl class="figures">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {students.length > 0 && (
        <details>
          <summary>The students</summary>
          <p class="note">{students.map((_, at) => nameOf(quiz, at)).join(" · ")}</p>
        </details>
      )}
      {fileMarks > 0 && (
        <p>The file holds {counted(fileMarks, "teacher's mark")}. They are kept as yours.</p>
      )}
    </div>
  );
}

function QuestionCard({ open, question }: QuestionProps): JSX.Element {
  const { id, edit, answers, samples, earlierMarks } = question;
  const number = numberOf(open.quiz, id);
  const { leftOut = false, ...scheme } = edit ?? {};
  const toggle = (): unknown =>
    open.change("leaving a question out", {
      edits: { [id]: leftOut ? scheme : { ...scheme, leftOut: true } },
    });
  return (
    <section
      class={`card stack tight ${leftOut ? "left-out" : ""}`}
      aria-label={`Question ${number}`}
    >
      <div class="row spread">
        <h3 dir="auto">
          <span class="number">{number}</span> {titleOf(question)}
        </h3>
        <label class="tick">
          <input type="checkbox" checked={leftOut} onChange={toggle} /> Leave out
        </label>
      </div>
      <p class="note">
        {counted(answers, "answer")}
        {samples.length > 0 && `, such as ${samples.map((text) => `“${text}”`).join(", ")}`}
      </p>
      {earlierMarks > 0 && <p>It learns from {counted(earlierMarks, "earlier mark")}.</p>}
      {!leftOut && <SchemeEditor open={open} question={question} />}
    </section>
  );
}
