import {
  createRandom,
  indicesByKey,
  type JobOptions,
  mean,
  pick,
  range,
} from "@chalkmark/internal";
import { checkModel, fitLogistic, type LinearModel, predict } from "@chalkmark/learners";
import { memoByText } from "@chalkmark/text-features";
import type { Context, Member, Predictor, Probabilities, Training } from "../../engine/member.ts";
import { measures, stackRows } from "../reading/features.ts";
import type { AnswerInput } from "../types.ts";

export interface RankingSettings {
  /** The places of the measures that rank answers. Every extra measure does too. */
  columns: readonly number[];
  /** The weight of the L2 penalty beside the mean loss. */
  penalty: number;
}

/** More measures of each answer, from a model that must be opened and closed. */
export interface ExtraMeasures {
  of(inputs: readonly AnswerInput[], job?: JobOptions): Promise<ArrayLike<number>[]>;
  close(): Promise<void>;
}

interface RankingState {
  /** An answer's merit is their product with its ranking measures. */
  weights: Float64Array;
  /** From merit to right or not. */
  level: LinearModel;
  /** From all the measures to what is wrong with an answer that is not right. */
  faults: LinearModel;
}

const PAIRS_PER_CORPUS = 2_500;
/** A reference of this many words about halves the confidence that merit gives. */
const HALVING_WORDS = 25;
const LEAST_SLOPE = 0.15;
/** Likeness to a reference never proves an answer right: the log odds that it is level off here. */
const CEILING = 1.8;

/**
 * A grader for classes that it has never seen, fitted on corpora (the training's groups) that weigh
 * the same. Markers differ far more in strictness than in how they rank, so it learns the two apart:
 * merit from pairs of answers to one question, and the chance of being right from merit on corpora
 * that were held out. The first label is the right one.
 */
export function rankingMember<Settings extends RankingSettings>(
  openExtra?: (settings: Settings, context: Context) => ExtraMeasures,
): Member<AnswerInput, Settings, RankingState> {
  return {
    async fit(
      training: Training<AnswerInput>,
      settings: Settings,
      context: Context,
    ): Promise<RankingState> {
      const extra = openExtra?.(settings, context);
      const rows = await read(training.inputs, settings, extra, context).finally(extra?.close);
      return fitRanking(training, rows, settings.penalty, context.seed);
    },

    async open(
      state: RankingState,
      settings: Settings,
      context: Context,
    ): Promise<Predictor<AnswerInput>> {
      const [level, faults] = [state.level, state.faults].map(checkModel);
      const extra = openExtra?.(settings, context);
      return {
        async predict(inputs: readonly AnswerInput[], job?: JobOptions): Promise<Probabilities[]> {
          const { ranking, all } = await read(inputs, settings, extra, job);
          const levels = inputs.map((input, row) =>
            levelRow(input, meritOf(state.weights, ranking[row])),
          );
          const wrong = predict(faults, stackRows(all));
          return [
            predict(level, stackRows(levels)).map(([, chance], row) => {
              const right = softCapped(chance);
              return [right, ...wrong[row].map((each) => (1 - right) * each)];
            }),
          ];
        },
        close: extra?.close,
      };
    },
  };
}

function meritOf(weights: Float64Array, measured: readonly number[]): number {
  return measured.reduce((total, each, at) => total + weights[at] * each, 0);
}

function softCapped(chance: number): number {
  if (chance <= 0.5) return chance;
  return 1 / (1 + Math.exp(-CEILING * Math.tanh(Math.log(chance / (1 - chance)) / CEILING)));
}

interface Rows {
  ranking: number[][];
  all: ArrayLike<number>[];
}

async function read(
  inputs: readonly AnswerInput[],
  { columns }: RankingSettings,
  extra?: ExtraMeasures,
  job?: JobOptions,
): Promise<Rows> {
  const own = inputs.map(measures);
  const ranking = own.map((row) => columns.map((column) => row[column]));
  if (!extra) return { ranking, all: own };
  const more = (await extra.of(inputs, job)).map((row) => Array.from(row));
  return {
    ranking: ranking.map((row, at) => [...row, ...more[at]]),
    all: own.map((row, at) => [...row, ...more[at]]),
  };
}

