import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Answer } from "../api.ts";
import { AnswerField } from "../parts/answer-field.tsx";
import { AnswerText } from "../parts/answer-text.tsx";
import { useKeys } from "../parts/keys.ts";
import { MarkBadge } from "../parts/mark-badge.tsx";
import { MarkDraft } from "../parts/mark-draft.ts";
import { MarkEntry } from "../parts/mark-entry.tsx";
import { TICK_KEYS } from "../parts/ticks.tsx";
import { nameOf } from "../state/names.ts";
import type { OpenQuiz, QuestionProps } from "../state/open-quiz.ts";
import { counted, gathered, markText, percent } from "../words.ts";
import { useNumberKeys } from "./number-keys.ts";
import { precedentFor } from "./precedent.ts";
import type { Card, Walk } from "./walk.ts";

interface AnswerCardProps extends QuestionProps {
  walk: Walk;
  card: Card;
}

const MOST_NAMES: number = 3;
const MOST_COMMENTS: number = 4;

const MOST_WHOLE_MARKS: number = 10;

/** The marks to offer as buttons: a row of whole marks where they are few, and one of the rest. */
function levelsOf(outOf: number, used: readonly number[]): number[][] {
  const length = outOf <= MOST_WHOLE_MARKS ? Math.ceil(outOf) : 0;
  const whole = Array.from({ length }, (_, mark) => mark);
  const halves = whole.map((mark) => mark + 0.5).filter((mark) => mark < outOf);
  const all = [...new Set([0, ...whole, outOf, ...halves, ...used.slice(0, 12)])];
  return gathered(
    all.sort((a, b) => a - b),
    (mark) => Number.isInteger(mark) || mark === outOf,
  );
}

export function AnswerCard({ open, question, walk, card }: AnswerCardProps): JSX.Element {
  const { outOf } = question;
  const [section, commentField] = [useRef<HTMLElement>(null), useRef<HTMLInputElement>(null)];
  const isLeaving = walk.isLeaving.value;
  const live = card.answers.map((answer) => open.shown(answer));
  const [now] = live;
  // An answer that came into view with a mark has a suggestion only once that mark is cleared.
  const [then] = card.answers;
  const suggested = then.markedBy === "teacher" || then.given !== undefined ? now : then;
  const withTicks =
    card.isByPoints && open.markOfTicks(now, suggested.suggestedTicks) === suggested.mark;
  const suggestion = { ...suggested, withTicks };
  const onReturn = (): void => walk.returnTo(card);
  // A new scheme shows the same answers afresh, and must not interrupt what is being typed for them.
  const ids = card.answers.map(({ id }) => id).join();
  const [draft, precedent, levels] = useMemo(() => {
    const { answers = [], spread = [] } = open.marksOf(question.id) ?? {};
    return [
      new MarkDraft(open, card.answers, outOf, onReturn),
      precedentFor(card.answers, answers),
      levelsOf(
        outOf,
        spread.map(({ mark }) => mark),
      ),
    ] as const;
  }, [ids, outOf]);
  // Were the focus left on a button, the next Enter would press it for an answer that it was not meant for.
  const regain = (): void => section.current?.focus({ preventScroll: true });
  useLayoutEffect(() => {
    if (!document.activeElement?.closest(".editor, .commenting input")) regain();
    if ((section.current?.getBoundingClientRect().top ?? 0) < 0) section.current?.scrollIntoView();
  }, [ids]);

  const leave = (): void => {
    regain();
    void walk.leave();
  };
  const isDropped = useNumberKeys(draft, isLeaving, () => draft.accept(suggestion) && leave());
  useKeys(({ key, repeat, ctrlKey, metaKey }) => {
    const actions: Record<string, (() => void) | undefined> = {
      arrowright: () => walk.forward(),
      arrowdown: () => walk.forward(),
      arrowleft: () => walk.back(),
      arrowup: () => walk.back(),
      s: () => walk.split(),
      c: () => commentField.current?.focus(),
    };
    for (const point of question.rules.points?.keys() ?? [])
      actions[TICK_KEYS[point]] = (): unknown => isLeaving || draft.tick(point);
    const action = ctrlKey || metaKey ? undefined : actions[key.toLowerCase()];
    if (!repeat || key.startsWith("Arrow")) action?.();
    return action !== undefined;
  });

  return (
    <section
      class="card answer"
      ref={section}
      tabIndex={-1}
      aria-label="The answer to mark"
      aria-busy={isLeaving}
    >
      <div class="row spread head">
        <h2 class="eyebrow">
          {live.length > 1 ? `${live.length} answers that say the same` : "One answer"}
        </h2>
        {live.length > 1 && (
          <button type="button" class="plain" onClick={() => walk.split()}>
            Split the group
          </button>
        )}
      </div>
      <ul class="wordings" aria-live="polite">
        {gathered(card.answers, ({ text }) => text.trim()).map((same) => (
          <li key={same[0].id}>
            <AnswerText answer={same[0]} />
            <p class="note who">{namesOf(open, same)}</p>
          </li>
        ))}
      </ul>
      <div class="reason">
        <MarkBadge {...(now.given === undefined ? suggestion : now)} outOf={outOf} />
        {/* It keeps its room under a mark of the teacher's, so that the buttons stay where they are. */}
        <p class={now.given === undefined ? "" : "withheld"}>
          {card.isGuess ? (
            "This is a guess, until the question has a scheme or some of your marks."
          ) : (
            <>
              {!question.rules.points?.length && suggestion.feedback}{" "}
              <span class="note">{percent(suggestion.confidence)} sure</span>
            </>
          )}
        </p>
        {then.reason && <p class="why">Why check this one? {then.reason.text}</p>}
        {precedent && (
          <p class="note precedent">
            You gave {markText(precedent.mark)} to <q dir="auto">{precedent.text}</q>
          </p>
        )}
      </div>
      <MarkEntry
        draft={draft}
        rules={question.rules}
        suggestion={suggestion}
        levels={levels}
        isLeaving={isLeaving}
        onDone={leave}
      >
        <button type="button" disabled={!walk.canGoBack} onClick={() => walk.back()}>
          ← Back
        </button>
        <button type="button" onClick={() => walk.forward()}>
          {now.given === undefined ? "Skip →" : "Next →"}
        </button>
      </MarkEntry>
      {isDropped && (
        <p class="fault" role="alert">
          That mark was begun before this answer came into view, so it was not used.
        </p>
      )}
      <div class="stack tight commenting" onFocusIn={() => walk.stay()}>
        <AnswerField
          field="comment"
          open={open}
          answers={live}
          label={live.length > 1 ? "Comment for these students" : "Comment for the student"}
          inputRef={commentField}
          onReturn={onReturn}
          onLeave={regain}
        />
        <div class="row chips">
          {open.comments.slice(0, MOST_COMMENTS).map((text) => (
            <button
              key={text}
              type="button"
              aria-pressed={text === now.comment}
              onClick={() => {
                walk.stay();
                open.enter(live, "comment", text === now.comment ? null : text, { onReturn });
                regain();
              }}
            >
              {text}
            </button>
          ))}
        </div>
      </div>
    </section>
  );
}

function namesOf({ quiz }: OpenQuiz, answers: readonly Answer[]): string {
  const names = answers.map(({ student }) => nameOf(quiz, student)).filter(Boolean);
  if (names.length === 0) return answers.length > 1 ? counted(answers.length, "student") : "";
  const more = answers.length - Math.min(names.length, MOST_NAMES);
  return names.slice(0, MOST_NAMES).join(" · ") + (more > 0 ? ` and ${more} more` : "");
}
