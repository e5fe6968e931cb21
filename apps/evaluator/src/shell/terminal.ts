import type { Writable } from "node:stream";
import type { JobOptions, Progress } from "@chalkmark/internal";
import { fileError } from "@chalkmark/internal/node";
import { asFlags } from "./as-flags.ts";
import { printable } from "./printable.ts";
import { type ProgressDisplay, progressDisplay } from "./progress.ts";

/** What the program is connected to: the process's streams, or a test's. */
export interface Streams {
  stdout: Writable & { isTTY?: boolean };
  stderr: Writable & { isTTY?: boolean };
  /** Aborted by Ctrl-C, once `stopGently` has been called. Until then Ctrl-C ends the process. */
  signal: AbortSignal;
  stopGently?(): void;
}

const READER_LEFT: readonly unknown[] = ["EPIPE", "ECONNRESET", "EOF"];

/** A command's only way out: results to standard output, all else to standard error. */
export class Terminal {
  readonly signal: AbortSignal;
  /** Spread this into a library call to give it a progress bar and Ctrl-C. */
  readonly job: Required<JobOptions>;
  /** Whether a person, not a pipe or a file, reads standard output. */
  readonly interactive: boolean;
  /** The name of the command that runs. */
  command: string = "chalkmark";
  gateFailed: boolean = false;
  #readerLeft: boolean = false;
  readonly #endings: (() => unknown)[] = [];
  readonly #streams: Streams;
  readonly #progress: ProgressDisplay;

  constructor(streams: Streams) {
    this.#streams = streams;
    // `write` hears of each failure itself, and a failure of standard error can be told to nobody.
    for (const stream of [streams.stdout, streams.stderr]) stream.on("error", () => {});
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

  /**
   * Writes to standard output as it is, and waits while the reader is behind. A full disk is an
   * error. A reader that has seen enough, such as `head`, is none: files and gates still count.
   */
  async write(chunk: string | Uint8Array): Promise<void> {
    this.#progress.clear();
    if (this.#readerLeft) return;
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) =>
      this.#streams.stdout.write(chunk, resolve),
    );
    if (!error) return;
    if (!READER_LEFT.includes(error.code)) throw fileError("write", "standard output", error);
    this.#readerLeft = true;
  }

  /**
   * Streams results to standard output. Once the reader has left it asks for no more, unless
   * `needed` says that a file or a gate depends on them. Returns whether it came to their end.
   */
  async stream(
    chunks: AsyncIterable<string | Uint8Array>,
    { needed = false }: { needed?: boolean } = {},
  ): Promise<boolean> {
    for await (const chunk of chunks) {
      await this.write(chunk);
      if (this.#readerLeft && !needed) return false;
    }
    return true;
  }

  /** A line on standard error. Options that a library names in it become flags. */
  readonly note = (message: string): void => {
    this.#progress.clear();
    this.#streams.stderr.write(`${printable(asFlags(message))}\n`);
  };

  readonly warn = (message: string): void => this.note(`warning: ${message}`);

  /** Says that a requested quality gate failed. The command goes on, and then exits with 1. */
  failGate(message: string): void {
    this.gateFailed = true;
    this.note(`failed: ${message}`);
  }

  /**
   * For a command that has work to save or to close: from now on Ctrl-C aborts `signal`, and only
   * a second one ends the process. Call it after the inputs are read.
   */
  stopGently(): void {
    this.#streams.stopGently?.();
  }

  /** Leaves a step, such as the release of a lock, for when the command has ended. */
  atEnd(step: () => unknown): void {
    this.#endings.push(step);
  }

  async end(): Promise<void> {
    this.#progress.clear();
    for (const step of this.#endings.splice(0)) await step();
  }
}
