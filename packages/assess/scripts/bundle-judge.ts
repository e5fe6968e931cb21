// Trains the local judge's heads, writes their file, and prints its card's figures.
// Usage: tsx packages/assess/scripts/bundle-judge.ts DATA_FOLDER CACHE_FOLDER
// Reading the answers takes about 100,000 tokens. They are cached, so a stopped run goes on.

import type { ClassAnswer, ClassCorpus } from "@chalkmark/corpora";
import { indicesByKey, mean, pick, range, sum } from "@chalkmark/internal";
import { fitLogistic } from "@chalkmark/learners";
import { rocAuc } from "@chalkmark/metrics-sra";
import { ANSWER_READOUT } from "../src/answers/judge-readout.ts";
import { type LinearHead, logOdds, verdict, writeHead } from "../src/node/judge/head.ts";
import { answerPassages } from "../src/node/judge/passages.ts";
import { type JudgeModel, openStateReader } from "../src/node/judge/state-reader.ts";
import { fitProbe } from "../src/node/transformers/linear-probe.ts";
import { appealsIn, LICENSED, sampleOf } from "./judge-rows.ts";

const MODEL: JudgeModel = {
  model: "HuggingFaceTB/SmolLM3-3B",
  revision: "fcdab600285a1a9288ed2b08a38e2499bb9cca79",
  depth: 18,
};
const SIZES = { downloadBytes: 4.99e9, diskBytes: 6.66e9 } as const;

const PENALTIES = { head: 0.0001, appeal: 0.003 } as const;

interface Row extends ClassAnswer {
  state: Float32Array;
}

const [data, folder] = process.argv.slice(2);
const reader = openStateReader(MODEL, { folder });

/** The few answers that need more than one window are left out. */
async function withStates(all: readonly ClassAnswer[]): Promise<Row[]> {
  const rows = all.filter((row) => answerPassages(row).length === 1);
  const states = await reader.states(ANSWER_READOUT, rows.flatMap(answerPassages));
  return rows.map((row, at) => ({ ...row, state: states[at] as Float32Array }));
}

/** A logistic regression, with its standardisation folded into its weights. */
async function fitHead(yes: readonly Row[], no: readonly Row[], c: number): Promise<LinearHead> {
  const classes = [...yes.map(() => 1), ...no.map(() => 0)];
  const { means, deviations, models } = await fitProbe(
    [...yes, ...no].map(({ state }) => state),
    [{ name: "", labels: ["no", "yes"], classes }],
    { c, classWeights: "balanced" },
    { seed: 0 },
  );
  const [{ weights: both, bias }] = models;
  const weights = Float64Array.from(
    deviations,
    (size, at) => (both[2 * at + 1] - both[2 * at]) / size,
  );
  return {
    weights,
    bias: bias[1] - bias[0] - sum(weights.map((weight, at) => weight * means[at])),
  };
}

function fitVerdict(rows: readonly Row[]): Promise<LinearHead> {
  const [right, wrong] = [true, false].map((side) => rows.filter((row) => row.right === side));
  return fitHead(right, wrong, PENALTIES.head);
}

/** Platt scaling on held-out corpora, since a head is less sure on a new corpus than it knows. */
function calibrator(scores: number[], rows: readonly Row[]): (head: LinearHead) => LinearHead {
  const { weights, bias } = fitLogistic(
    scores.map((score) => [score]),
    rows.map(({ right }) => Number(right)),
    { c: 100, classWeights: "balanced" },
  );
  const [slope, shift] = [weights[1] - weights[0], bias[1] - bias[0]];
  return (head: LinearHead): LinearHead => ({
    weights: head.weights.map((weight) => weight * slope),
    bias: head.bias * slope + shift,
  });
}

function printScores(corpus: string, rows: readonly Row[], scores: number[]): void {
  const gold = rows.map(({ right }) => right);
  const aucs = [...indicesByKey(rows.map(({ questionId }) => questionId)).values()]
    .filter((places) => new Set(pick(gold, places)).size === 2)
    .map((places) => rocAuc(pick(gold, places), pick(scores, places)));
  const agreement = mean(gold.map((right, at) => Number(right === scores[at] > 0)));
  console.log(
    `| ${corpus} | ${rows.length} | ${mean(aucs).toFixed(3)} | ${agreement.toFixed(3)} |`,
  );
}

async function main(): Promise<void> {
  const corpora = Object.keys(LICENSED) as ClassCorpus[];
  const samples = await Promise.all(corpora.map((corpus) => sampleOf(corpus, data)));
  const rows = await withStates(samples.flat());
  const appeals = samples.slice(0, 2).flatMap(appealsIn);
  const [taught, tested] = [false, true].map((side) =>
    appeals.filter(({ isHeldOut }) => isHeldOut === side),
  );
  const appealing = await withStates(taught.map((pair) => pair.appealing));
  const appeal = await fitHead(appealing, rows, PENALTIES.appeal);

  const training = [...rows, ...appealing];
  const uncalibrated = new Map<string, LinearHead>();
  for (const name of corpora)
    uncalibrated.set(name, await fitVerdict(training.filter(({ corpus }) => corpus !== name)));
  const calibrated = calibrator(
    rows.map(({ corpus, state }) => logOdds(uncalibrated.get(corpus) as LinearHead, state)),
    rows,
  );
  const heldOut = Object.fromEntries(
    [...uncalibrated].map(([name, head]) => [name, calibrated(head)]),
  );
  const head = calibrated(await fitVerdict(training));
  await writeHead({ ...MODEL, ...SIZES, readout: ANSWER_READOUT, head, appeal, heldOut });

  const heldOutVerdict = ({ corpus, state }: Row): number =>
    verdict({ head: heldOut[corpus], appeal }, state);
  console.log("| Corpus | Answers | AUC within a question | Right or not |\n|---|---|---|---|");
  for (const name of corpora) {
    const own = rows.filter(({ corpus }) => corpus === name);
    printScores(name, own, own.map(heldOutVerdict));
  }
  const [before, after] = [
    await withStates(tested.map((pair) => pair.plain)),
    await withStates(tested.map((pair) => pair.appealing)),
  ].map((side) => side.map((row) => heldOutVerdict(row) > 0));
  const gained = range(after.length).filter((at) => after[at] && !before[at]);
  console.log(
    `\nOf ${after.length} wrong answers with unseen appeals, ${gained.length} became right.`,
  );
}

await main().finally(reader.close);
