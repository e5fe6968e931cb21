import { batch, type Signal, signal } from "@preact/signals";
import { attempt } from "./notice.ts";

export interface Step {
  /** What was done, such as `a mark of 2`. */
  label: string;
  undo(): unknown;
  redo(): unknown;
  /** Brings what the step changed back into view. */
  show?(): void;
}

/** What can be undone in a quiz, and done again. All the keystrokes in one field make one step. */
export class History {
  readonly done: Signal<readonly Step[]> = signal([]);
  readonly undone: Signal<readonly Step[]> = signal([]);
  /** Names the field that is being typed in. */
  readonly typing: Signal<string | undefined> = signal();
  /** What that typing has done so far. It is the last step of `done`. */
  #typed: Step | undefined;

  add(step: Step, typing?: string): void {
    this.setTyping(typing);
    const merged = { ...step, undo: (this.#typed ?? step).undo };
    this.done.value = [...this.done.value.filter((one) => one !== this.#typed), merged];
    this.undone.value = [];
    if (typing !== undefined) this.#typed = merged;
  }

  /** Typing in another field, or in none, begins a new step. */
  setTyping(typing: string | undefined): void {
    if (typing !== this.typing.value) this.#typed = undefined;
    this.typing.value = typing;
  }

  /** Takes back what has been typed in a field, and leaves no step. */
  retract(typing: string): void {
    this.setTyping(typing);
    if (!this.#typed) return;
    this.#typed.undo();
    this.#typed = undefined;
    this.done.value = this.done.value.slice(0, -1);
  }

  /** The same, and ends the typing. */
  cancel(typing: string): void {
    this.retract(typing);
    this.setTyping(undefined);
  }

  undo(): void {
    this.#move(this.done, this.undone, "undo");
  }

  redo(): void {
    this.#move(this.undone, this.done, "redo");
  }

  #move(from: Signal<readonly Step[]>, to: Signal<readonly Step[]>, way: "undo" | "redo"): void {
    const step = from.value.at(-1);
    if (!step) return;
    batch(() => {
      this.setTyping(undefined);
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, step];
      void attempt(async () => step[way]());
      step.show?.();
    });
  }
}
