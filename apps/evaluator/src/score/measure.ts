import { range } from "@chalkmark/internal";
import {
  calibration,
  cohenKappa,
  logLoss,
  type Metric,
  type Scenario,
  type ScoreOptions,
  type Scores,
  score,
  scoreBea,
  scoreInterval,
  type Way,
} from "@chalkmark/metrics-sra";
import { UsageError } from "../shell/usage-error.ts";
import { someOf } from "./errors.ts";
import { inScheme, labelsOf, type Scheme } from "./scheme.ts";
import type { Matched, TestSetName } from "./types.ts";

export const METRICS: ReadonlyMap<Metric, string> = new Map([
  ["accuracy", "Accuracy"],
  ["macroF1", "Macro F1"],
  ["weightedF1", "Weighted F1"],
]);

/** Above this, intervals would take most of the time and be a few thousandths wide. */
const MAX_INTERVAL_ROWS: number = 50_000;
/** With fewer questions or dialogues, resampling them says too little, and rows are resampled. */
const MIN_GROUPS: number = 8;
/** Whole points that span less than this are placed on their scale, with any gaps in it. */
const MAX_SCALE: number = 1000;

export type MacroOver = NonNullable<ScoreOptions["macroOver"]>;

/** One entry of `score --json`. */
export interface SetResult extends Scores {
  name: string;
  way?: Way;
  scenario?: Scenario;
  kappa: number;
  quadraticKappa?: number;
  lenient?: Pick<Scores, Metric>;
  logLoss?: number;
  calibrationError?: number;
  /** 95%, by the bootstrap. */
  intervals?: Record<Metric, { low: number; high: number }> & { resampled: "groups" | "rows" };
}

/** A test set with its labels in the scheme that they are scored in. */
export interface Scorable {
  set: Matched;
  scheme: Scheme;
  gold: string[];
  predicted: string[];
  probabilities?: { labels: string[]; values: number[][] };
}

export function scorable(set: Matched, scheme: Scheme): Scorable {
  const [gold, predicted] = [set.gold, set.predicted].map((rows) =>
    inScheme(labelsOf(rows), scheme),
  );
  return { set, scheme, gold, predicted };
}

export function scoreOptions(
  { name, corpus }: TestSetName,
  { labels }: Pick<Scheme, "labels">,
  macroOver: MacroOver = "observed",
): ScoreOptions {
  if (typeof macroOver === "object" && macroOver.some((label) => !labels.includes(String(label)))) {
    throw new UsageError(`--macro-over must list labels of ${name}, which are ${someOf(labels)}.`);
  }
  return { labels, corpus, macroOver };
}

export function measure(
  { set, scheme, gold, predicted, probabilities }: Scorable,
  { seed, macroOver }: { seed: number; macroOver?: MacroOver },
): SetResult {
  const options = scoreOptions(set, scheme, macroOver);
  const result: SetResult = {
    name: set.name,
    ...score(gold, predicted, options),
    way: scheme.way,
    scenario: set.scenario,
    kappa: cohenKappa(gold, predicted),
  };
  if (scheme.kind === "points") result.quadraticKappa = quadraticKappa(gold, predicted, scheme);
  if (scheme.kind === "bea") {
    const rule = macroOver === "declared" ? macroOver : "observed";
    const { accuracy, macroF1, weightedF1 } = scoreBea(gold, predicted, {
      macroOver: rule,
    }).lenient;
    result.lenient = { accuracy, macroF1, weightedF1 };
  }
  if (probabilities) {
    const { labels, values } = probabilities;
    result.logLoss = logLoss(gold, values, { labels });
    result.calibrationError = calibration(gold, values, { labels }).error;
  }
  if (gold.length <= MAX_INTERVAL_ROWS) {
    const groups = groupsOf(set);
    const around = (metric: Metric): { low: number; high: number } => {
      const { low, high } = scoreInterval(gold, predicted, { ...options, metric, groups, seed });
      return { low, high };
    };
    result.intervals = {
      accuracy: around("accuracy"),
      macroF1: around("macroF1"),
      weightedF1: around("weightedF1"),
      resampled: groups ? "groups" : "rows",
    };
  }
  return result;
}

function groupsOf({ gold, predicted }: Matched): string[] | undefined {
  const groups = gold.flatMap(({ group }, row) => group ?? predicted[row].group ?? []);
  return groups.length === gold.length && new Set(groups).size >= MIN_GROUPS ? groups : undefined;
}

function quadraticKappa(gold: string[], predicted: string[], { labels }: Scheme): number {
  const points = labels.map(Number);
  const span = points[points.length - 1] - points[0];
  const isScale = points.every(Number.isInteger) && span < MAX_SCALE;
  const scale = isScale ? range(span + 1).map((step) => String(points[0] + step)) : labels;
  return cohenKappa(gold, predicted, { labels: scale, weights: "quadratic" });
}
