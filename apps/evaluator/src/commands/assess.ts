import type { Command } from "commander";
import { fraction, repeatable, reportOption, splitPair } from "../shell/options.ts";
import type { Terminal } from "../shell/terminal.ts";
import type { AssessOptions } from "../tutors/run-assess.ts";
import { withTutorFlags } from "./tutor-flags.ts";

export function addAssess(program: Command, terminal: Terminal): void {
  const command = program
    .command("assess")
    .description("assess tutors' responses on each dimension, and compare the tutors")
    .option("--model <file>", "a trained model (repeatable)", repeatable)
    .option(
      "--min <dimension=share>",
      "exit 1 if a tutor's share of Yes is lower (repeatable)",
      minimums,
    )
    .addOption(reportOption());
  withTutorFlags(command).action(async (file: string, options: AssessOptions) => {
    const { runAssess } = await import("../tutors/run-assess.ts");
    await runAssess(file, options, terminal);
  });
}

function minimums(text: string, earlier: [string, number][] = []): [string, number][] {
  const pairs = text.split(",").map((pair) => splitPair(pair, "actionability=0.7"));
  return [...earlier, ...pairs.map(([name, share]): [string, number] => [name, fraction(share)])];
}
