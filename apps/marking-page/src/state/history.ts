import { type Signal, signal } from "@preact/signals";
import { attempt } from "./notice.ts";

export interface Step {
  /** What was done, such as `a mark of 2`. */
  label: string;
  undo(): unknown;
  redo(): unknown;
}

/** What can be undone in a quiz, and done again. */
export class History {
  readonly done: Signal<readonly Step[]> = signal([]);
  readonly undone: Signal<readonly Step[]> = signal([]);

  add(step: Step): void {
    this.done.value = [...this.done.value, step];
    this.undone.value = [];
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
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, step];
    void attempt(async () => step[way]());
  }
}
