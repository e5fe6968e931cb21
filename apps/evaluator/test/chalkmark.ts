import { Writable } from "node:stream";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { run } from "../src/program.ts";
import { Terminal } from "../src/shell/terminal.ts";

// Locks and fingerprints of the tests' files stay out of the home folder.
process.env.XDG_STATE_HOME = fileURLToPath(
  new URL("../node_modules/.cache/state", import.meta.url),
);

/** A stream that keeps what is written to it. */
export function capture({ isTTY = false } = {}) {
  const chunks: Buffer[] = [];
  const stream = new Writable({
    write(chunk, _, done) {
      chunks.push(chunk);
      done();
    },
  });
  return Object.assign(stream, { isTTY, text: () => Buffer.concat(chunks).toString() });
}

/** A terminal for one run of a command, which ends with the test at the latest. */
export function quietTerminal(command = "grade", stdout: Writable = capture()) {
  const terminal = new Terminal({
    stdout,
    stderr: capture(),
    signal: new AbortController().signal,
  });
  onTestFinished(() => terminal.end());
  return Object.assign(terminal, { command });
}

/** Runs a command line in this process. `json()` parses its standard output. */
export async function chalkmark(...args: string[]) {
  return chalkmarkWith({}, ...args);
}

/** `chalkmark`, with a signal that stands for Ctrl-C, or as if a person were reading. */
export async function chalkmarkWith(
  { signal = new AbortController().signal, isTTY = false },
  ...args: string[]
) {
  const [stdout, stderr] = [capture({ isTTY }), capture()];
  const status = await run(args, { stdout, stderr, signal });
  return {
    status,
    stdout: stdout.text(),
    stderr: stderr.text(),
    json: () => JSON.parse(stdout.text()),
  };
}
