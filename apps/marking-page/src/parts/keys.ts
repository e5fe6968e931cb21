import { useLayoutEffect, useRef } from "preact/hooks";

/** Hears keys that no field or control has a use for. `onKey` says whether it took one. */
export function useKeys(onKey: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const target = event.target as Element;
      const isTyping = target.closest("textarea, select, input:not([type=checkbox], [type=file])");
      const isPressing = event.key === "Enter" && target.closest("a, button, summary, input");
      if (!isTyping && !isPressing && !event.altKey && latest.current(event))
        event.preventDefault();
    };
    addEventListener("keydown", listen);
    return (): void => removeEventListener("keydown", listen);
  }, []);
}
