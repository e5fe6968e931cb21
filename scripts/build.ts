// Runs a task of turbo.json without telemetry, and prints nothing unless it fails.
import { createRequire } from "node:module";
import { messageOf } from "@chalkmark/internal";
import { run } from "./run.ts";

const turbo: string = createRequire(import.meta.url).resolve("turbo/bin/turbo");

try {
  await run([process.execPath, turbo, "run", ...process.argv.slice(2)], {
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" },
  });
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
