import type { Writable } from "node:stream";
import type { JobOptions, Progress } from "@chalkmark/internal";
import { asFlags } from "./as-flags.ts";
import { printable } from "./printable.ts";
import { type ProgressDisplay, progressDisplay } from "./progress.ts";

/** What the program is connected to: the process's streams, or a test's. */
export interface Streams {
  stdout: Writable & { isTTY?: boolean };
  stderr: Writable & { isTTY?: boolean };
  /** Aborted by Ctrl-C. */
  signal: AbortSignal;
}

/** A command's only way out: results to standard output, all else to standard error. */
export class Terminal {
  readonly signal: AbortSignal;
  /** Spread this into a library call to give it a progress bar and Ctrl-C. */
  readonly job: Required<JobOptions>;
  /** Whether a person, not a pipe or a file, reads standard output. */
  readonly interactive: boolean;
  gateFailed: boolean = false;
  readonly #streams: Streams;
  readonly #progress: ProgressDisplay;

  constructor(streams: Streams) {
    this.#streams = streams;
    this.#progress = progressDisplay(streams.stderr);
    this.signal = streams.signal;
    this.interactive = streams.stdout.isTTY === true;
    this.job = {
      signal: streams.signal,
      onProgress: (progress: Progress): void => this.#progress.update(progress),
    };
  }

  /** Prints a command's result, once: `data` as one JSON object under `--json`, else `text()`. */
  async result({ json }: { json?: boolean }, data: object, text: () => string): Promise<void> {
    await this.write(`${json ? JSON.stringify(data) : printable(text()).trimEnd()}\n`);
  }

  /** Writes to standard output as it is, for streamed results. Waits while the reader is behind. */
  write(chunk: string | Uint8Array): Promise<void> {
    this.endProgress();
    return new Promise((resolve) => this.#streams.stdout.write(chunk, () => resolve()));
  }

  /** A line on standard error. Options that a library names in it become flags. */
  note(message: string): void {
    this.endProgress();
    this.#streams.stderr.write(`${printable(asFlags(message))}\n`);
  }

  warn(message: string): void {
    this.note(`warning: ${message}`);
  }

  /** Says that a requested quality gate failed. The command goes on, and then exits with 1. */
  failGate(message: string): void {
    this.gateFailed = true;
    this.note(`failed: ${message}`);
  }

  endProgress(): void {
    this.#progress.clear();
  }
}
