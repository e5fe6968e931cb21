import type { ChalkmarkCommand } from "./command.ts";
import { seedOption } from "./shared-flags.ts";

export function addDemo(program: ChalkmarkCommand): void {
  program
    .command("demo")
    .description("run the bundled models on a few examples, offline")
    .addOption(seedOption().hideHelp())
    .shared("--json")
    .runs(async () => (await import("../demo/run.ts")).runDemo);
}
