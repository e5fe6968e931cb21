import { type Command, Option } from "commander";
import type { MarkOptions } from "../mark/options.ts";
import {
  deviceOption,
  filled,
  forceOption,
  jsonOption,
  outOption,
  presetOption,
  repeatable,
  reportOption,
  seedOption,
  threadsOption,
} from "../shell/options.ts";
import type { Terminal } from "../shell/terminal.ts";
import { addAnswerInputOptions, attemptOption } from "./answer-flags.ts";
import { encoderOption } from "./encoder-flag.ts";
import { addJudgeOptions } from "./judge-flags.ts";

const EXAMPLES: string = `
Fill in teacher_mark where check_order is lowest, and run mark on that file for the next round.
Roles for --column: answer, reference, question, question_id, student, student_id, email, username,
teacher_mark, out_of.

Examples:
  chalkmark mark class.xlsx --out marked.xlsx
  chalkmark mark marked.xlsx --out marked.xlsx --report report.html
  chalkmark mark export.csv --key key.csv --gradebook canvas --assignment Quiz --out import.csv`;

export function addMark(program: Command, terminal: Terminal): void {
  const command = program
    .command("mark")
    .description("mark a class by its mark scheme, and learn from the marks that you give")
    .argument("<file>", "a table of answers, or a quiz tool's export", filled)
    .addOption(outOption());
  addAnswerInputOptions(command)
    .option(
      "--learn-from <file>",
      "a table marked before, such as last year's (repeatable)",
      repeatable,
    )
    .option("--by <column>", "report agreement with the teacher for each value of a column", filled)
    .addOption(reportOption())
    .addOption(
      new Option("--gradebook <system>", "make --out that system's import file").choices([
        "canvas",
        "moodle",
        "blackboard",
      ]),
    )
    .option("--assignment <title>", "the gradebook's column for the totals", filled)
    .option("--out-of <points>", "what that column is out of, to which totals are scaled", Number)
    .option(
      "--sheets <file.html>",
      "write a page that prints as a feedback sheet for each student",
      filled,
    )
    .addOption(
      new Option(
        "--feedback <how much>",
        "what sheets and gradebooks tell students (default: full)",
      ).choices(["full", "no-answers", "none"]),
    )
    .addOption(attemptOption("the attempt that counts (default: best)"));
  addJudgeOptions(command)
    .addOption(presetOption("fast, or accurate to read for meaning with an encoder"))
    .addOption(encoderOption())
    .option(
      "--no-cache",
      "keep nothing of what an encoder or a judge read, and read it again next round",
    )
    .addOption(deviceOption())
    .addOption(threadsOption())
    .addOption(seedOption())
    .addOption(forceOption())
    .addOption(jsonOption())
    .addHelpText("after", EXAMPLES)
    .action(async (file: string, options: MarkOptions) => {
      await (await import("../mark/run.ts")).runMark(file, options, terminal);
    });
}
