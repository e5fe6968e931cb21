import { type Command, Option } from "commander";
import { columnOption, encodingOption, filled, sheetOption } from "../shell/options.ts";

/** Written out, so that `--help` loads no reader. A test keeps it equal to `QUIZ_TOOLS`. */
export const TOOL_NAMES: readonly string[] = [
  "moodle",
  "canvas",
  "canvas-new-quizzes",
  "blackboard",
  "brightspace",
  "gradescope",
  "google-forms",
  "microsoft-forms",
  "qualtrics",
  "kahoot",
];

/** Adds the flags that say how to read a file of answers, which `openInput` takes. */
export function addAnswerInputOptions(command: Command): Command {
  return command
    .option("--key <file>", "reference answers: a table, Moodle XML, GIFT or QTI", filled)
    .option("--key-sheet <name>", "the key's worksheet, in --key or else in the file", filled)
    .addOption(
      new Option(
        "--match-by <what>",
        "what decides where a question's id and text disagree",
      ).choices(["text", "id"]),
    )
    .addOption(
      new Option("--tool <name>", "the quiz tool that wrote the file, if it is mistaken").choices([
        ...TOOL_NAMES,
        "none",
      ]),
    )
    .addOption(columnOption())
    .addOption(sheetOption())
    .addOption(encodingOption());
}

export function attemptOption(description: string): Option {
  return new Option("--attempt <which>", description).choices(["best", "first", "last"]);
}
