import type { Recipe, Study, System } from "@chalkmark/assess";
import { breathe } from "@chalkmark/internal";
import { scoreBea } from "@chalkmark/metrics-sra";
import type { Cell } from "../shell/text-table.ts";
import { dimensionTitle } from "../tutors/tables.ts";
import { actionabilityByTutor } from "./by-tutor.ts";
import type { Monitor, Task } from "./options.ts";
import { PHAEDRUS, PHAEDRUS_MEMBERS } from "./published.ts";
import type { Findings, TitledTable } from "./result.ts";
import { meanOf, PROTOCOL, TutorRun } from "./tutor-run.ts";

const MAIN = "actionability";

export const MODEL_WEIGHTS: Recipe = { combiner: { method: "macro-f1", weights: "member" } };
export const MODEL_CLASS_WEIGHTS: Recipe = {
  combiner: { method: "macro-f1", weights: "member-class" },
};

/** BEA 2025, Track 4, and by the same code Tracks 1 to 3. */
export async function actionability(task: Task, monitor: Monitor): Promise<Findings> {
  const run = await TutorRun.open(task, monitor);
  const study = await run.study();
  const targets = [MAIN, ...study.targets.filter((target) => target !== MAIN)];
  const tables: TitledTable[] = [];
  const showProgress = (): void =>
    monitor.onProgress?.({
      stage: "Fitting combiners",
      done: tables.length,
      total: targets.length,
    });
  for (const target of targets) {
    showProgress();
    await breathe(monitor.signal);
    tables.push(await systemsTable(run, study, target, task.preset));
  }
  showProgress();
  const outcomes = targets.map((target) => study.evaluate(target));
  const [main, ...others] = outcomes.map((outcome) =>
    run.headline(`${dimensionTitle(outcome.name)}, cross-fitted macro F1`, outcome),
  );
  const flattered = run.headline(
    "Actionability, macro F1 by the paper's protocol",
    study.evaluate(MAIN, { onScoredRows: true }),
  );
  const published = { published: PHAEDRUS.actionability.final, source: "Phaedrus, dev CV" };
  const byTutor = actionabilityByTutor(run, outcomes[0]);
  return {
    title: "Actionability and the other dimensions (BEA 2025, Tracks 1 to 4)",
    notes: [PROTOCOL, 'Lenient scores count "To some extent" as "Yes".'],
    headlines: [{ ...main, ...published }, { ...flattered, ...published }, ...others],
    tables: [...tables, byTutor.table],
    sections: [
      ...outcomes.map((outcome) =>
        run.section(`${dimensionTitle(outcome.name)}: the preset's predictions`, outcome),
      ),
      byTutor.section,
    ],
    ...(await run.finish(study)),
  };
}

async function systemsTable(
  run: TutorRun,
  study: Study,
  target: string,
  preset: string,
): Promise<TitledTable> {
  const { modelWeights, modelClassWeights, final } = PHAEDRUS.actionability;
  const withThresholds: Recipe = { ...MODEL_CLASS_WEIGHTS, thresholds: true };
  const systems: [name: string, system: System, published?: number][] = [
    ...study.members.flatMap(({ name, kind }): [string, System, number?][] => {
      const alone = meanOf([name]);
      const published = PHAEDRUS_MEMBERS[MAIN].get(name);
      if (kind !== "fine-tuned") return [[name, alone, published]];
      return [
        [name, alone, published],
        [`${name}, paper's protocol`, { ...alone, onScoredRows: true }, published],
      ];
    }),
    ["model weights", { recipe: MODEL_WEIGHTS }, modelWeights],
    ["model-class weights", { recipe: MODEL_CLASS_WEIGHTS }, modelClassWeights],
    ["model-class weights + thresholds", { recipe: withThresholds }, final],
    ["the same, paper's protocol", { recipe: withThresholds, onScoredRows: true }, final],
    [`${preset} preset`, {}, final],
    [`${preset} preset, paper's protocol`, { onScoredRows: true }, final],
  ];
  const rows: Cell[][] = [];
  for (const [name, system, published] of systems) {
    const outcome = study.evaluate(target, system);
    const { accuracy, macroF1 } = await run.record(name, outcome);
    const { lenient } = scoreBea(outcome.gold, outcome.predicted);
    const paper = target === MAIN ? [published?.toFixed(4)] : [];
    rows.push([name, accuracy, macroF1, lenient.accuracy, lenient.macroF1, ...paper]);
  }
  const columns = ["System", "Exact accuracy", "Macro F1", "Lenient accuracy", "Macro F1"];
  return {
    title: dimensionTitle(target),
    columns: target === MAIN ? [...columns, "Paper, exact F1"] : columns,
    rows,
  };
}
