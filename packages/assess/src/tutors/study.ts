import { pick } from "@chalkmark/internal";
import { announceCost } from "../engine/cost.ts";
import { isWanted, type Part, stillToRun, UnfinishedError } from "../engine/cross-validate.ts";
import { AssessError, checkOptions } from "../engine/errors.ts";
import type { Context, MemberSpec, Probabilities } from "../engine/member.ts";
import { FOLDS, type HeldOut } from "../engine/trial.ts";
import { createStackCache } from "../node/stack-cache.ts";
import type { Recipe } from "./head.ts";
import { type Importance, meanImportance } from "./importance.ts";
import { toInputs } from "./input.ts";
import { dimensionRows, foldsOf, identityRows, type TutorRows } from "./rows.ts";
import { planOf, TRAIN_OPTIONS } from "./train.ts";
import { crossFitHeads, finalHead, runTutorTrials } from "./trials.ts";
import type { AssessedResponse, AttributedResponse, TrainTutorOptions, Variant } from "./types.ts";

/** One of the paper's boosters takes about 9 s on four fifths of 2,476 rows. */
const META_SECONDS_PER_ROW = 0.0037;
const STUDY_OPTIONS = `only variant estimateOnly metaModels ${TRAIN_OPTIONS}` as const;

export interface StudyOptions extends TrainTutorOptions {
  /** Run only these members and folds, into `folder`. Throws `UnfinishedError` until all have run. */
  only?: Part;
  variant?: Variant;
  /** Only estimates, and so throws for a member that would not fit in memory. Trains nothing. */
  estimateOnly?: boolean;
  /** How many meta-models the caller will fit, for the estimate. Default: those of the preset. */
  metaModels?: number;
}

/** A way to combine the members of a study. By default, the preset's own. */
export interface System {
  recipe?: Recipe;
  /** Names of the members to use. */
  members?: readonly string[];
  /** The first paper's protocol, which flatters: choose epochs, weights and rounds on the scored rows. */
  onScoredRows?: boolean;
}

export interface Outcome extends HeldOut {
  /** Each row's conversation, which intervals should resample whole. */
  groups: string[];
  /** The probabilities before the one-tutor-per-dialogue constraint. */
  unconstrained: number[][];
  /** Largest first. Empty unless the combiner is a stack. */
  importance: Importance[];
}

/** Members' out-of-fold probabilities, which any number of systems can be tried on cheaply. */
export interface Study {
  readonly members: readonly { name: string; kind: string; settings: unknown }[];
  readonly recipe: Recipe;
  /** The dimensions, or `identity`. */
  readonly targets: readonly string[];
  /** Predicts each fold with a combiner that was fitted on the others. */
  evaluate(target: string, system?: System): Outcome;
  /** The preset's labels for the unlabelled responses, from the mean of the folds' members. */
  labelUnlabelled(target: string): string[];
}

/**
 * Cross-validates a preset's members on dimensions of tutors' responses, for experiments.
 *
 * @example
 * const study = await studyAssessor(responses, { seed: 1, folder: "work" });
 * const { gold, predicted } = study.evaluate("actionability", { members: ["n-grams"] });
 */
export async function studyAssessor(
  responses: readonly AssessedResponse[],
  options: StudyOptions & { dimensions?: readonly string[] } = {},
): Promise<Study> {
  checkOptions("studyAssessor", options, `dimensions ${STUDY_OPTIONS}` as const);
  return study(dimensionRows(responses, options.dimensions), options);
}

/**
 * Cross-validates a preset's members on who wrote each response, for experiments.
 *
 * @example
 * const study = await studyIdentifier(responses, { unlabelled });
 * study.evaluate("identity", { recipe: { combiner: { method: "stack" }, pseudolabels: true } });
 */
export async function studyIdentifier(
  responses: readonly AttributedResponse[],
  options: StudyOptions = {},
): Promise<Study> {
  checkOptions("studyIdentifier", options, STUDY_OPTIONS);
  return study(identityRows(responses), options);
}

async function study(given: TutorRows, options: StudyOptions): Promise<Study> {
  checkOptions("only", options.only, "members folds");
  checkOptions(
    "variant",
    options.variant,
    "context instruction mask pooling head learningRate headLearningRate",
  );
  const { unlabelled: extra = [], seed = 0, folds = FOLDS, only } = options;
  const context: Context = { ...options, seed };
  const plan = await planOf(given, options);
  const names = plan.members.map(({ name }) => name);
  const indexIn = (list: readonly string[], what: string, name: string): number => {
    if (list.includes(name)) return list.indexOf(name);
    throw new AssessError("bad-option", `There is no ${what} "${name}". Use ${list.join(", ")}.`);
  };
  for (const name of only?.members ?? []) indexIn(names, "member", name);
  const job = { ...plan, folds: foldsOf(plan.training, folds, seed), only, watch: true };
  const missing = await stillToRun({ ...job, extra: toInputs(extra) }, context);
  const due = missing.filter(({ member, fold }) => isWanted(only, member, fold));
  const passesOf = ({ name }: MemberSpec): number =>
    due.filter(({ member }) => member === name).length * (1 - 1 / folds);
  const { metaModels = metaModelsOf(plan.recipe, folds) } = options;
  const whole = only?.members === undefined && only?.folds === undefined;
  const metaSeconds = whole ? metaModels * plan.origins.length * META_SECONDS_PER_ROW : 0;
  const members = plan.members.filter((spec) => passesOf(spec) > 0);
  await announceCost({ ...plan, members }, passesOf, context, metaSeconds);
  if (options.estimateOnly && missing.length > 0) throw new UnfinishedError(missing);
  const trials = await runTutorTrials(job, extra, context);
  const targets = trials.map(({ name }) => name);
  const cache = createStackCache(options.folder);
  // A head hands its combiner's settings on whole.
  const withCache = (recipe: Recipe): Recipe => ({
    ...recipe,
    combiner: Object.assign({ cache }, recipe.combiner),
  });
  return {
    members: plan.members.map(({ name, kind, settings }) => ({ name, kind, settings })),
    recipe: plan.recipe,
    targets,
    evaluate(target: string, system: System = {}): Outcome {
      checkOptions("evaluate", system, "recipe members onScoredRows");
      const { recipe = plan.recipe, members = names, onScoredRows } = system;
      const all = trials[indexIn(targets, "target", target)];
      const used = members.map((name) => indexIn(names, "member", name));
      const narrow = (byMember: Probabilities[]): Probabilities[] => pick(byMember, used);
      const heard = onScoredRows ? all.hindsight : all.members;
      const trial = { ...all, members: narrow(heard), extra: all.extra.map(narrow) };
      const { heldOut, heads } = crossFitHeads(trial, withCache(recipe), {
        ...context,
        onScoredRows,
      });
      return { ...heldOut, importance: meanImportance(heads, members) };
    },
    labelUnlabelled(target: string): string[] {
      const trial = trials[indexIn(targets, "target", target)];
      return pick(trial.labels, finalHead(trial, withCache(plan.recipe), context).guesses.classes);
    },
  };
}

/** A vote fits each voter for every fold and once more on all the rows, and again with pseudolabels. */
function metaModelsOf({ combiner, pseudolabels }: Recipe, folds: number): number {
  const voters = combiner.method === "vote" ? combiner.voters.length : 0;
  return voters * (folds + 1) * (pseudolabels ? 2 : 1);
}
