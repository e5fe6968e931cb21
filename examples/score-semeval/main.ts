// Scores predictions on SemEval's five test sets, in the 5-, 3- and 2-way schemes.
import { readLabelFile, readSemEval } from "@chalkmark/corpora";
import { joinOnId, score } from "@chalkmark/metrics-sra";

const [corpusFile = "semeval-5way.zip", runFile] = process.argv.slice(2);
const answers = (await readSemEval(corpusFile)).filter(({ split }) => split !== "train");

// An id and a 5-way label on each line. Without a file, every answer is called correct.
const run: { id: string; label: string }[] = runFile
  ? await readLabelFile(runFile)
  : answers.map(({ id }) => ({ id, label: "correct" }));
const rows = joinOnId(
  answers.map(({ id }) => id),
  run.map(({ id }) => id),
);
const pairs = answers.map((answer, at) => ({ ...answer, predicted: run[rows[at]].label }));
const sets = [...new Set(pairs.map(({ corpus, split }) => `${corpus} ${split}`))].sort();

for (const way of [5, 3, 2] as const) {
  console.log(`${way}-way`.padEnd(30), "Accuracy  Macro F1  Weighted F1");
  for (const name of sets) {
    const set = pairs.filter(({ corpus, split }) => `${corpus} ${split}` === name);
    const { accuracy, macroF1, weightedF1 } = score(
      set.map(({ label = "" }) => label),
      set.map(({ predicted }) => predicted),
      { way, corpus: set[0].corpus },
    );
    const figures = [accuracy, macroF1, weightedF1].map((value) => value.toFixed(3).padStart(8));
    console.log(name.padEnd(30), figures.join("  "));
  }
}
