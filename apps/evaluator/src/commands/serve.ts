import { Option } from "commander";
import { filled, repeatable, wholeNumber } from "../shell/options.ts";
import type { ChalkmarkCommand } from "./command.ts";
import { presetOption } from "./shared-flags.ts";

export function addServe(program: ChalkmarkCommand): void {
  program
    .command("serve")
    .shared("--judge", "--judge-model")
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
    .shared("--encoder", "--device", "--threads", "--json")
    .runs(async () => (await import("../serve/run.ts")).runServe);
}
