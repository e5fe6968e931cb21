import { counted, listOf, option } from "@chalkmark/internal";
import {
  type AnyMetric,
  fisherMean,
  type Label,
  type MetricOptions,
  MIN_GROUPS,
  metricOnRows,
  type Scenario,
  type ScenarioMeans,
  type ScoreOptions,
  scenarioMeans,
  scoreInterval,
  scoreMarks,
} from "@chalkmark/metrics-sra";
import { badOption } from "../errors.ts";
import type { Pairs } from "../match/pairs.ts";
import type { Scorable } from "../match/scheme.ts";
import { BY_FISHER, CLASS_METRICS, isOfClasses, METRICS, OF_EXPECTED } from "../metrics.ts";
import type { Unit } from "../options.ts";
import { indicesWhere } from "../read/label-file.ts";

export type MacroOver = NonNullable<ScoreOptions["macroOver"]>;
export type Figures = Partial<Record<AnyMetric, number>>;

/** 95% intervals, or else why there are none. */
export interface Uncertainty {
  intervals?: Partial<Record<AnyMetric, { low: number; high: number }>> & {
    resampled: "groups" | "rows";
  };
  noIntervals?: string;
  /** There are too few questions or dialogues. The unit "answer" would give intervals. */
  tooFewGroups?: boolean;
}

/** Above this, intervals would take most of the time and memory. */
const MAX_INTERVAL_ROWS: number = 50_000;
/** A large set is resampled fewer than 2,000 times, so that an interval draws about so many rows. */
const DRAWN_ROWS: number = 1e7;

/** The metrics that a set's labels allow. */
export function metricsFor({ kind, labels }: Scorable): AnyMetric[] {
  const all = [...METRICS.keys()];
  const ofClasses: AnyMetric[] = [...CLASS_METRICS, "kappa"];
  if (kind === "marks")
    return labels.length > 0 ? all : all.filter((one) => !ofClasses.includes(one));
  return kind === "levels" || kind === "bea" ? [...ofClasses, "quadraticKappa"] : ofClasses;
}

/** The columns and options with which the library gives one metric. */
export function inputOf(
  { set, labels, gold, predicted, marks }: Scorable,
  metric: AnyMetric,
  macroOver: MacroOver = "observed",
): { gold: ArrayLike<Label>; predicted: ArrayLike<Label>; options: MetricOptions } {
  if (marks && metric !== "kappa" && !isOfClasses([metric])) {
    const { expected, rounded, given, step } = marks;
    const own = OF_EXPECTED.includes(metric)
      ? expected
      : metric === "quadraticKappa"
        ? given
        : rounded;
    return { gold, predicted: own, options: { metric, step } };
  }
  if (typeof macroOver === "object" && macroOver.some((label) => !labels.includes(label))) {
    const names = listOf(labels.map(String));
    throw badOption(`In ${option("macroOver")}, list labels of ${set.name}, which are ${names}.`);
  }
  return { gold, predicted, options: { metric, labels, corpus: set.corpus, macroOver } };
}

export function figuresOf(
  set: Scorable,
  metrics: readonly AnyMetric[],
  macroOver?: MacroOver,
): Figures {
  const all = indicesWhere(set.gold.length, () => true);
  const { marks } = set;
  const ofExpected: Figures = marks
    ? scoreMarks(set.gold as ArrayLike<number>, marks.expected, { step: marks.step })
    : {};
  const entries = metrics.map((metric) => {
    if (OF_EXPECTED.includes(metric)) return [metric, ofExpected[metric]];
    const { gold, predicted, options } = inputOf(set, metric, macroOver);
    return [metric, metricOnRows(gold, predicted, options)(all)];
  });
  return Object.fromEntries(entries);
}

/** Each row's question or dialogue, from gold or else from a run. A row with none stands alone. */
export function groupsOf(runs: readonly Pairs[], unit: Unit): Float64Array | undefined {
  const side = [runs[0].gold, ...runs.map(({ predicted }) => predicted)].find(({ file, rows }) =>
    rows.some((row) => file.groups.get(row) !== 0),
  );
  if (unit === "answer" || !side) return undefined;
  return Float64Array.from(side.rows, (row, at) => side.file.groups.get(row) || at + 0.5);
}

export function uncertaintyOf(
  set: Scorable,
  metrics: readonly AnyMetric[],
  {
    runs = [set.set],
    unit,
    seed,
    macroOver,
  }: { runs?: readonly Pairs[]; unit: Unit; seed: number; macroOver?: MacroOver },
): Uncertainty {
  const rows = set.gold.length;
  if (rows > MAX_INTERVAL_ROWS) {
    return { noIntervals: `they are computed for up to ${counted(MAX_INTERVAL_ROWS, "row")}` };
  }
  const groups = groupsOf(runs, unit);
  const units = groups ? new Set(groups).size : rows;
  if (groups && units < Math.min(MIN_GROUPS, rows)) {
    const found = counted(units, "question or dialogue", "questions or dialogues");
    return {
      noIntervals: `too few to resample, with ${found} and ${MIN_GROUPS} needed`,
      tooFewGroups: true,
    };
  }
  if (units < 2) return { noIntervals: "there is only one row" };
  const iterations = Math.min(2000, Math.round(DRAWN_ROWS / rows));
  const entries = metrics.flatMap((metric) => {
    const { gold, predicted, options } = inputOf(set, metric, macroOver);
    const { low, high } = scoreInterval(gold, predicted, { ...options, groups, iterations, seed });
    return high - low > 1e-9 ? [[metric, { low, high }]] : [];
  });
  return { intervals: { ...Object.fromEntries(entries), resampled: groups ? "groups" : "rows" } };
}

/** The mean of a metric over each scenario's sets, and over all. Each set counts once. */
export function meansOf(
  sets: readonly (Figures & { scenario?: Scenario })[],
  metric: AnyMetric,
): ScenarioMeans {
  const figureOf = (set: Figures): number => set[metric] ?? Number.NaN;
  const means = scenarioMeans(sets.map((set) => ({ ...set, value: figureOf(set) })));
  if (!BY_FISHER.includes(metric)) return means;
  for (const key of Object.keys(means) as (keyof ScenarioMeans)[]) {
    const values = sets.filter(({ scenario }) => key === "all" || scenario === key).map(figureOf);
    if (values.length > 1 && !values.some(Number.isNaN)) means[key] = fisherMean(values);
  }
  return means;
}
