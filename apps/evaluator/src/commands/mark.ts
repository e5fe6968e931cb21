import { Option } from "commander";
import { filled, repeatable } from "../shell/options.ts";
import type { ChalkmarkCommand } from "./command.ts";
import { ANSWER_FLAGS, attemptOption, presetOption } from "./shared-flags.ts";

const EXAMPLES: string = `
Fill in teacher_mark where check_order is lowest, and run mark on that file for the next round.
Roles for --column: answer, reference, question, question_id, student, student_id, email, username,
teacher_mark, out_of.

Examples:
  chalkmark mark class.xlsx --out marked.xlsx
  chalkmark mark marked.xlsx --out marked.xlsx --report report.html
  chalkmark mark export.csv --key key.csv --gradebook canvas --assignment Quiz --out import.csv`;

export function addMark(program: ChalkmarkCommand): void {
  program
    .command("mark")
    .description("mark a class by its mark scheme, and learn from the marks that you give")
    .argument("<file>", "a table of answers, or a quiz tool's export", filled)
    .shared("--out", ...ANSWER_FLAGS)
    .option(
      "--learn-from <file>",
      "a table marked before, such as last year's (repeatable)",
      repeatable,
    )
    .option("--by <column>", "report agreement with the teacher for each value of a column", filled)
    .shared("--report")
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
    .addOption(attemptOption("the attempt that counts (default: best)"))
    .shared("--judge", "--judge-model")
    .addOption(presetOption("fast, or accurate to read for meaning with an encoder"))
    .shared("--encoder")
    .option(
      "--no-cache",
      "keep nothing of what an encoder or a judge read, and read it again next round",
    )
    .shared("--device", "--threads", "--seed", "--force", "--json")
    .addHelpText("after", EXAMPLES)
    .runs(async () => (await import("../mark/run.ts")).runMark);
}
