import { applyCombiner, type CombinerMethod, fitCombiner } from "@chalkmark/ensemble-optimize";
import { mean, pick, range } from "@chalkmark/internal";
import type { Probabilities } from "../engine/member.ts";
import { crossFit, type Trial } from "../engine/trial.ts";
import { BUNDLED, type Ensemble } from "./model.ts";
import type { HeldOutGrades } from "./types.ts";

export interface Choice {
  source: HeldOutGrades["source"];
  ensemble: Ensemble;
  /** For the trial's rows, each from a combiner that was fitted without it. */
  probabilities: Probabilities;
}

/** Fewer rows than this cannot fit the members' weights. */
const ROWS_FOR_WEIGHTS = 24;
/** A bias for each label follows the questions in hand, unless there are many. */
const ROWS_FOR_BIASES = 2_000;

/** Picks the trained members, the bundled grader or their blend, by held-out log loss. */
export function chooseEnsemble(trial: Trial, names: string[], plain: boolean): Choice {
  const fit = (source: Choice["source"], members: string[], even: boolean): Choice => {
    const chosen = members.map((name) => trial.members[names.indexOf(name)]);
    return { source, ...fitEnsemble(members, { ...trial, members: chosen }, even) };
  };
  const own = names.filter((name) => name !== BUNDLED);
  const trained = fit("trained", own, plain);
  if (own.length === names.length) return trained;
  const loss = ({ probabilities }: Choice): number =>
    -mean(probabilities.map((row, at) => Math.log(Math.max(1e-4, row[trial.classes[at]]))));
  // The blend loses little to either, so the trained members go alone only when clearly better.
  const blend = fit("blend", names, false);
  const best = loss(trained) < 0.95 * loss(blend) ? trained : blend;
  const bundled = fit("bundled", [BUNDLED], true);
  return loss(bundled) <= loss(best) ? bundled : best;
}

/** The members' plain mean, for a scenario that the rows cannot test. */
export function meanEnsemble(members: string[], classes: number): Ensemble {
  const even = [new Array<number>(classes).fill(1 / classes)];
  return {
    members,
    combiner: fitCombiner({ members: members.map(() => even), labels: [0] }, { method: "mean" }),
  };
}

function fitEnsemble(names: string[], trial: Trial, even: boolean): Omit<Choice, "source"> {
  const rows = trial.classes.length;
  const method: CombinerMethod =
    even || rows < ROWS_FOR_WEIGHTS
      ? { method: "mean" }
      : { method: "log-loss", thresholds: rows >= ROWS_FOR_BIASES };
  const dataOf = (places: number[]): { members: Probabilities[]; labels: number[] } => ({
    members: trial.members.map((member) => pick(member, places)),
    labels: pick(trial.classes, places),
  });
  const combiner = fitCombiner(dataOf(range(rows)), method);
  const { probabilities } = crossFit(trial, (train, test) => {
    const own = method.method === "mean" ? combiner : fitCombiner(dataOf(train), method);
    return { probabilities: applyCombiner(own, dataOf(test)) };
  });
  return { ensemble: { members: names, combiner }, probabilities };
}
