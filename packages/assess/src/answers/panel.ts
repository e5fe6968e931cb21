import { groupKFold, kFold } from "@chalkmark/cv-splits";
import {
  applyCombiner,
  type CombinerMethod,
  crossFit,
  fitCombiner,
} from "@chalkmark/ensemble-optimize";
import { mean } from "@chalkmark/internal";
import type { Probabilities } from "../engine/member.ts";
import { BUNDLED, type Panel } from "./model.ts";
import type { HeldOutGrades } from "./types.ts";

/** What members said of rows that they were not fitted on. */
export interface Trial {
  classes: number[];
  groups: string[];
  /** Under each member's name, with the bundled grader last if it takes part. */
  members: Map<string, Probabilities>;
}

export interface Choice {
  source: HeldOutGrades["source"];
  panel: Panel;
  /** For the trial's rows, each from a combiner that was fitted without it. */
  probabilities: Probabilities;
}

/** Fewer rows than this cannot fit the members' weights. */
const ROWS_FOR_WEIGHTS = 24;
/** A bias for each label follows the questions in hand, unless there are many. */
const ROWS_FOR_BIASES = 2_000;

/** Picks the trained members, the bundled grader or their blend, by held-out log loss. */
export function choosePanel(trial: Trial, plain: boolean, seed: number): Choice {
  const names = [...trial.members.keys()];
  const trained = fitPanel(
    "trained",
    names.filter((name) => name !== BUNDLED),
    trial,
    plain,
    seed,
  );
  if (!trial.members.has(BUNDLED)) return trained;
  const loss = ({ probabilities }: Choice): number =>
    -mean(probabilities.map((row, at) => Math.log(Math.max(1e-4, row[trial.classes[at]]))));
  // The blend loses little to either, so the trained members go alone only when clearly better.
  const blend = fitPanel("blend", names, trial, false, seed);
  const best = loss(trained) < 0.95 * loss(blend) ? trained : blend;
  const bundled = fitPanel("bundled", [BUNDLED], trial, true, seed);
  return loss(bundled) <= loss(best) ? bundled : best;
}

/** The members' plain mean, for a scenario that the rows cannot test. */
export function evenPanel(members: string[], classes: number): Panel {
  const even = [new Array<number>(classes).fill(1 / classes)];
  return {
    members,
    combiner: fitCombiner({ members: members.map(() => even), labels: [0] }, { method: "mean" }),
  };
}

function fitPanel(
  source: Choice["source"],
  names: string[],
  trial: Trial,
  plain: boolean,
  seed: number,
): Choice {
  const data = {
    members: names.map((name) => trial.members.get(name) as Probabilities),
    labels: trial.classes,
  };
  const rows = trial.classes.length;
  if (plain || rows < ROWS_FOR_WEIGHTS) {
    const panel = evenPanel(names, data.members[0][0].length);
    return { source, panel, probabilities: applyCombiner(panel.combiner, data) };
  }
  const method: CombinerMethod = { method: "log-loss", thresholds: rows >= ROWS_FOR_BIASES };
  const { groups } = trial;
  const folds =
    new Set(groups).size >= 4
      ? groupKFold({ groups, folds: 4, seed })
      : kFold({ rows, folds: 4, seed });
  const { probabilities } = crossFit(data, { ...method, folds });
  return { source, panel: { members: names, combiner: fitCombiner(data, method) }, probabilities };
}
