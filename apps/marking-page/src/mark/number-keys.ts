import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useKeys } from "../parts/keys.ts";
import type { MarkDraft } from "../parts/mark-draft.ts";

const NUMBER_KEY: RegExp = /^[\p{N}.,/-]$/u;
/** After a pause of this length, a digit no longer continues a number that was dropped. */
const PAUSE_MS: number = 1500;

/** The number that is being typed. It is followed even while no answer is in view to take it. */
let run: { lastAt: number } | undefined;
/** That number as it was before the key that is being handled. */
let before: typeof run;
addEventListener("pointerdown", () => {
  run = undefined;
});
addEventListener(
  "keydown",
  ({ key, timeStamp, target }) => {
    if (key === "Shift") return;
    before = run;
    const isTyped = NUMBER_KEY.test(key) && !(target as Element).closest("input, textarea");
    run = isTyped ? { lastAt: timeStamp } : undefined;
  },
  { capture: true },
);

/**
 * Types a mark into the field without moving the focus there, so that the other keys keep working.
 * A number that began before its answer came into view is dropped whole, with its Enter: the end
 * of `2.5` must not become the next student's mark. Returns whether one has just been dropped.
 */
export function useNumberKeys(draft: MarkDraft, isLeaving: boolean, onEnter: () => void): boolean {
  const owner = useRef<MarkDraft>(undefined);
  const isDropped = useSignal(false);
  useLayoutEffect(() => {
    if (isLeaving) isDropped.value = false;
  }, [isLeaving]);
  useKeys(({ key, repeat, ctrlKey, metaKey, timeStamp }) => {
    if (ctrlKey || metaKey || key === "Shift") return false;
    const isNumber = NUMBER_KEY.test(key) || (key === " " && draft.typed !== undefined);
    const isFresh = !before || (/\d/.test(key) && timeStamp - before.lastAt > PAUSE_MS);
    if (isNumber && isFresh && !repeat) owner.current = isLeaving ? undefined : draft;
    const isEarly = owner.current !== draft && (isNumber || before !== undefined);
    isDropped.value = isEarly;
    const actions: Record<string, (() => void) | undefined> = {
      Enter: () => isEarly || onEnter(),
      Escape: () => draft.cancel(),
      Delete: () => draft.give(null),
      Backspace: () =>
        isEarly || (draft.typed ? draft.type(draft.typed.slice(0, -1)) : draft.give(null)),
    };
    const action = isNumber
      ? (): unknown => isEarly || draft.type((draft.typed ?? "") + key)
      : actions[key];
    if (!repeat && !isLeaving) action?.();
    return action !== undefined;
  });
  return isDropped.value;
}
