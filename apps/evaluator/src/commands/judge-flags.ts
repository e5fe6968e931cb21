import type { Command } from "commander";
import { filled } from "../shell/options.ts";

export function addJudgeOptions(command: Command): Command {
  return command
    .option(
      "--judge <local|url>",
      "also read for meaning, with a local model (a 5 GB download) or your own OpenAI-compatible server",
      filled,
    )
    .option("--judge-model <name>", "the model to ask on that server", filled);
}
