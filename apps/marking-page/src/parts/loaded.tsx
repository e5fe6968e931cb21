import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ApiError } from "../api.ts";
import { messageOf } from "../words.ts";

export interface Loading<Value> {
  value?: Value;
  error?: unknown;
  reload(): void;
}

/** Loads a value, and again when `inputs` change or the teacher returns to the tab. The last one shows meanwhile. */
export function useLoaded<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  inputs: readonly unknown[],
): Loading<Value> {
  const [state, setState] = useState<Omit<Loading<Value>, "reload">>({});
  const [round, setRound] = useState({ isQuiet: false });
  useEffect(() => {
    const stop = new AbortController();
    const isAway = (error: unknown): boolean => error instanceof ApiError && error.status === 0;
    const isQuiet = round.isQuiet;
    round.isQuiet = false;
    let isDone = false;
    load(stop.signal)
      .then(
        (value) => stop.signal.aborted || setState({ value }),
        (error) =>
          stop.signal.aborted ||
          setState((old) => (isQuiet && isAway(error) && old.value ? old : { error })),
      )
      .finally(() => {
        isDone = true;
      });
    const onFocus = (): void => void (isDone && setRound({ isQuiet: true }));
    addEventListener("focus", onFocus, { signal: stop.signal });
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
      <p>{messageOf(from.error)}</p>
      <button type="button" onClick={from.reload}>
        Try again
      </button>
    </div>
  );
}
