#!/usr/bin/env node
import { run } from "./program.ts";

// The runtime loads only inside a command, and reads this from the main thread alone.
process.env.ORT_DISABLE_TELEMETRY = "1";

const stop: AbortController = new AbortController();
// `once`, so that a second Ctrl-C ends the process without waiting for the job's next step.
for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => stop.abort(name));

// A reader that has seen enough, such as `head`, is no fault: files and gates still count.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

process.exitCode = await run(process.argv.slice(2), {
  stdout: process.stdout,
  stderr: process.stderr,
  signal: stop.signal,
});
