import {
  type AnyMetric,
  type Label,
  type Metric,
  markScale,
  type Scenario,
  type ScenarioMeans,
  type Scores,
  score,
  type Way,
} from "@chalkmark/metrics-sra";
import { isOfKind, type Scorable } from "../match/scheme.ts";
import { METRICS } from "../metrics.ts";
import type { Unit } from "../options.ts";
import { indicesWhere } from "../read/label-file.ts";
import {
  type Figures,
  figuresOf,
  inputOf,
  type MacroOver,
  meansOf,
  metricsFor,
  type Uncertainty,
  uncertaintyOf,
} from "./figures.ts";
import { type Probabilities, probabilityScores } from "./probabilities.ts";

/** The scores of one test set or dimension. The scores of classes are absent where marks are too many. */
export interface SetResult extends Partial<Omit<Scores, Metric>>, Figures, Uncertainty {
  name: string;
  n: number;
  way?: Way;
  scenario?: Scenario;
  lenient?: Pick<Scores, Metric>;
  logLoss?: number;
  calibrationError?: number;
  /** How marks were scored. */
  marks?: { step: number; rounded: boolean; expected: boolean };
  /** The agreement of two people, on the rows that both labelled. */
  markers?: Figures & { columns: string[]; n: number };
}

export type Means = Partial<Record<AnyMetric, ScenarioMeans>>;

export function measure(
  scored: Scorable,
  probabilities: Probabilities | undefined,
  settings: { seed: number; unit: Unit; macroOver?: MacroOver },
): SetResult {
  const { set, kind, way, gold, marks } = scored;
  const metrics = metricsFor(scored);
  const classes = metrics.includes("macroF1") ? classScores(scored, settings.macroOver) : {};
  return {
    name: set.name,
    n: gold.length,
    ...classes,
    ...figuresOf(
      scored,
      metrics.filter((metric) => !(metric in classes)),
    ),
    way,
    scenario: set.scenario,
    lenient: kind === "bea" ? lenientScores(scored, settings.macroOver) : undefined,
    ...(probabilities && probabilityScores(gold, probabilities)),
    marks: marks && {
      step: marks.step,
      rounded: marks.rounded !== marks.given,
      expected: marks.expected !== marks.given,
    },
    markers: markersOf(scored),
    ...uncertaintyOf(scored, metrics, settings),
  };
}

/** The means over test sets: over SemEval's where there are any. Dimensions are not averaged. */
export function meansOver(
  sets: readonly Scorable[],
  results: readonly SetResult[],
): Means | undefined {
  const isOfOneDimension = new Set(sets.map(({ set }) => set.dimension)).size === 1;
  const hasScenarios = results.some(({ scenario }) => scenario);
  const averaged = results.filter(({ scenario }, at) =>
    hasScenarios ? scenario : isOfOneDimension && !sets[at].set.isTraining,
  );
  if (averaged.length < 2) return undefined;
  const metrics = [...METRICS.keys()].filter((metric) => averaged.every((set) => metric in set));
  return Object.fromEntries(metrics.map((metric) => [metric, meansOf(averaged, metric)]));
}

/** Labels are text in the output, marks too. */
function classScores(scored: Scorable, macroOver?: MacroOver): Scores {
  const { gold, predicted, options } = inputOf(scored, "macroF1", macroOver);
  const { metric, step, ...scoring } = options;
  const { macroLabels, classes, confusion, ...scores } = score(gold, predicted, scoring);
  return {
    ...scores,
    macroLabels: macroLabels.map(String),
    classes: classes.map((one) => ({ ...one, label: String(one.label) })),
    confusion: { ...confusion, labels: confusion.labels.map(String) },
  };
}

function lenientScores({ gold, predicted }: Scorable, macroOver?: MacroOver): Pick<Scores, Metric> {
  const [one, other] = [gold, predicted].map((labels) =>
    new Uint8Array(labels.length).map((_, row) => Number(labels[row] === "No")),
  );
  const rule = macroOver === "declared" ? macroOver : "observed";
  const { accuracy, macroF1, weightedF1 } = score(one, other, { labels: [0, 1], macroOver: rule });
  return { accuracy, macroF1, weightedF1 };
}

/** Scores the second marker against the first, as if they were a run. */
function markersOf(scored: Scorable): SetResult["markers"] {
  const { set, kind, labels, classOf, marks } = scored;
  const { file, rows } = set.gold;
  if (file.markers.length === 0) return undefined;
  const fits = (label: Label | undefined): boolean => {
    if (label === undefined || !isOfKind(label, kind)) return false;
    return kind === "bea" ? labels.includes(label) : !(scored.way === 5 && label === "incorrect");
  };
  const both = indicesWhere(rows.length, (at) =>
    file.markers.every((one) => fits(one.get(rows[at]))),
  );
  if (both.length === 0) return undefined;
  const [gold, predicted] = file.markers.map((one) =>
    Array.from(both, (at) => classOf(one.get(rows[at]) as Label)),
  );
  const second = Float64Array.from(marks ? predicted : [], Number);
  const people: Scorable = {
    ...scored,
    gold,
    predicted,
    labels: [...new Set([...labels, ...gold, ...predicted])],
    marks: marks && {
      step: markScale([...gold, ...predicted].map(Number)).step,
      given: second,
      rounded: second,
      expected: second,
    },
  };
  const columns = file.source.markers as string[];
  return { columns, n: both.length, ...figuresOf(people, metricsFor(scored)) };
}
