import type { Command } from "commander";
import type { GradeOptions } from "../grade/run.ts";
import {
  deviceOption,
  filled,
  forceOption,
  fraction,
  jsonOption,
  labelsOption,
  outOption,
  presetOption,
  repeatable,
  reportOption,
  seedOption,
  threadsOption,
  wayOption,
} from "../shell/options.ts";
import type { Terminal } from "../shell/terminal.ts";
import { addAnswerInputOptions, attemptOption } from "./answer-flags.ts";
import { encoderOption } from "./encoder-flag.ts";
import { addJudgeOptions } from "./judge-flags.ts";

const EXAMPLES: string = `
Roles for --column: answer, reference, question, question_id, id, student, student_id, attempt, label.

Examples:
  chalkmark grade class.xlsx --out graded.xlsx
  chalkmark grade form.csv --key key.csv --points correct=1,partially_correct_incomplete=0.5
  chalkmark grade quiz.csv --column answer=Reply --review-below 0.6 --report report.html`;

export function addGrade(program: Command, terminal: Terminal): void {
  const command = program
    .command("grade")
    .description("grade students' answers against reference answers")
    .argument("<file>", "a table, a quiz tool's export, or SemEval or SAF XML", filled)
    .addOption(outOption())
    .addOption(forceOption());
  addAnswerInputOptions(command)
    .addOption(labelsOption())
    .option("--points <label=n,...>", "add marks, and totals for each student", repeatable)
    .addOption(attemptOption("list only one of each student's attempts among the totals"))
    .option("--review-below <p>", "mark rows less confident than this for checking", fraction)
    .option("--wide", "write a wide table back with a row for each student")
    .addOption(reportOption())
    .option("--model <file>", "a grader from `train answers`, in place of the bundled one", filled)
    .addOption(presetOption("which bundled grader to use"))
    .addOption(encoderOption().conflicts("model"));
  addJudgeOptions(command)
    .option("--no-cache", "keep nothing of what a judge read")
    .addOption(wayOption())
    .addOption(deviceOption())
    .addOption(threadsOption())
    .addOption(seedOption())
    .addOption(jsonOption())
    .addHelpText("after", EXAMPLES)
    .action(async (file: string, options: GradeOptions) => {
      await (await import("../grade/run.ts")).runGrade(file, options, terminal);
    });
}
