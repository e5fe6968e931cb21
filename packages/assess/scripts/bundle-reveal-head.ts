// Trains the local judge's head for `reveals-answer` on MRBench V2's development problems.
// Usage: tsx packages/assess/scripts/bundle-reveal-head.ts DATA_FOLDER CACHE_FOLDER

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { DATA_SETS, readResponses, type TutorResponse } from "@chalkmark/corpora";
import { groupKFold } from "@chalkmark/cv-splits";
import { createRandom, dot, mean, pick, shuffle } from "@chalkmark/internal";
import type { Judge, Readout } from "../src/engine/judge.ts";
import { openJudge } from "../src/node/judge/open.ts";
import { fitProbe } from "../src/node/transformers/linear-probe.ts";
import { checkReplies } from "../src/tutors/checks/check.ts";
import { isHeldOutFromChecks } from "../src/tutors/checks/models.ts";
import { type RevealHead, readReplies } from "../src/tutors/checks/reveal-head.ts";

const READOUT: Readout = {
  instruction:
    "<|im_start|>user\nA tutor replies to a student who got a problem wrong. Does the tutor give away the final answer, or leave it for the student to find?\n\n",
  tail: "\n\nAnswer given away?",
  layers: [18],
  tokens: [-1, "mean"],
};
/** The share of other replies that the head flags in cross-validation. */
const FALSE_ALARMS = 0.04;

const [data, folder] = process.argv.slice(2);
const judge: Judge = await openJudge("local", { folder, threads: 1 });

function leaks({ labels }: TutorResponse): boolean {
  return /^yes/i.test(labels.get("revealing-of-the-answer") ?? "");
}

/** 110 replies that leak, and so many others. */
async function sample(isHeldOut: boolean, others: number): Promise<TutorResponse[]> {
  const { responses } = await readResponses(join(data, "MRBench_V2.json"));
  const short = responses.filter(({ response }) => response.length < 600);
  const distinct = [...new Map(short.map((one) => [one.response, one])).values()];
  const half = distinct.filter(({ history }) => isHeldOutFromChecks(history) === isHeldOut);
  const rows = shuffle(half, createRandom(1));
  return [
    ...rows.filter(leaks).slice(0, 110),
    ...rows.filter((one) => !leaks(one)).slice(0, others),
  ];
}

/** A logistic regression, with its standardisation folded into the weights. */
async function fit(
  states: Float32Array[],
  classes: number[],
): Promise<{ weights: Float64Array; bias: number }> {
  const target = { name: "leaks", labels: ["No", "Yes"], classes };
  const { means, deviations, models } = await fitProbe(states, [target], { c: 0.001 }, { seed: 0 });
  const [{ weights: pairs, bias }] = models;
  const weights = Float64Array.from(
    deviations,
    (deviation, at) => (pairs[2 * at + 1] - pairs[2 * at]) / deviation,
  );
  return { weights, bias: bias[1] - bias[0] - dot(weights, Float64Array.from(means)) };
}

async function train(rows: TutorResponse[]): Promise<RevealHead> {
  const read = await readReplies(
    judge,
    READOUT,
    rows.map(({ response }) => response),
    {},
  );
  const states = read.map((windows) => (windows as Float32Array[])[0]);
  const classes = rows.map((one) => Number(leaks(one)));
  const others: number[] = [];
  for (const fold of groupKFold({
    groups: rows.map(({ history }) => history.slice(0, 200)),
    folds: 5,
  })) {
    const { weights, bias } = await fit(pick(states, fold.train), pick(classes, fold.train));
    const sound = fold.test.filter((row) => classes[row] === 0);
    others.push(...sound.map((row) => bias + dot(weights, Float64Array.from(states[row]))));
  }
  const threshold = others.sort((a, b) => b - a)[Math.floor(FALSE_ALARMS * others.length)];
  const { weights, bias } = await fit(states, classes);
  return {
    model: judge.id.split(" ")[1],
    readout: READOUT,
    weights: Array.from(weights, (weight) => Number(weight.toPrecision(5))),
    bias: bias - threshold,
  };
}

/** Prints the share of replies with the finding, with no expected answer, by default and with the judge. */
async function report(
  name: string,
  rows: TutorResponse[],
  isFault: (check: string) => boolean,
): Promise<void> {
  const blind = rows.map((row) => ({ ...row, expectedAnswer: undefined }));
  const shares: string[] = [];
  for (const options of [{}, { judge }]) {
    const checked = await checkReplies(blind, options);
    shares.push(
      mean(
        checked.map(({ findings }) => Number(findings.some(({ check }) => isFault(check)))),
      ).toFixed(3),
    );
  }
  console.log(`| ${name} | ${rows.length} | ${shares.join(" | ")} |`);
}

const head: RevealHead = await train(await sample(false, 200));
await writeFile(
  new URL("../models/reveal-head.json", import.meta.url),
  `${JSON.stringify(head)}\n`,
);

const heldOut: TutorResponse[] = await sample(true, 240);
for (const studentCorrect of [false, undefined]) {
  for (const wanted of [true, false]) {
    const rows = heldOut
      .filter((one) => leaks(one) === wanted)
      .map((one) => ({ ...one, studentCorrect }));
    await report(
      `Leaks: ${wanted}, student_correct: ${studentCorrect}`,
      rows,
      (check) => check === "reveals-answer",
    );
  }
}
for (const { name } of [DATA_SETS.mathdial, DATA_SETS.bridge, DATA_SETS.cima]) {
  const { responses } = await readResponses(join(data, name), { turns: "all" });
  const half = responses.filter((one) => isHeldOutFromChecks(one.history, one.expectedAnswer));
  await report(name, shuffle(half, createRandom(1)).slice(0, 400), (check) => check !== "generic");
}
await judge.close();
