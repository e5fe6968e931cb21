// Trains a bundled grader, writes its file, and prints its card's figures.
// Usage: tsx packages/assess/scripts/bundle-answers.ts DATA_FOLDER [--preset fast|accurate|multilingual] [--folder WORK_FOLDER] [--rules]

import { join } from "node:path";
import { parseArgs } from "node:util";
import { type ClassAnswer, type ClassCorpus, readClassCorpus } from "@chalkmark/corpora";
import { indicesByKey, mean, pick, range, sum } from "@chalkmark/internal";
import { splitWords } from "@chalkmark/text-features";
import { caseOf, VERDICTS } from "../src/answers/reading/verdicts.ts";
import type { Grade } from "../src/answers/types.ts";
import {
  BUNDLED_CORPORA,
  type BundledGraderOptions,
  trainBundledGrader,
} from "../src/node/bundled-recipe.ts";
import { bundledModelPath } from "../src/node/model-file.ts";

interface Corpus {
  name: ClassCorpus;
  rows: ClassAnswer[];
}

/** One answer's chance of being right, from a grader that never saw its corpus, before the rules. */
interface Opinion {
  row: ClassAnswer;
  chance: number;
}

const PATHS: Readonly<Partial<Record<ClassCorpus, string>>> = {
  "saf-english": "classes/saf",
  "saf-german": "classes/saf",
  sprag: "classes/sprag",
  stita: "classes/stita.xlsx",
  scientsbank: "semeval-5way.zip",
  beetle: "semeval-5way.zip",
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    preset: { type: "string", default: "fast" },
    folder: { type: "string" },
    rules: { type: "boolean" },
  },
});

async function read(name: ClassCorpus): Promise<Corpus> {
  const rows = await readClassCorpus(name, join(positionals[0] ?? ".", PATHS[name] ?? ""));
  return { name, rows: rows.filter(({ split }) => split === "train") };
}

/** The mean over questions of the chance that a right answer outranks a wrong one. */
function aucWithinQuestions(rows: readonly ClassAnswer[], scores: readonly number[]): number {
  const aucs = [...indicesByKey(rows.map((row) => row.questionId)).values()].flatMap((places) => {
    const [right, wrong] = [true, false].map((side) =>
      pick(
        scores,
        places.filter((at) => rows[at].right === side),
      ),
    );
    const wins = right.map((one) => mean(wrong.map((other) => (Math.sign(one - other) + 1) / 2)));
    return right.length > 0 && wrong.length > 0 ? [mean(wins)] : [];
  });
  return mean(aucs);
}

function shareOfWords({ references, answer }: ClassAnswer): number {
  const said = new Set(splitWords(answer.toLowerCase()));
  const shares = references.map((text) =>
    mean([...new Set(splitWords(text.toLowerCase()))].map((word) => Number(said.has(word)))),
  );
  return Math.max(...shares);
}

function printScores(
  { name, rows }: Corpus,
  ruled: readonly Grade[],
  bare: readonly Grade[],
): void {
  const [chances, before] = [ruled, bare].map((grades) =>
    grades.map(({ probabilities }) => probabilities.correct),
  );
  const figures = [
    ...[chances, before, rows.map(shareOfWords)].map((scores) => aucWithinQuestions(rows, scores)),
    mean(rows.map(({ right }, at) => Number(right === chances[at] > 0.5))),
    mean(chances.map((chance) => Math.max(chance, 1 - chance))),
  ].map((figure) => figure.toFixed(3));
  const fiveWay = rows[0].label
    ? mean(rows.map(({ label }, at) => Number(label === ruled[at].label))).toFixed(3)
    : "";
  console.log(`| ${name} | ${rows.length} | ${figures.join(" | ")} | ${fiveWay} |`);
}

/** For each rule, the weight that gives the least log loss on right or not. */
async function printRuleWeights(opinions: readonly Opinion[]): Promise<void> {
  const cases: (keyof typeof VERDICTS | undefined)[] = [];
  for (const { row } of opinions) cases.push((await caseOf(row))?.rule);
  console.log("\n| Rule | Answers | Right | Best weight | Weight in use |\n|---|---|---|---|---|");
  for (const [name, places] of indicesByKey(cases)) {
    if (name === undefined) continue;
    const { fiveWay, weight } = VERDICTS[name];
    const own = pick(opinions, places);
    const likelihoods = range(20).map((step) =>
      sum(
        own.map(({ row, chance }) => {
          const mixed = (step / 20) * fiveWay[0] + (1 - step / 20) * chance;
          return Math.log(row.right ? mixed : 1 - mixed);
        }),
      ),
    );
    const best = likelihoods.indexOf(Math.max(...likelihoods)) / 20;
    console.log(
      `| ${name} | ${own.length} | ${own.filter(({ row }) => row.right).length} | ${best} | ${weight} |`,
    );
  }
}

async function main(): Promise<void> {
  if (!Object.hasOwn(BUNDLED_CORPORA, values.preset))
    throw new Error(`No bundled grader is called ${values.preset}.`);
  const names: readonly ClassCorpus[] =
    BUNDLED_CORPORA[values.preset as keyof typeof BUNDLED_CORPORA];
  const encoder = values.preset === "multilingual" ? "multilingual" : "english";
  const preset = values.preset === "fast" ? "fast" : "accurate";
  const options: BundledGraderOptions = { preset, encoder, folder: values.folder, seed: 42 };
  const measured: readonly ClassCorpus[] = encoder === "english" ? [...names, "sprag"] : names;
  const taught = await Promise.all(names.map(read));
  const whole = await trainBundledGrader(taught, options);
  await whole.save(bundledModelPath("answers", values.preset)).finally(whole.close);

  console.log(
    "| Corpus | Answers | AUC | Without the rules | Share of words | Right or not | Mean confidence | Five labels |",
  );
  console.log("|---|---|---|---|---|---|---|---|");
  const opinions: Opinion[] = [];
  for (const name of measured) {
    const corpus = taught.find((each) => each.name === name) ?? (await read(name));
    const grader = await trainBundledGrader(
      taught.filter((each) => each !== corpus),
      options,
    );
    const [ruled, bare] = [
      await grader.grade(corpus.rows),
      await grader.grade(corpus.rows, { rules: false }),
    ];
    await grader.close();
    printScores(corpus, ruled, bare);
    if (taught.includes(corpus))
      opinions.push(
        ...corpus.rows.map((row, at) => ({ row, chance: bare[at].probabilities.correct })),
      );
  }
  if (values.rules) await printRuleWeights(opinions);
}

await main();
