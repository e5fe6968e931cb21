#!/usr/bin/env node
import { createWriteStream } from "node:fs";
import { Socket } from "node:net";
import type { Writable } from "node:stream";
import { run } from "./program.ts";
import { handleSignals } from "./shell/signals.ts";

// The runtime loads only inside a command, and reads this from the main thread alone.
process.env.ORT_DISABLE_TELEMETRY = "1";

// Behind `> file`, Node's own stream takes a write that the disk cut short for a whole one.
const stdout: Writable =
  process.stdout instanceof Socket
    ? process.stdout
    : createWriteStream("", { fd: 1, autoClose: false });

process.exitCode = await run(process.argv.slice(2), {
  stdout,
  stderr: process.stderr,
  ...handleSignals(),
});
