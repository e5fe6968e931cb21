import { rmSync } from "node:fs";
import { constants } from "node:os";
import { watchWrites } from "@chalkmark/internal/node";
import { onExit } from "signal-exit";
import type { Streams } from "./terminal.ts";

const STOPS: readonly NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGHUP"];

/** The exit status that a shell gives to a process that this signal ended. Ctrl-C's, if none. */
export function statusAfter(signal: unknown): number {
  return 128 + (constants.signals[signal as NodeJS.Signals] ?? constants.signals.SIGINT);
}

/**
 * A signal that is caught must wait for the event loop, which one long parse or bootstrap can hold
 * for many seconds. So signals are left to end the process at once, except while a file is half
 * written, or after a command has asked to stop gently.
 */
export function handleSignals(): Pick<Streams, "signal" | "stopGently"> {
  const stop = new AbortController();
  let gently = false;
  const catchStops = (): (() => void) => {
    const caught = (name: NodeJS.Signals): void => {
      if (!gently) process.exit(statusAfter(name));
      stop.abort(name);
      // So that a second signal is fatal. Not sooner, or signal-exit would take this one for it.
      setImmediate(release);
    };
    const release = (): void => {
      for (const name of STOPS) process.off(name, caught);
    };
    for (const name of STOPS) process.on(name, caught);
    return release;
  };
  // With a listener, a file that passes `ulimit -f` is a failed write, and not a core dump.
  process.on("SIGXFSZ", () => {});
  watchWrites(({ partial, afterwards }) => {
    afterwards.push(onExit(() => rmSync(partial, { force: true })));
    if (!gently) afterwards.push(catchStops());
  });
  return {
    signal: stop.signal,
    stopGently(): void {
      if (!gently) catchStops();
      gently = true;
    },
  };
}
