import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Answer, Question } from "../api.ts";
import { AnswerText } from "../parts/answer-text.tsx";
import { TextField, takeMark } from "../parts/fields.tsx";
import { useKeys } from "../parts/keys.ts";
import { MarkBadge } from "../parts/mark-badge.tsx";
import { nameOf } from "../state/names.ts";
import type { OpenQuiz } from "../state/open-quiz.ts";
import { counted, gathered, markText, percent } from "../words.ts";
import { precedentFor } from "./precedent.ts";
import type { Card, Walk } from "./walk.ts";

interface AnswerCardProps {
  open: OpenQuiz;
  question: Question;
  walk: Walk;
  card: Card;
}

const MOST_NAMES: number = 3;
const MOST_COMMENTS: number = 4;

/** The marks to offer as buttons: whole ones where they are few, and those that are in use. */
function levelsOf(outOf: number, used: readonly number[]): number[] {
  const whole =
    outOf <= 10 ? Array.from({ length: Math.floor(outOf) + 1 }, (_, mark) => mark) : [0];
  return [...new Set([...whole, outOf, ...used.slice(0, 12)])].sort((a, b) => a - b);
}

export function AnswerCard({ open, question, walk, card }: AnswerCardProps): JSX.Element {
  const { outOf } = question;
  const [section, markField, commentField] = [
    useRef<HTMLElement>(null),
    useRef<HTMLInputElement>(null),
    useRef<HTMLInputElement>(null),
  ];
  const isLeaving = walk.isLeaving.value;
  const live = card.answers.map((answer) => open.shown(answer));
  const place = Math.max(
    0,
    live.findIndex(({ given }) => given === undefined),
  );
  const [suggestion, now] = [card.answers[place], live[place]];
  const marks = open.marksOf(question.id);
  const precedent = useMemo(() => precedentFor(card.answers, marks?.answers ?? []), [card]);
  // Were the focus left on a button, the next Enter would press it for an answer that it was not meant for.
  const regain = (): void => section.current?.focus({ preventScroll: true });
  useLayoutEffect(() => {
    if (!document.activeElement?.closest(".editor")) regain();
  }, [card, isLeaving]);
  useLayoutEffect(() => {
    if ((section.current?.getBoundingClientRect().top ?? 0) < 0) section.current?.scrollIntoView();
  }, [card]);

  useKeys(({ key, repeat, ctrlKey, metaKey }) => {
    if (ctrlKey || metaKey) return false;
    const isDigit = /^\d$/.test(key);
    // Where a mark can have two digits or a point, the key goes on into the field.
    if (
      !isLeaving &&
      ((isDigit && (outOf >= 10 || Number(key) > outOf)) || key === "." || key === ",")
    ) {
      markField.current?.focus();
      return !isDigit;
    }
    const actions: Record<string, (() => void) | undefined> = {
      enter: () => walk.accept(),
      backspace: () => walk.give(null),
      delete: () => walk.give(null),
      arrowright: () => walk.forward(),
      arrowdown: () => walk.forward(),
      arrowleft: () => walk.back(),
      arrowup: () => walk.back(),
      s: () => walk.split(),
      c: () => commentField.current?.focus(),
    };
    const action = isDigit ? (): void => walk.give(Number(key)) : actions[key.toLowerCase()];
    if (!repeat || key.startsWith("Arrow")) action?.();
    return action !== undefined;
  });

  const comment = live.find((answer) => answer.comment)?.comment ?? "";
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
        <MarkBadge
          {...now}
          markedBy={suggestion.markedBy}
          mark={now.given ?? suggestion.mark}
          outOf={outOf}
        />
        <p>
          {now.given !== undefined ? (
            !now.isUnsaved && now.feedback
          ) : marks?.isGuessing ? (
            "This is a guess, until the question has a scheme or some of your marks."
          ) : (
            <>
              {suggestion.feedback} <span class="note">{percent(suggestion.confidence)} sure</span>
            </>
          )}
        </p>
        {precedent && (
          <p class="note precedent">
            You gave {markText(precedent.mark)} to <q dir="auto">{precedent.text}</q>
          </p>
        )}
      </div>
      <div class="row end controls">
        <fieldset class="levels" aria-label="Give a mark">
          {levelsOf(outOf, marks?.spread.map(({ mark }) => mark) ?? []).map((level) => (
            <button
              key={level}
              type="button"
              class={now.given === undefined && level === suggestion.mark ? "suggested" : ""}
              aria-pressed={level === now.given}
              onClick={() => walk.give(level)}
            >
              {markText(level)}
            </button>
          ))}
        </fieldset>
        <TextField
          label="Other mark"
          value=""
          needsEnter
          inputRef={markField}
          input={{ inputMode: "decimal", class: "short" }}
          onCommit={(text: string) => takeMark(text, outOf, (mark) => walk.give(mark))}
          onLeave={regain}
        />
        <div class="row moves">
          <button type="button" disabled={!walk.canGoBack} onClick={() => walk.back()}>
            ← Back
          </button>
          <button type="button" onClick={() => walk.forward()}>
            {now.given === undefined ? "Skip →" : "Next →"}
          </button>
          <button
            type="button"
            class="primary"
            onClick={() => (now.given === undefined ? walk.accept() : walk.give(null))}
          >
            {now.given === undefined ? `Accept ${markText(suggestion.mark)}` : "Clear"}
          </button>
        </div>
      </div>
      <div class="stack tight commenting">
        <TextField
          key={card.answers[0].id}
          label={live.length > 1 ? "Comment for these students" : "Comment for the student"}
          value={comment}
          inputRef={commentField}
          input={{ list: "comments", maxLength: 2000 }}
          onCommit={(text: string) => void walk.comment(text)}
          onLeave={regain}
        />
        <div class="row chips">
          {open.comments.slice(0, MOST_COMMENTS).map((text) => (
            <button
              key={text}
              type="button"
              aria-pressed={text === comment}
              onClick={() => {
                walk.comment(text === comment ? "" : text);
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
