import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Question } from "../api.ts";
import { useKeys } from "../parts/keys.ts";
import { Loaded, useLoaded } from "../parts/loaded.tsx";
import { QuestionScheme } from "../parts/question-scheme.tsx";
import { JudgeProgress } from "../setup/judge.tsx";
import { SchemeEditor } from "../setup/scheme-editor.tsx";
import type { OpenQuiz } from "../state/open-quiz.ts";
import { recall, remember } from "../state/places.ts";
import { go, linkTo } from "../state/route.ts";
import { counted, includedIn, markText, numberOf, titleOf } from "../words.ts";
import { AnswerCard } from "./answer-card.tsx";
import { type DeskProps, Progress } from "./progress.tsx";
import { isOpen, walkOf } from "./walk.ts";

const KEYS: readonly (readonly [key: string, does: string])[] = [
  ["0–9 .", "type a mark"],
  ["Enter", "accept, and go on"],
  ["Q W E…", "tick a point"],
  ["← →", "back, skip"],
  ["S", "split"],
  ["C", "comment"],
  ["Backspace", "clear"],
  ["Z", "undo"],
  ["H", "hide names"],
  ["P N", "other questions"],
];

const LONG_QUESTION: number = 160;

/** The question of this number or, without one, that which was last in view. */
export function questionAt(open: OpenQuiz, number: string | undefined): Question {
  const included = includedIn(open.quiz);
  const wanted = open.quiz.questions[Number(number ?? recall(open.quiz.id, "question")) - 1];
  return included.includes(wanted) ? wanted : included[0];
}

export function Mark({ open, number }: { open: OpenQuiz; number?: string }): JSX.Element {
  const { quiz } = open;
  const question = questionAt(open, number);
  const included = includedIn(quiz);
  const linkOf = ({ id }: Question): string => linkTo("quiz", quiz.id, "mark", numberOf(quiz, id));
  const [before, after] = [-1, 1].map((step) => included[included.indexOf(question) + step]);
  useLayoutEffect(() => {
    remember(quiz.id, "question", numberOf(quiz, question.id));
    if (number === undefined) location.replace(linkOf(question));
  }, [question.id, number]);
  useKeys(({ key, ctrlKey, metaKey }) => {
    const other = ctrlKey || metaKey ? undefined : { p: before, n: after }[key.toLowerCase()];
    if (other) go(linkOf(other));
    return other !== undefined;
  });
  const next = after
    ? { link: linkOf(after), words: "Next question" }
    : { link: linkTo("quiz", quiz.id, "finish"), words: "Finish" };
  return (
    <div class="stack">
      <nav class="questions" aria-label="Questions">
        {included.map((one) => {
          const marks = open.marksOf(one.id);
          const isSettled = marks?.canStop;
          return (
            <a
              key={one.id}
              href={linkOf(one)}
              title={titleOf(one)}
              aria-current={one === question ? "page" : undefined}
            >
              <span class="unseen">Question </span>
              {numberOf(quiz, one.id)}
              {isSettled && (
                <i role="img" aria-label="settled">
                  ✓
                </i>
              )}
            </a>
          );
        })}
      </nav>
      <QuestionDesk key={question.id} open={open} question={question} next={next} />
    </div>
  );
}

function QuestionDesk(props: DeskProps): JSX.Element {
  const { open, question, next } = props;
  const { version } = open.quiz;
  const [isEditing, setEditing] = useState(false);
  const walk = walkOf(open, question.id);
  const [arrived] = useState<{ version?: number }>({});
  const loading = useLoaded(
    async (signal) => {
      await open.loadQuestion(question.id, signal);
      // Neither coming back to the tab nor the judge's suggestions may change the card in view.
      if (arrived.version !== version) walk.arrive();
      arrived.version = version;
      return true;
    },
    [version],
  );
  const left = (): number =>
    open.marksOf(question.id)?.answers.filter((one) => isOpen(open.shown(one))).length ?? 0;
  return (
    <div class="desk">
      <section class="asked stack tight" aria-label="The question and its scheme">
        <h1 dir="auto" class={titleOf(question).length > LONG_QUESTION ? "long" : ""}>
          {titleOf(question)}
        </h1>
        {isEditing ? (
          <SchemeEditor open={open} question={question} />
        ) : (
          <QuestionScheme open={open} question={question} />
        )}
        <div class="row">
          <span class="note">Out of {markText(question.outOf)}</span>
          <button
            type="button"
            class="plain"
            aria-expanded={isEditing}
            onClick={() => setEditing(!isEditing)}
          >
            {isEditing ? "Done" : "Edit the scheme"}
          </button>
        </div>
      </section>
      <Loaded from={loading} waiting="Reading the answers…">
        {() => (
          <>
            {walk.card.value ? (
              <AnswerCard open={open} question={question} walk={walk} card={walk.card.value} />
            ) : (
              <End
                left={left()}
                next={next}
                onBack={walk.canGoBack ? () => walk.back() : undefined}
                onAgain={() => walk.again()}
              />
            )}
            <Progress {...props}>
              <JudgeProgress open={open} question={question.id} onRead={loading.reload} />
            </Progress>
            <dl class="keys" aria-label="Keys">
              {KEYS.map(([key, does]) => (
                <div key={key}>
                  <dt>
                    <kbd>{key}</kbd>
                  </dt>
                  <dd>{does}</dd>
                </div>
              ))}
            </dl>
          </>
        )}
      </Loaded>
    </div>
  );
}

interface EndProps extends Pick<DeskProps, "next"> {
  left: number;
  onBack?(): void;
  onAgain(): void;
}

function End({ left, next, onBack, onAgain }: EndProps): JSX.Element {
  useKeys(({ key, repeat }) => {
    if (key === "ArrowLeft" || key === "ArrowUp") onBack?.();
    else if (key === "Enter" && !repeat) go(next.link);
    else return false;
    return true;
  });
  return (
    <section class="card answer end" aria-label="The end of the question">
      <h2 aria-live="polite">
        {left === 0 ? "Every answer has a mark of yours" : `You skipped ${counted(left, "answer")}`}
      </h2>
      <div class="row">
        {onBack && (
          <button type="button" onClick={onBack}>
            ← Back
          </button>
        )}
        {left > 0 && (
          <button type="button" onClick={onAgain}>
            Go through them
          </button>
        )}
        <a class="button primary" href={next.link}>
          {next.words}
        </a>
      </div>
    </section>
  );
}
