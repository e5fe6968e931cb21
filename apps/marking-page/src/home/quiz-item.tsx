import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Body, call } from "../api.ts";
import { ActionButton } from "../parts/action-button.tsx";
import { TextField } from "../parts/fields.tsx";
import { attempt } from "../state/notice.ts";
import { forgetQuiz } from "../state/open-quiz.ts";
import { linkTo } from "../state/route.ts";
import { counted } from "../words.ts";

interface QuizItemProps {
  quiz: Body<"Quizzes">["quizzes"][number];
  /** The quizzes that learn from it. */
  learners: readonly { name: string }[];
  onChange(): void;
}

const WHEN: Intl.DateTimeFormat = new Intl.DateTimeFormat(undefined, {
  dateStyle: "medium",
  timeStyle: "short",
});

const LIST: Intl.ListFormat = new Intl.ListFormat("en");

export function QuizItem({ quiz, learners, onChange }: QuizItemProps): JSX.Element {
  const { id, name, questions, answers, marked, changed } = quiz;
  const [mode, setMode] = useState<"renaming" | "deleting" | "back">();
  const item = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (mode) item.current?.querySelector<HTMLElement>("input, button")?.focus();
  }, [mode]);
  function rename(text: string): string | undefined {
    if (text === "") return "A quiz needs a name.";
    const body = { name: text, seen: { name } };
    void attempt(() => call(`quizzes/${id}`, { method: "PATCH", body }).finally(onChange));
    setMode("back");
    return undefined;
  }
  async function erase(): Promise<void> {
    await call(`quizzes/${id}`, { method: "DELETE" }).finally(onChange);
    forgetQuiz(id);
  }
  if (mode === "deleting")
    return (
      <li class="card quiz" ref={item}>
        <p>
          Delete <strong>{name}</strong>, with its answers and your {counted(marked, "mark")}? This
          cannot be undone.
          {learners.length > 0 &&
            ` ${LIST.format(learners.map((other) => `“${other.name}”`))} ${learners.length > 1 ? "learn" : "learns"} from it, so suggestions there will change. The marks that you gave there stay.`}
        </p>
        <button type="button" onClick={() => setMode("back")}>
          Keep it
        </button>
        <ActionButton class="danger" onPress={erase}>
          Delete for good
        </ActionButton>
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
