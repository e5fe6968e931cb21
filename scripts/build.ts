// Runs a task of turbo.json, and prints nothing unless it fails.
import { messageOf } from "@chalkmark/internal";
import { turbo } from "./run.ts";

try {
  await turbo(...process.argv.slice(2));
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
