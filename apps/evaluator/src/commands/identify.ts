import { filled } from "../shell/options.ts";
import type { ChalkmarkCommand } from "./command.ts";
import { withTutorFlags } from "./tutor-flags.ts";

export function addIdentify(program: ChalkmarkCommand): void {
  const command = program
    .command("identify")
    .description("name the tutor, of those that the model knows, who wrote each response")
    .argument("<file>", "MRBench JSON, a table or a chat log")
    .option("--out <file>", "write a table, or for MRBench to .json, a submission", filled)
    .option("--model <file>", "a trained model", filled)
    .option("--no-constraint", "let one tutor have several responses to a dialogue");
  withTutorFlags(command).runs(async () => (await import("../tutors/run-identify.ts")).runIdentify);
}
