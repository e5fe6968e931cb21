import { createReadStream, existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename } from "node:path";
import { text } from "node:stream/consumers";
import { tableFormat } from "@chalkmark/corpora";
import { writeReport } from "../report/index.ts";
import { guardOutputs } from "../shell/guard-outputs.ts";
import { modelOptions } from "../shell/model-options.ts";
import type { Terminal } from "../shell/terminal.ts";
import { counted, textTable } from "../shell/text-table.ts";
import { fitAnswers } from "./answers.ts";
import { checkFlags, hasTransformers, type TrainOptions } from "./options.ts";
import { writeOutOfFold } from "./out-of-fold.ts";
import { scoreHeldOut, scoreSections, scoreTable } from "./scores.ts";
import { fitTutors } from "./tutors.ts";

export async function runTrain(
  task: string,
  files: readonly string[],
  options: TrainOptions,
  terminal: Terminal,
): Promise<void> {
  const { out, report, key, unlabelled = [], preset, seed, backbone, epochs, maxTokens } = options;
  checkFlags(task, options);
  const { folds, predictions, force } = options;
  if (predictions !== undefined) tableFormat(predictions);
  const outputs = [{ path: out, mayReplace: isModel }, report, predictions];
  await guardOutputs({ inputs: [...files, ...unlabelled, key], outputs, force }, terminal);
  // Its files are named by a hash of their rows and settings, so another job's are never taken up.
  const folder = `${out}.chalkmark-work`;
  if (existsSync(folder)) terminal.note(`Resuming from ${folder}.`);
  const shared = await modelOptions(options, terminal);
  const settings = { ...shared, seed, folds, folder, backbone, epochs, maxTokens };
  const fit = task === "answers" ? fitAnswers : fitTutors;
  const fitted = await fit({ task, files, options, settings, terminal }).catch((error: unknown) => {
    if (existsSync(folder))
      terminal.note(`Finished work is in ${folder}. The same command resumes.`);
    throw error;
  });
  await fitted.model.save(out).finally(() => fitted.model.close());
  if (predictions !== undefined) await writeOutOfFold(predictions, fitted);

  const results = scoreHeldOut(fitted, seed);
  const n = fitted.groups.length;
  const summary = `Trained on ${counted(n, fitted.noun)} with the preset ${preset} and seed ${seed}.`;
  if (report) {
    const notes = [summary, `From ${files.map((file) => basename(file)).join(", ")}.`];
    const sections = scoreSections(fitted, results);
    await writeReport(report, { title: `Training ${basename(out)}`, notes, sections });
  }
  await rm(folder, { recursive: true, force: true });
  // A transformer is fitted once, so it is scored on one held-out part.
  const heading =
    hasTransformers(preset) && !folds ? "Scores on held-out rows:" : "Cross-validated scores:";
  await terminal.result(options, { task, model: out, preset, seed, n, results }, () => {
    const scores =
      results.length > 0
        ? `${heading}\n${textTable(scoreTable(results))}`
        : "There are too few rows to score it.";
    return `${summary}\n\n${scores}`;
  });
  for (const path of [out, report, predictions]) if (path) terminal.note(`Wrote ${path}.`);
}

/** A model holds nobody's edits, whichever release or machine trained it. */
async function isModel(path: string): Promise<boolean> {
  return /^CHALKMRK.{36}\{"kind":"model"/s.test(
    await text(createReadStream(path, { end: 63, encoding: "latin1" })),
  );
}
