import type { ComponentChildren, JSX } from "preact";
import type { QuestionProps } from "../state/open-quiz.ts";
import { counted } from "../words.ts";
import { isOpen } from "./walk.ts";

export interface DeskProps extends QuestionProps {
  /** Where to go after this question. */
  next: { link: string; words: string };
}

/** Past this many answers, the picture of them would be noise. */
const MOST_DOTS: number = 600;

export function wrongText(probablyWrong: number): string {
  const count = Math.round(probablyWrong);
  return count === 0
    ? "Probably none is wrong"
    : `About ${counted(count, "is", "are")} probably still wrong`;
}

/** What the marks so far have taught, and whether to go on. */
export function Progress({
  open,
  question,
  next,
  children,
}: DeskProps & { children: ComponentChildren }): JSX.Element | null {
  const marks = open.marksOf(question.id);
  if (!marks) return null;
  const { canStop, advice } = marks;
  const answers = marks.answers.map((answer) => open.shown(answer));
  const changed = open.changedIn(question.id);
  const left = answers.filter(isOpen).length;
  return (
    <aside class="card progress stack tight" aria-label="Progress">
      <h2>
        {answers.length - left} of {answers.length} <small>have your mark</small>
      </h2>
      {answers.length <= MOST_DOTS && (
        <div class={`dots ${answers.length > 120 ? "many" : ""}`} aria-hidden="true">
          {answers.map((answer) => (
            <i
              key={answer.id}
              class={!isOpen(answer) ? "given" : changed?.has(answer.id) ? "changed" : ""}
            />
          ))}
        </div>
      )}
      <p class="legend note" aria-hidden="true">
        <span>
          <i class="given" /> yours
        </span>{" "}
        <span>
          <i /> suggested
        </span>{" "}
        <span>
          <i class="changed" /> just changed
        </span>
      </p>
      <div role="status" class="stack tight">
        <p class="learnt">
          {!changed
            ? "Each mark teaches it about the other answers."
            : changed.size === 0
              ? "That changed no other mark."
              : `That changed ${counted(changed.size, "other mark")}.`}
        </p>
        <p class={`advice ${canStop ? "settled" : ""}`}>
          {canStop && "✓ "}
          {advice}
        </p>
      </div>
      <a class={`button ${canStop ? "primary" : ""}`} href={next.link}>
        {next.words}
      </a>
      {children}
    </aside>
  );
}
