import { Writable } from "node:stream";
import { run } from "../src/program.ts";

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
