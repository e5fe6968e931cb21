import type { JobOptions } from "@chalkmark/internal";
import { predict } from "@chalkmark/learners";
import {
  checkInput,
  type EnsembleData,
  type EnsembleInput,
  type IndexedData,
  indexData,
  pickInput,
} from "./data.ts";
import { checkOptions, EnsembleError, requireChoice, requireOption } from "./errors.ts";
import { fitLogLossPool, type LogLossMethod } from "./log-loss-pool.ts";
import { applyPool, evenPool, POOLINGS, type PoolCombiner, type Pooling } from "./pool.ts";
import { type PseudolabelOptions, pseudolabel } from "./pseudolabels.ts";
import {
  fitStack,
  type StackCache,
  type StackCombiner,
  type StackMethod,
  stackRows,
} from "./stack.ts";
import { type F1Method, tunePool } from "./tune-pool.ts";
import { toVoteSettings, type VoteOptions, vote } from "./vote.ts";

/** The plain mean of the members: nothing is fitted. */
export interface MeanMethod {
  method: "mean";
  /** Default `"arithmetic"`. */
  pooling?: Pooling;
}

/** A vote among several other combiners of the same members. */
export interface VoteMethod extends VoteOptions {
  method: "vote";
  voters: readonly CombinerMethod[];
}

/** How to combine members. It is JSON, so that it can be part of a stored recipe. */
export type CombinerMethod = MeanMethod | F1Method | LogLossMethod | StackMethod | VoteMethod;

export type CombinerOptions = CombinerMethod &
  JobOptions & {
    /** Default 0. */
    seed?: number;
    /** Rows for one round of pseudolabelling: fit, label the confident rows, and fit again. */
    unlabelled?: EnsembleInput & PseudolabelOptions;
    /** Rows that a boosted stacker stops early on, in place of a share of its training rows. */
    validation?: EnsembleData;
    /** Keeps fitted stacks, so that votes and pseudolabelling that share one fit it once. */
    cache?: StackCache;
  };

export const COMBINER_OPTIONS = `method pooling weights thresholds trials learner classWeights c
  boosting voters voting seed unlabelled validation cache onProgress signal`;

type IndexedOptions = CombinerOptions & { validation?: IndexedData };

export interface VoteCombiner extends Required<VoteOptions> {
  kind: "vote";
  voters: Combiner[];
}

/** A fitted combiner: JSON and typed arrays. */
export type Combiner = PoolCombiner | StackCombiner | VoteCombiner;

/**
 * Fits a combiner on all the rows given. To learn how good it is, use `optimizeEnsemble`.
 *
 * @example
 * const combiner = fitCombiner({ members, labels }, { method: "macro-f1", thresholds: true });
 */
export function fitCombiner(given: EnsembleData, settings: CombinerOptions): Combiner {
  checkOptions("fitCombiner", settings, COMBINER_OPTIONS, { folds: "crossFit" });
  const { seed, unlabelled, validation: held, cache, onProgress, signal, ...method } = settings;
  checkMethod(method);
  const data = indexData(given);
  const real = data.labels.length;
  const validation = held && indexData({ ...held, classes: held.classes ?? given.classes });
  const options: IndexedOptions = { ...settings, validation };
  const first = fitOnce(data, options, real);
  if (!unlabelled) return first;
  const { members, features, ...labelling } = unlabelled;
  const { rows, labels } = pseudolabel(applyCombiner(first, unlabelled), labelling);
  if (rows.length === 0) return first;
  const added = pickInput(unlabelled, rows);
  const joined: IndexedData = {
    members: data.members.map((known, member) => known.concat(added.members[member])),
    features: added.features && data.features?.concat(added.features),
    labels: Array.from(data.labels).concat(labels),
    // Pseudolabelled rows are never held out, so their groups are never read.
    groups: data.groups && Array.from(data.groups).concat(rows),
  };
  return fitOnce(joined, options, real);
}

/**
 * The combined probabilities (row, class). Any thresholds are in them: take each row's largest.
 *
 * @example
 * const probabilities = applyCombiner(combiner, { members: [fromNgrams, fromTrees] });
 */
export function applyCombiner(combiner: Combiner, input: EnsembleInput): number[][] {
  if (combiner.kind === "vote") {
    return vote(
      combiner.voters.map((voter) => applyCombiner(voter, input)),
      { weights: combiner.weights, voting: combiner.voting },
    );
  }
  const given = checkInput(input);
  const [members, classes] =
    combiner.kind === "pool"
      ? [combiner.weights.length, combiner.thresholds.length]
      : [combiner.members, combiner.model.classes];
  if (given.members !== members || (given.rows > 0 && given.classes !== classes)) {
    const message = `The combiner was fitted on ${members} members and ${classes} classes, but got ${given.members} and ${given.classes}.`;
    throw new EnsembleError("bad-input", "members", message);
  }
  if (combiner.kind === "pool") return applyPool(combiner, input.members);
  const [needed, got] = [
    combiner.model.columns - members * classes,
    input.features?.[0]?.length ?? 0,
  ];
  if (given.rows > 0 && got !== needed) {
    const message = `The stacker was fitted with ${needed} extra features, but got ${got}.`;
    throw new EnsembleError("bad-input", "features", message);
  }
  return predict(combiner.model, stackRows(input));
}

/** An option of another method would have no effect on this one. */
function checkMethod(options: CombinerMethod): void {
  const caller = `The method "${options.method}"`;
  if (options.method === "mean") checkOptions(caller, options, "method pooling");
  else if (options.method === "log-loss")
    checkOptions(caller, options, "method pooling thresholds");
  else if (options.method === "stack")
    checkOptions(caller, options, "method learner classWeights c boosting");
  else if (options.method === "vote") {
    checkOptions(caller, options, "method voters weights voting");
    options.voters?.forEach(checkMethod);
  } else checkOptions(caller, options, "method weights thresholds pooling trials");
}

function fitOnce(data: IndexedData, options: IndexedOptions, real: number): Combiner {
  const shape = checkInput(data);
  requireChoice("method", options.method, [
    "mean",
    "macro-f1",
    "weighted-f1",
    "log-loss",
    "stack",
    "vote",
  ]);
  if ("pooling" in options && options.pooling) requireChoice("pooling", options.pooling, POOLINGS);
  options.signal?.throwIfAborted();
  switch (options.method) {
    case "mean":
      return evenPool(shape, options.pooling ?? "arithmetic");
    case "macro-f1":
    case "weighted-f1":
      return tunePool(data, shape, options);
    case "log-loss":
      return fitLogLossPool(data, shape, options);
    case "stack":
      return fitStack(data, shape, options, real);
    case "vote": {
      const { voters, seed, validation, cache, signal, onProgress } = options;
      requireOption("voters", "empty", voters.length > 0, "a list of methods");
      return {
        kind: "vote",
        ...toVoteSettings(voters.length, options),
        voters: voters.map((voter) =>
          fitOnce(data, { ...voter, seed, validation, cache, signal, onProgress }, real),
        ),
      };
    }
  }
}
