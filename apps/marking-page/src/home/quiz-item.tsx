import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Body, call } from "../api.ts";
import { TextField } from "../parts/fields.tsx";
import { attempt } from "../state/notice.ts";
import { outbox } from "../state/outbox.ts";
import { linkTo } from "../state/route.ts";
import { counted } from "../words.ts";

interface QuizItemProps {
  quiz: Body<"Quizzes">["quizzes"][number];
  onChange(): void;
}

const WHEN: Intl.DateTimeFormat = new Intl.DateTimeFormat(undefined, {
  dateStyle: "medium",
  timeStyle: "short",
});

export function QuizItem({ quiz, onChange }: QuizItemProps): JSX.Element {
  const { id, name, version, questions, answers, marked, changed } = quiz;
  const [mode, setMode] = useState<"renaming" | "deleting" | "back">();
  const item = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (mode) item.current?.querySelector<HTMLElement>("input, button")?.focus();
  }, [mode]);
  function rename(text: string): string | undefined {
    if (text === "") return "A quiz needs a name.";
    const body = { version, name: text };
    void attempt(() => call(`quizzes/${id}`, { method: "PATCH", body }).finally(onChange));
    setMode("back");
    return undefined;
  }
  async function erase(): Promise<void> {
    await call(`quizzes/${id}`, { method: "DELETE" }).finally(onChange);
    outbox.discard(outbox.items.value.filter((unsaved) => unsaved.quiz === id));
  }
  if (mode === "deleting")
    return (
      <li class="card quiz" ref={item}>
        <p>
          Delete <strong>{name}</strong>, with its answers and your {counted(marked, "mark")}? This
          cannot be undone.
        </p>
        <button type="button" onClick={() => setMode("back")}>
          Keep it
        </button>
        <button type="button" class="danger" onClick={() => attempt(erase)}>
          Delete for good
        </button>
      </li>
    );
  return (
    <li class="card quiz" ref={item}>
      <div>
        {mode === "renaming" ? (
          <TextField
            label="New name"
            value={name}
            input={{ maxLength: 200 }}
            onCommit={rename}
            onLeave={() => setMode("back")}
          />
        ) : (
          <a href={linkTo("quiz", id, marked > 0 ? "mark" : "setup")}>{name}</a>
        )}
        <p class="note">
          {answers > 0
            ? `${counted(questions, "question")} · ${marked.toLocaleString("en")} of ${counted(answers, "answer")} marked by you`
            : "Not set up yet"}{" "}
          · {WHEN.format(new Date(changed))}
        </p>
      </div>
      <button type="button" aria-label={`Rename ${name}`} onClick={() => setMode("renaming")}>
        Rename
      </button>
      <button type="button" aria-label={`Delete ${name}`} onClick={() => setMode("deleting")}>
        Delete
      </button>
    </li>
  );
}
