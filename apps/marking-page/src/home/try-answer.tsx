import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import { type Body, call } from "../api.ts";
import { AnswerText } from "../parts/answer-text.tsx";
import { Frame } from "../parts/frame.tsx";
import { Warnings } from "../parts/warnings.tsx";
import { SchemeLines } from "../setup/scheme-editor.tsx";
import { attempt } from "../state/notice.ts";
import { markText, percent } from "../words.ts";

type Tried = Body<"OneMark">;

function mark(form: FormData): Promise<Tried> {
  const [question, scheme, answer] = ["question", "scheme", "answer"].map((name) =>
    String(form.get(name)).replaceAll("\r\n", "\n"),
  );
  return call("mark", { body: { question, references: scheme.trim() ? [scheme] : [], answer } });
}

export function TryAnswer(): JSX.Element {
  const [tried, setTried] = useState<Tried>();
  return (
    <Frame title="Try one answer">
      <div class="column stack">
        <div>
          <h1>Try one answer</h1>
          <p class="note">It is marked as it would be in a quiz, and is not stored.</p>
        </div>
        <form
          class="card stack"
          onSubmit={(event: TargetedEvent<HTMLFormElement>): void => {
            event.preventDefault();
            const form = new FormData(event.currentTarget);
            void attempt(async () => setTried(await mark(form)));
          }}
        >
          <label class="field">
            <span>Question</span>
            <input name="question" placeholder="Why does a puddle dry up?" />
          </label>
          <label class="field">
            <span>Mark scheme or model answer</span>
            <textarea
              name="scheme"
              rows={2}
              placeholder="the sun heats the water (1); it evaporates (1)"
            />
          </label>
          <label class="field">
            <span>Student's answer</span>
            <textarea name="answer" rows={2} />
          </label>
          <button type="submit" class="primary">
            Mark it
          </button>
        </form>
        <div aria-live="polite">{tried && <Result tried={tried} />}</div>
      </div>
    </Frame>
  );
}

function Result({ tried }: { tried: Tried }): JSX.Element {
  const { mark, outOf, confidence, feedback, scheme, isGuessing, warnings } = tried;
  if (isGuessing)
    return <p class="callout warn">Type a mark scheme or a model answer to mark it by.</p>;
  return (
    <div class="card stack tight">
      <AnswerText answer={tried} />
      <h2>
        {markText(mark)} out of {markText(outOf)} <small>{percent(confidence)} sure</small>
      </h2>
      {feedback && <p dir="auto">{feedback}</p>}
      <div class="read-as">
        <p class="eyebrow">The scheme was read as</p>
        <SchemeLines lines={scheme} />
      </div>
      <Warnings texts={warnings} />
    </div>
  );
}
