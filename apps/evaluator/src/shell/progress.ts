import { createRequire } from "node:module";
import type { Writable } from "node:stream";
import type { Progress } from "@chalkmark/internal";
import type { SingleBar } from "cli-progress";
import { printableLine } from "./printable.ts";

/** Shows how far a job has come. `clear` makes room for other output until the next update. */
export interface ProgressDisplay {
  update(progress: Progress): void;
  clear(): void;
}

/** Work that ends sooner than this shows no progress at all. */
const QUIET_MS: number = 500;
/** Lines in a log come further apart as a job grows long, from the least to the most. */
const LINE_INTERVAL_MS = { least: 5000, most: 60_000 } as const;

/** A bar on a terminal; in a log or a pipe, a plain line every few seconds. */
export function progressDisplay(
  stream: Writable & { isTTY?: boolean },
  now: () => number = Date.now,
): ProgressDisplay {
  const display = stream.isTTY ? bar(stream) : sparseLines(stream, now);
  const start = now();
  return {
    update(progress: Progress): void {
      if (now() - start >= QUIET_MS) display.update(progress);
    },
    clear: display.clear,
  };
}

function sparseLines(stream: Writable, now: () => number): ProgressDisplay {
  const start = now();
  let last = Number.NEGATIVE_INFINITY;
  return {
    update(progress: Progress): void {
      const { least, most } = LINE_INTERVAL_MS;
      const interval = Math.min(most, Math.max(least, (now() - start) / 10));
      if (now() - last < interval || progress.done === progress.total) return;
      last = now();
      stream.write(`${printableLine(progress.stage)}: ${tally(progress)}\n`);
    },
    clear(): void {},
  };
}

function bar(stream: Writable): ProgressDisplay {
  let shown: SingleBar | undefined;
  return {
    update(progress: Progress): void {
      const words = { text: `${tally(progress)}  ${printableLine(progress.stage)}` };
      if (!shown) {
        shown = createBar(stream);
        shown.start(1, 0, words);
      }
      shown.update(progress.total > 0 ? progress.done / progress.total : 0, words);
    },
    clear(): void {
      shown?.stop();
      shown = undefined;
    },
  };
}

function createBar(stream: Writable): SingleBar {
  // Loaded on first use: a quick command never draws a bar.
  const bars: typeof import("cli-progress") = createRequire(import.meta.url)("cli-progress");
  return new bars.SingleBar(
    {
      stream,
      format: "{bar} {text}",
      barsize: 24,
      clearOnComplete: true,
      // Cut long lines instead of switching off the terminal's wrapping, which a kill would leave off.
      linewrap: true,
      gracefulExit: false,
    },
    bars.Presets.shades_classic,
  );
}

/** A stream of unknown length has no total. */
function tally({ done, total }: Progress): string {
  const known = total > 0 && Number.isFinite(total);
  return known ? `${Math.floor(done)}/${total}` : String(Math.floor(done));
}
