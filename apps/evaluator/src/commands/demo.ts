import type { Command } from "commander";
import { jsonOption, seedOption } from "../shell/options.ts";
import type { Terminal } from "../shell/terminal.ts";

export function addDemo(program: Command, terminal: Terminal): void {
  program
    .command("demo")
    .description("run the bundled models on a few examples, offline")
    .addOption(seedOption().hideHelp())
    .addOption(jsonOption())
    .action(async (options: { json?: boolean }) => {
      const { runDemo } = await import("../demo/run.ts");
      await runDemo(options, terminal);
    });
}
