// Trains a bundled grader on SemEval's training splits, and prints its card's figures.
// Usage: tsx packages/assess/scripts/bundle-answers.ts DATA_FOLDER [--preset fast|accurate] [--folder WORK_FOLDER]

import { stat } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { readAnswers, readSemEval, type SemEvalAnswer } from "@chalkmark/corpora";
import { groupKFold } from "@chalkmark/cv-splits";
import { pick } from "@chalkmark/internal";
import { calibration, SRA_LABELS, score } from "@chalkmark/metrics-sra";
import { splitWords } from "@chalkmark/text-features";
import type { GraderModel } from "../src/answers/model.ts";
import { BUNDLED_PRESETS } from "../src/answers/presets.ts";
import { trainModel } from "../src/answers/train.ts";
import type { Grade, GradedAnswer } from "../src/answers/types.ts";
import { savableGrader } from "../src/node/load-grader.ts";
import { bundledModelPath, writeModel } from "../src/node/model-file.ts";

type Row = SemEvalAnswer & GradedAnswer;
type Result = { row: GradedAnswer; grade: Grade };

const SEED = 42;
const LENGTHS: readonly (readonly [string, number, number])[] = [
  ["1 to 3 words", 0, 3],
  ["4 to 10 words", 4, 10],
  ["11 to 25 words", 11, 25],
  ["over 25 words", 26, Infinity],
];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { preset: { type: "string", default: "fast" }, folder: { type: "string" } },
});

async function bundle(rows: readonly Row[]): Promise<GraderModel> {
  const preset = BUNDLED_PRESETS.get(values.preset);
  if (!preset) throw new Error(`No bundled grader has the preset ${values.preset}.`);
  const { model } = await trainModel(rows, {
    ...values,
    preset: { ...preset, name: values.preset },
    seed: SEED,
    blend: false,
  });
  return { ...model, questions: [], graded: [] };
}

async function gradeWith(model: GraderModel, rows: readonly GradedAnswer[]): Promise<Result[]> {
  const grader = await savableGrader(model, {});
  const grades = await grader.grade(rows).finally(grader.close);
  return rows.map((row, at) => ({ row, grade: grades[at] }));
}

function printRow(name: string, results: readonly Result[]): void {
  if (results.length === 0) return;
  const gold = results.map(({ row }) => row.label);
  const { accuracy, weightedF1 } = score(
    gold,
    results.map(({ grade }) => grade.label),
  );
  const agreeing = results.filter(
    ({ row, grade }) => (row.label === "correct") === (grade.label === "correct"),
  );
  const { error } = calibration(
    gold.map((label) => (SRA_LABELS[5] as readonly unknown[]).indexOf(label)),
    results.map(({ grade }) => Object.values(grade.probabilities)),
  );
  const figures = [accuracy, weightedF1, agreeing.length / results.length, error];
  console.log(
    `| ${name} | ${results.length} | ${figures.map((figure) => figure.toFixed(3)).join(" | ")} |`,
  );
}

function printByLength(name: string, results: readonly Result[]): void {
  printRow(name, results);
  for (const [length, fewest, most] of LENGTHS) {
    const fits = ({ row }: Result): boolean => {
      const words = splitWords(row.answer).length;
      return words >= fewest && words <= most;
    };
    printRow(`… ${length}`, results.filter(fits));
  }
}

async function printHeldOut(training: readonly Row[]): Promise<void> {
  const [beetle, science] = ["beetle", "sciEntsBank"].map((name) =>
    training.filter(({ corpus }) => corpus === name),
  );
  const byModule: Result[] = [];
  for (const { train, test } of groupKFold({
    groups: science.map((row) => row.module),
    folds: 4,
    seed: SEED,
  })) {
    byModule.push(
      ...(await gradeWith(await bundle([...beetle, ...pick(science, train)]), pick(science, test))),
    );
  }
  printByLength("Held-out SciEntsBank modules", byModule);
  printRow("Beetle, trained on SciEntsBank", await gradeWith(await bundle(science), beetle));
  printRow("SciEntsBank, trained on Beetle", await gradeWith(await bundle(beetle), science));
}

async function main(): Promise<void> {
  const all = await readSemEval(join(positionals[0] ?? ".", "semeval-5way.zip"));
  const training = all.filter(({ split }) => split === "train") as Row[];
  const model = await bundle(training);
  const path = bundledModelPath("answers", values.preset);
  await writeModel(path, model);
  console.log(`${path}: ${((await stat(path)).size / 1e6).toFixed(2)} MB\n`);
  console.log("| Test | Answers | Accuracy | Weighted F1 | Correct or not | Calibration error |");
  console.log("|---|---|---|---|---|---|");
  await printHeldOut(training);
  for (const name of ["other-subjects.csv", "other-subjects-untouched.csv"]) {
    const rows = await readAnswers(
      fileURLToPath(new URL(`../../../examples/${name}`, import.meta.url)),
    );
    printByLength(`\`${name}\``, await gradeWith(model, rows as GradedAnswer[]));
  }
}

await main();
