const DOUBLE_MS: number = 500;
/** How far the second tap of a double tap may land from the first. */
const NEAR_PX: number = 32;
const CONTROLS: string = "button, a, summary, input[type=checkbox], input[type=radio]";

/**
 * Makes a double click or a double tap one action, throughout the page. The second click is dropped
 * whatever it lands on, since the first may have brought another answer or button under the pointer.
 * A control with `data-repeats`, such as Undo, takes every click.
 */
export function ignoreSecondClicks(): void {
  let first: { event: MouseEvent; control: Element } | undefined;
  function isSecond(event: PointerEvent, control: Element): boolean {
    if (!first) return false;
    const { clientX, clientY, timeStamp } = first.event;
    const isSoon = event.timeStamp - timeStamp < DOUBLE_MS;
    const isNear = Math.hypot(event.clientX - clientX, event.clientY - clientY) < NEAR_PX;
    // Not every browser counts taps, as they all count clicks.
    const isRepeat = event.detail > 1 || event.pointerType === "touch" || control === first.control;
    return isNear && (event.detail === 2 || (isSoon && isRepeat));
  }
  function listen(event: PointerEvent): void {
    const target = event.target as Element;
    const control = target.closest("label:has(input[type=checkbox])") ?? target.closest(CONTROLS);
    // A key's click has no detail, and a label passes its click on to its checkbox.
    const isPassedOn =
      event.timeStamp === first?.event.timeStamp &&
      target.matches("input") &&
      target !== first.event.target;
    if (!control || event.detail === 0 || isPassedOn) return;
    if (control.hasAttribute("data-repeats") || !isSecond(event, control)) {
      first = { event, control };
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("click", listen, { capture: true });
}
