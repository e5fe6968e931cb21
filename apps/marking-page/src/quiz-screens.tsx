import type { JSX } from "preact";
import { call, type Quiz } from "./api.ts";
import { Finish } from "./finish/finish.tsx";
import { Mark } from "./mark/mark.tsx";
import { Frame, Tabs } from "./parts/frame.tsx";
import { useKeys } from "./parts/keys.ts";
import { Loaded, useLoaded } from "./parts/loaded.tsx";
import { Review } from "./review/review.tsx";
import { Setup } from "./setup/setup.tsx";
import { areNamesHidden, toggleNames } from "./state/names.ts";
import { type OpenQuiz, takeQuiz } from "./state/open-quiz.ts";
import { outbox } from "./state/outbox.ts";
import { linkTo } from "./state/route.ts";

const STEPS: readonly (readonly [name: string, words: string])[] = [
  ["setup", "Set up"],
  ["mark", "Mark"],
  ["review", "Review"],
  ["finish", "Finish"],
];

/** The four steps of one quiz. One that cannot be read yet stays at the first. */
export function QuizScreens({ id, path }: { id: string; path: string[] }): JSX.Element {
  const loading = useLoaded(
    async (signal) => takeQuiz(await call<Quiz>(`quizzes/${encodeURIComponent(id)}`, { signal })),
    [id],
  );
  const open = loading.value;
  const [wanted = "mark", ...rest] = path;
  const [step, words] =
    (!open?.quiz.problem && STEPS.find(([name]) => name === wanted)) || STEPS[0];
  return (
    <Frame
      title={open ? `${words}: ${open.quiz.name}` : "Quiz"}
      bar={open && <Bar open={open} step={step} />}
    >
      <Loaded from={loading} waiting="Opening the quiz…">
        {(open: OpenQuiz): JSX.Element => {
          if (step === "mark") return <Mark open={open} number={rest[0]} />;
          if (step === "review") return <Review open={open} path={rest} />;
          return step === "finish" ? <Finish open={open} /> : <Setup open={open} />;
        }}
      </Loaded>
      <datalist id="comments">
        {open?.comments.map((text) => (
          <option key={text} value={text} />
        ))}
      </datalist>
    </Frame>
  );
}

function Bar({ open, step }: { open: OpenQuiz; step: string }): JSX.Element {
  const { quiz, history } = open;
  useKeys(({ key, shiftKey, ctrlKey, metaKey }) => {
    const letter = key.toLowerCase();
    if (letter === "z" && shiftKey) history.redo();
    else if (letter === "z") history.undo();
    else if (letter === "h" && !ctrlKey && !metaKey) toggleNames();
    else return false;
    return true;
  });
  const [done, undone] = [history.done.value.at(-1), history.undone.value.at(-1)];
  const items = outbox.items.value.filter((item) => item.quiz === quiz.id);
  const faulty = outbox.faultyFields.value;
  const unsaved = items.length + faulty;
  const isHeld =
    faulty > 0 || outbox.trouble.value !== undefined || items.some(({ stuck }) => stuck);
  return (
    <>
      <span class="quiz-name">{quiz.name}</span>
      <Tabs
        label="Steps"
        current={step}
        tabs={quiz.problem ? STEPS.slice(0, 1) : STEPS}
        linkOf={(name: string) => linkTo("quiz", quiz.id, name)}
      />
      <div class="tools">
        <span class={`saved ${unsaved > 0 && isHeld ? "held" : ""}`}>
          {unsaved === 0 ? "✓ Saved" : isHeld ? `${unsaved} not saved` : "Saving…"}
        </span>
        <button
          type="button"
          data-repeats
          disabled={!done}
          title={done && `Undo ${done.label}`}
          onClick={() => history.undo()}
        >
          Undo
        </button>
        <button
          type="button"
          data-repeats
          disabled={!undone}
          title={undone && `Redo ${undone.label}`}
          onClick={() => history.redo()}
        >
          Redo
        </button>
        <button type="button" aria-pressed={areNamesHidden.value} onClick={toggleNames}>
          Hide names
        </button>
      </div>
    </>
  );
}
