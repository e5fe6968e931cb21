import { filled, fraction, repeatable } from "../shell/options.ts";
import type { ChalkmarkCommand } from "./command.ts";
import { ANSWER_FLAGS, attemptOption, encoderOption, presetOption } from "./shared-flags.ts";

const EXAMPLES: string = `
Roles for --column: answer, reference, question, question_id, id, student, student_id, attempt, label.

Examples:
  chalkmark grade class.xlsx --out graded.xlsx
  chalkmark grade form.csv --key key.csv --points correct=1,partially_correct_incomplete=0.5
  chalkmark grade quiz.csv --column answer=Reply --review-below 0.6 --report report.html`;

export function addGrade(program: ChalkmarkCommand): void {
  program
    .command("grade")
    .description("grade students' answers against reference answers")
    .argument("<file>", "a table, a quiz tool's export, or SemEval or SAF XML", filled)
    .shared("--out", "--force", ...ANSWER_FLAGS, "--labels")
    .option("--points <label=n,...>", "add marks, and totals for each student", repeatable)
    .addOption(attemptOption("list only one of each student's attempts among the totals"))
    .option("--review-below <p>", "mark rows less confident than this for checking", fraction)
    .option("--wide", "write a wide table back with a row for each student")
    .shared("--report")
    .option("--model <file>", "a grader from `train answers`, in place of the bundled one", filled)
    .addOption(presetOption("which bundled grader to use"))
    .addOption(encoderOption().conflicts("model"))
    .shared("--judge", "--judge-model")
    .option("--no-cache", "keep nothing of what a judge read")
    .shared("--way", "--device", "--threads", "--seed", "--json")
    .addHelpText("after", EXAMPLES)
    .runs(async () => (await import("../grade/run.ts")).runGrade);
}
