// Trains a bundled tutor model on MRBench's dev set, and prints its card's figures.
// Usage: tsx packages/assess/scripts/bundle-tutors.ts DATA_FOLDER dimensions|identity [PRESET] [WORK_FOLDER]
// The preset `judge` is `fast` with the local judge.

import { stat } from "node:fs/promises";
import { join } from "node:path";
import { readMrBench } from "@chalkmark/corpora";
import { calibration, score } from "@chalkmark/metrics-sra";
import type { Judge } from "../src/engine/judge.ts";
import type { HeldOut } from "../src/engine/trial.ts";
import { openJudge } from "../src/node/judge/open.ts";
import { bundledModelPath, writeModel } from "../src/node/model-file.ts";
import { resolvePreset } from "../src/tutors/presets/resolve.ts";
import { dimensionRows, identityRows, type TutorRows } from "../src/tutors/rows.ts";
import { trainModel } from "../src/tutors/train.ts";
import type { AssessedResponse, AttributedResponse } from "../src/tutors/types.ts";

/** Not one of the seeds that the models were developed on. */
const SEED = 42;

const [data, task, preset = "fast", folder] = process.argv.slice(2);
const responses: (AssessedResponse & AttributedResponse)[] = (
  await readMrBench(join(data, "mrbench_v3_devset.json"))
).responses.map((row) => ({
  ...row,
  dialogueId: String(row.dialogue),
  labels: Object.fromEntries(row.labels),
}));

const judge: Judge | undefined =
  preset === "judge" ? await openJudge("local", { folder }) : undefined;

async function train(rows: TutorRows): ReturnType<typeof trainModel> {
  const { members, recipe } = await resolvePreset(rows.family, { preset: judge ? "fast" : preset });
  // A fine-tuned transformer is too large to ship. A frozen one needs only its linear layer.
  const small = members.filter(({ costly }) => !costly);
  return trainModel(rows, {
    preset: { name: preset, members: small, recipe },
    seed: SEED,
    folder,
    judge,
  });
}

function figuresOf({ labels, gold, predicted, probabilities }: HeldOut): string {
  const { accuracy, macroF1 } = score(gold, predicted);
  const { error } = calibration(gold, probabilities, { labels });
  return [accuracy, macroF1, error].map((figure) => figure.toFixed(3)).join(" | ");
}

async function main(): Promise<void> {
  const { model, heldOut } = await train(
    (task === "identity" ? identityRows : dimensionRows)(responses),
  );
  const path = bundledModelPath(model.family, preset);
  // The rest is the same as in the bundled `fast` model, which lends it at loading.
  const { trained: _, ...lean } = model;
  const members = model.members.map((member) =>
    member.kind.startsWith("frozen") ? member : { ...member, state: undefined },
  );
  await writeModel(path, preset === "fast" ? model : { ...lean, members });
  console.log(`${path}: ${((await stat(path)).size / 1e6).toFixed(2)} MB`);
  for (const target of heldOut)
    console.log(`| ${preset} | ${target.name} | ${figuresOf(target)} |`);
  if (task === "identity") {
    // As in a chat log, where no other tutor's response to the dialogue is at hand.
    const alone = identityRows(responses.map((row) => ({ ...row, dialogueId: undefined })));
    console.log(`| ${preset} | alone | ${figuresOf((await train(alone)).heldOut[0])} |`);
  }
}

await main().finally(judge?.close);
