import { type Command, Option } from "commander";
import type { ServeOptions } from "../serve/run.ts";
import {
  deviceOption,
  filled,
  jsonOption,
  presetOption,
  repeatable,
  threadsOption,
  wholeNumber,
} from "../shell/options.ts";
import type { Terminal } from "../shell/terminal.ts";
import { encoderOption } from "./encoder-flag.ts";
import { addJudgeOptions } from "./judge-flags.ts";

export function addServe(program: Command, terminal: Terminal): void {
  addJudgeOptions(program.command("serve"))
    .description("serve a page for marking a class, and a JSON API")
    .option(
      "--host <address>",
      "where to listen; beyond loopback it needs a token",
      filled,
      "127.0.0.1",
    )
    .option("--port <n>", "0 takes any free port", wholeNumber(0, 65535), 8787)
    .addOption(new Option("--token <text>", "require this bearer token").env("CHALKMARK_TOKEN"))
    .option("--workspace <file>", "keep quizzes here, in place of your data folder", filled)
    .addOption(new Option("--no-store", "keep quizzes in memory only").conflicts("workspace"))
    .option("--model <file>", "a trained grader", filled)
    .option("--assessor <file>", "a trained model of tutors' dimensions (repeatable)", repeatable)
    .option("--identifier <file>", "a trained model of tutors' identity", filled)
    .addOption(presetOption("which bundled models to use"))
    .addOption(encoderOption())
    .addOption(deviceOption())
    .addOption(threadsOption())
    .addOption(jsonOption())
    .action(async (options: ServeOptions) => {
      const { runServe } = await import("../serve/run.ts");
      await runServe(options, terminal);
    });
}
