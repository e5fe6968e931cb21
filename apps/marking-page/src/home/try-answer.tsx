import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import { type Body, call } from "../api.ts";
import { AnswerText } from "../parts/answer-text.tsx";
import { Frame } from "../parts/frame.tsx";
import { attempt } from "../state/notice.ts";
import { percent } from "../words.ts";

type Tried = Body<"Graded"> & { text: string };

const PARTS = { covered: "It has", missing: "It lacks", contradicted: "It contradicts" } as const;

async function grade(form: FormData): Promise<Tried> {
  const [question, references, text] = ["question", "references", "answer"].map((name) =>
    String(form.get(name)),
  );
  const answer = {
    question,
    references: references.split("\n").filter((line) => line.trim()),
    answer: text,
  };
  return { ...(await call<Body<"Graded">>("grade", { body: { answers: [answer] } })), text };
}

export function TryAnswer(): JSX.Element {
  const [tried, setTried] = useState<Tried>();
  return (
    <Frame title="Try one answer">
      <div class="column stack">
        <div>
          <h1>Try one answer</h1>
          <p class="note">It is graded alone, and is not stored.</p>
        </div>
        <form
          class="card stack"
          onSubmit={(event: TargetedEvent<HTMLFormElement>): void => {
            event.preventDefault();
            const form = new FormData(event.currentTarget);
            void attempt(async () => setTried(await grade(form)));
          }}
        >
          <label class="field">
            <span>Question</span>
            <input name="question" placeholder="Why does a puddle dry up?" />
          </label>
          <label class="field">
            <span>Right answers, one on each line</span>
            <textarea
              name="references"
              rows={2}
              placeholder="The sun heats the water, so it evaporates."
            />
          </label>
          <label class="field">
            <span>Student's answer</span>
            <textarea name="answer" rows={2} />
          </label>
          <button type="submit" class="primary">
            Grade
          </button>
        </form>
        <div aria-live="polite">{tried && <Verdict tried={tried} />}</div>
      </div>
    </Frame>
  );
}

function Verdict({ tried }: { tried: Tried }): JSX.Element {
  const [verdict] = tried.grades;
  const parts = (Object.keys(PARTS) as (keyof typeof PARTS)[]).filter(
    (part) => verdict[part].length > 0,
  );
  const words = verdict.label
    .replace("partially_correct_incomplete", "partly correct")
    .replaceAll("_", " ");
  return (
    <div class="card stack tight">
      <AnswerText answer={{ text: tried.text, evidence: [] }} />
      <h2>
        {verdict.readable ? `Probably ${words}` : "Not graded"}{" "}
        {verdict.readable && <small>{percent(verdict.confidence)} sure</small>}
      </h2>
      {parts.map((part) => (
        <p key={part}>
          <strong>{PARTS[part]}:</strong> {verdict[part].join("; ")}
        </p>
      ))}
      {tried.warnings.map((warning) => (
        <p key={warning} class="callout warn">
          {warning}
        </p>
      ))}
    </div>
  );
}