const wordsIn: (text: string) => number = memoByText(
  (text) => text.trim().split(/\s+/).length,
  2_000,
);

/**
 * How much of a paragraph earns full marks is up to the marker, so merit counts less beside a long
 * reference. And the best of many references is matched more closely by chance.
 */
function levelRow({ references }: AnswerInput, merit: number): number[] {
  const words = mean(references.map(wordsIn));
  const slope = LEAST_SLOPE + (1 - LEAST_SLOPE) / (1 + (words / HALVING_WORDS) ** 2);
  return [slope * merit, slope, slope * Math.log(references.length)];
}

function fitRanking(
  { inputs, groups, targets: [{ labels, classes }] }: Training<AnswerInput>,
  { ranking, all }: Rows,
  penalty: number,
  seed: number,
): RankingState {
  const corpora = indicesByKey(groups);
  const gaps = [...corpora.values()].map((rows) =>
    drawPairs(rows, inputs, classes, seed).map(([right, wrong]) =>
      Float64Array.from(ranking[right], (each, at) => each - ranking[wrong][at]),
    ),
  );
  const heldOut = new Map(
    [...corpora.keys()].map((name, at) => [
      name,
      fitWeights((gaps.length > 1 ? gaps.toSpliced(at, 1) : gaps).flat(), penalty),
    ]),
  );
  const sampleWeights = groups.map(
    (name) => inputs.length / corpora.size / (corpora.get(name)?.length ?? 1),
  );
  const levels = inputs.map((input, row) =>
    levelRow(input, meritOf(heldOut.get(groups[row]) as Float64Array, ranking[row])),
  );
  const wrong = range(inputs.length).filter((row) => classes[row] > 0);
  return {
    weights: fitWeights(gaps.flat(), penalty),
    level: fitLogistic(
      stackRows(levels),
      classes.map((label) => Number(label === 0)),
      { intercept: false, sampleWeights },
    ),
    faults: fitLogistic(
      stackRows(pick(all, wrong)),
      wrong.map((row) => classes[row] - 1),
      {
        classes: labels.length - 1,
        c: 0.05,
        tolerance: 0.005,
        sampleWeights: pick(sampleWeights, wrong),
        seed,
      },
    ),
  };
}

/** A right and a wrong answer to one question, from each question in turn. */
function drawPairs(
  rows: readonly number[],
  inputs: readonly AnswerInput[],
  classes: readonly number[],
  seed: number,
): number[][] {
  const random = createRandom(seed);
  const questions = [...indicesByKey(rows.map((row) => inputs[row].questionKey)).values()]
    .map((places) =>
      [true, false].map((right) =>
        pick(rows, places).filter((row) => (classes[row] === 0) === right),
      ),
    )
    .filter((sides) => sides.every((side) => side.length > 0));
  return range(questions.length > 0 ? PAIRS_PER_CORPUS : 0).map((pair) =>
    questions[pair % questions.length].map((side) => side[Math.floor(random() * side.length)]),
  );
}

/** Logistic regression on the pairs' differences, scaled alike. Half are turned round, to make two classes. */
function fitWeights(gaps: readonly Float64Array[], penalty: number): Float64Array {
  const spreads = gaps[0].map(
    (_, column) => 0.02 + Math.sqrt(mean(gaps.map((gap) => gap[column] ** 2))),
  );
  const rows = gaps.map((gap, at) =>
    gap.map((each, column) => (at % 2 ? each : -each) / spreads[column]),
  );
  const labels = gaps.map((_, at) => at % 2);
  const { weights } = fitLogistic(stackRows(rows), labels, {
    c: 1 / (penalty * gaps.length),
    intercept: false,
  });
  return spreads.map((spread, column) => (weights[2 * column + 1] - weights[2 * column]) / spread);
}
