import type { Command } from "commander";
import type { GradeOptions } from "../grade/run.ts";
import {
  columnOption,
  deviceOption,
  encodingOption,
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
  sheetOption,
  threadsOption,
  wayOption,
} from "../shell/options.ts";
import type { Terminal } from "../shell/terminal.ts";

const EXAMPLES: string = `
Roles for --column: answer, reference, question, question_id, id, student, label.

Examples:
  chalkmark grade class.xlsx --out graded.xlsx
  chalkmark grade form.csv --key key.csv --points correct=1,partially_correct_incomplete=0.5
  chalkmark grade quiz.csv --column answer=Reply --review-below 0.6 --report report.html`;

export function addGrade(program: Command, terminal: Terminal): void {
  program
    .command("grade")
    .description("grade students' answers against reference answers")
    .argument("<file>", "CSV, TSV, XLSX, JSON, JSON Lines, Parquet, or SemEval or SAF XML", filled)
    .addOption(outOption())
    .addOption(forceOption())
    .option("--key <file>", "reference answers, by question id or text", filled)
    .addOption(columnOption())
    .addOption(sheetOption())
    .addOption(encodingOption())
    .addOption(labelsOption())
    .option("--key-sheet <name>", "the key's worksheet, in --key or else in the file", filled)
    .option("--points <label=n,...>", "add marks, and totals for each student", repeatable)
    .option("--review-below <p>", "mark rows less confident than this for checking", fraction)
    .option("--wide", "write a wide table back with a row for each student")
    .addOption(reportOption())
    .option("--model <file>", "a grader from `train answers`, in place of the bundled one", filled)
    .addOption(presetOption("which bundled grader to use"))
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
