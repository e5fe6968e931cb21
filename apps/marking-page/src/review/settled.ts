import { useEffect, useLayoutEffect, useState } from "preact/hooks";

/** Long enough for the click that ended the typing to land where it was aimed. */
const SETTLE_MS: number = 300;

/**
 * Follows a value once the teacher has stopped typing, for parts of the screen that change size with
 * it. The row that has the focus keeps its place in the window meanwhile.
 */
export function useSettled<Value>(value: Value, isTyping: boolean): Value {
  const [settled, setSettled] = useState<{ value: Value; row?: Element | null; top?: number }>({
    value,
  });
  useEffect(() => {
    if (isTyping || value === settled.value) return undefined;
    const timer = setTimeout(() => {
      const row = document.activeElement?.closest(".answer-row");
      setSettled({ value, row, top: row?.getBoundingClientRect().top });
    }, SETTLE_MS);
    return (): void => clearTimeout(timer);
  }, [value, isTyping]);
  useLayoutEffect(() => {
    const { row, top = 0 } = settled;
    if (row?.isConnected) scrollBy(0, row.getBoundingClientRect().top - top);
  }, [settled]);
  return settled.value;
}
