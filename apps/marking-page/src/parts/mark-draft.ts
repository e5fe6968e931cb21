import { type Signal, signal } from "@preact/signals";
import type { Answer } from "../api.ts";
import type { OpenQuiz } from "../state/open-quiz.ts";
import { markText, typedMark } from "../words.ts";

export interface Suggestion extends Pick<Answer, "mark" | "suggestedTicks"> {
  /** Whether accepting it gives the ticks, and not only their total. */
  withTicks?: boolean;
}

/**
 * The mark of some answers, as the teacher enters it. Typed text is saved at every keystroke, so the
 * field and the quiz never disagree. While the text is no mark, the answers keep the one they had.
 */
export class MarkDraft {
  readonly #open: OpenQuiz;
  readonly #answers: readonly Answer[];
  readonly #outOf: number;
  readonly #onReturn: (() => void) | undefined;
  readonly #name: string;
  readonly #text: Signal<string | undefined> = signal();
  readonly #wasRefused: Signal<boolean> = signal(false);

  constructor(open: OpenQuiz, answers: readonly Answer[], outOf: number, onReturn?: () => void) {
    this.#open = open;
    this.#answers = answers;
    this.#outOf = outOf;
    this.#onReturn = onReturn;
    this.#name = `mark ${answers[0].id}`;
  }

  get given(): number | undefined {
    return this.#open.shown(this.#answers[0]).given;
  }

  get ticks(): readonly number[] | undefined {
    return this.#open.shown(this.#answers[0]).ticks;
  }

  /** The text that is still being typed. Any other action ends it, unless it is no mark. */
  get typed(): string | undefined {
    const text = this.#text.value;
    if (text === undefined) return undefined;
    return this.isFaulty || this.#open.history.typing.value === this.#name ? text : undefined;
  }

  get text(): string {
    return this.typed ?? (this.given === undefined ? "" : markText(this.given));
  }

  get isFaulty(): boolean {
    return Number.isNaN(typedMark(this.#text.value ?? "", this.#outOf));
  }

  /** What is wrong with the text. Nothing is said of one that is only unfinished, such as `1/`. */
  get fault(): string | undefined {
    const isUnfinished = !this.#wasRefused.value && /[.,/]$/.test(this.text);
    return this.isFaulty && !isUnfinished
      ? `Give a mark from 0 to ${markText(this.#outOf)}.`
      : undefined;
  }

  type(text: string): void {
    this.#text.value = text;
    this.#wasRefused.value = false;
    if (this.isFaulty) this.#open.history.retract(this.#name);
    else this.#enter(typedMark(text, this.#outOf) ?? null, this.#name);
  }

  /** Ends the typing, and says whether the text was a mark or a blank. */
  finish(): boolean {
    this.#wasRefused.value = this.isFaulty;
    if (this.isFaulty) return false;
    if (this.typed !== undefined) this.#open.history.setTyping(undefined);
    this.#text.value = undefined;
    return true;
  }

  /** Puts back the mark that there was before the typing. */
  cancel(): void {
    this.#open.history.cancel(this.#name);
    this.#text.value = undefined;
  }

  /** `null` clears the mark. */
  give(mark: number | null): void {
    this.#text.value = undefined;
    this.#enter(mark);
  }

  /** Ticks a point or unticks it, and the mark follows. Suggested ticks count only once accepted. */
  tick(point: number): void {
    const { ticks = [] } = this;
    const others = ticks.filter((other) => other !== point);
    this.#setTicks(ticks.includes(point) ? others : [...others, point].sort((a, b) => a - b));
  }

  /** Keeps the mark in the field or, if it is empty, gives the suggestion. Says whether it could. */
  accept({ mark, suggestedTicks = [], withTicks }: Suggestion): boolean {
    if (!this.finish()) return false;
    if (this.given !== undefined) return true;
    if (withTicks) this.#setTicks(suggestedTicks);
    else this.give(mark);
    return true;
  }

  #setTicks(ticks: number[]): void {
    this.#text.value = undefined;
    this.#open.enter(this.#answers, "ticks", ticks, { onReturn: this.#onReturn });
  }

  #enter(mark: number | null, typing?: string): void {
    this.#open.enter(this.#answers, "mark", mark, { typing, onReturn: this.#onReturn });
  }
}
