import type { Command } from "commander";
import { filled, outOption } from "../shell/options.ts";
import type { Terminal } from "../shell/terminal.ts";
import type { IdentifyOptions } from "../tutors/run-identify.ts";
import { withTutorFlags } from "./tutor-flags.ts";

export function addIdentify(program: Command, terminal: Terminal): void {
  const command = program
    .command("identify")
    .description("name the tutor, of those that the model knows, who wrote each response")
    .argument("<file>", "MRBench JSON, a table or a chat log")
    .addOption(outOption("write a table, or for MRBench to .json, a submission"))
    .option("--model <file>", "a trained model", filled)
    .option("--no-constraint", "let one tutor have several responses to a dialogue");
  withTutorFlags(command).action(async (file: string, options: IdentifyOptions) => {
    const { runIdentify } = await import("../tutors/run-identify.ts");
    await runIdentify(file, options, terminal);
  });
}
