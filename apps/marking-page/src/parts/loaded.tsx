import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isPassing } from "../state/outbox.ts";
import { messageOf } from "../words.ts";

export interface Loading<Value> {
  value?: Value;
  error?: unknown;
  reload(): void;
}

const RETRY_MS: number = 1500;

/**
 * Loads a value, and again when `inputs` change or the teacher returns to the tab. The last one
 * shows meanwhile. While the server is away, it keeps trying.
 */
export function useLoaded<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  inputs: readonly unknown[],
): Loading<Value> {
  const [state, setState] = useState<Omit<Loading<Value>, "reload">>({});
  const [round, setRound] = useState({ isQuiet: false });
  useEffect(() => {
    const stop = new AbortController();
    const isQuiet = round.isQuiet;
    round.isQuiet = false;
    let isDone = false;
    const again = (): void => void (isDone && !stop.signal.aborted && setRound({ isQuiet: true }));
    load(stop.signal)
      .then(
        (value) => stop.signal.aborted || setState({ value }),
        (error) => {
          if (stop.signal.aborted) return;
          setState((old) => (isQuiet && isPassing(error) && old.value ? old : { error }));
          if (isPassing(error)) setTimeout(again, RETRY_MS);
        },
      )
      .finally(() => {
        isDone = true;
      });
    addEventListener("focus", again, { signal: stop.signal });
    return (): void => stop.abort();
  }, [...inputs, round]);
  return { ...state, reload: (): void => setRound({ isQuiet: false }) };
}

interface LoadedProps<Value> {
  from: Loading<Value>;
  /** What to say meanwhile. */
  waiting: string;
  children(value: Value): ComponentChildren;
}

export function Loaded<Value>({ from, waiting, children }: LoadedProps<Value>): JSX.Element {
  if (from.value !== undefined) return <>{children(from.value)}</>;
  if (from.error === undefined)
    return (
      <p class="waiting" role="status">
        {waiting}
      </p>
    );
  return (
    <div class="callout bad" role="alert">
      <p>
        {messageOf(from.error)} {isPassing(from.error) && "This page keeps trying."}
      </p>
      <button type="button" onClick={from.reload}>
        Try again
      </button>
    </div>
  );
}
