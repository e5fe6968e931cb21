import { useLayoutEffect, useRef } from "preact/hooks";

/** The control that has the focus only because it was clicked. Enter is not meant for it. */
let clicked: Element | null = null;
addEventListener("pointerdown", ({ target }) => {
  clicked = (target as Element).closest("a, button, summary");
});
addEventListener("keydown", ({ key }) => {
  if (key === "Tab") clicked = null;
});

/** Hears keys that no field or control has a use for. `onKey` says whether it took one. */
export function useKeys(onKey: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const target = event.target as Element;
      const isTyping = target.closest("textarea, select, input:not([type=checkbox], [type=file])");
      const control = target.closest("a, button, summary, input[type=file]");
      const isPressing = event.key === "Enter" && control && control !== clicked;
      if (isTyping || isPressing || event.altKey || event.defaultPrevented) return;
      if (latest.current(event)) event.preventDefault();
    };
    addEventListener("keydown", listen);
    return (): void => removeEventListener("keydown", listen);
  }, []);
}
