import type { Combiner } from "@chalkmark/ensemble-optimize";
import { indicesByKey, mean, pick } from "@chalkmark/internal";
import { announceCost } from "../engine/cost.ts";
import type { Part } from "../engine/cross-validate.ts";
import { AssessError } from "../engine/errors.ts";
import type { Context, Probabilities } from "../engine/member.ts";
import { withKinds } from "../engine/members.ts";
import { FOLDS, type HeldOut } from "../engine/trial.ts";
import type { Head, Recipe } from "./head.ts";
import { KINDS } from "./members/kinds.ts";
import { dimensionRows, foldsOf, identityRows, type TutorRows } from "./rows.ts";
import { stackFeatureNames } from "./stack-features.ts";
import { presetOf } from "./train.ts";
import { crossFitHeads, finalHead, runTutorTrials } from "./trials.ts";
import type { AssessedResponse, AttributedResponse, TrainTutorOptions, Variant } from "./types.ts";

export interface StudyOptions extends TrainTutorOptions {
  /** Run only these members and folds, into `folder`. Throws `UnfinishedError` until all have run. */
  only?: Part;
  variant?: Variant;
}

/** A way to combine the members of a study. By default, the preset's own. */
export interface System {
  recipe?: Recipe;
  /** Names of the members to use. */
  members?: readonly string[];
  /** The first paper's protocol, which flatters: choose weights and rounds on the scored rows. */
  onScoredRows?: boolean;
}

/** A stack's gain from one column: a member's probability of a label, or a text feature. */
export interface Importance {
  feature: string;
  member?: string;
  label?: string;
  share: number;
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
  return study(identityRows(responses), options);
}

async function study(rows: TutorRows, options: StudyOptions): Promise<Study> {
  const { unlabelled: extra = [], seed = 0, folds = FOLDS, only } = options;
  const context: Context = { ...options, seed };
  const preset = await presetOf(rows.family, options);
  const names = preset.members.map(({ name }) => name);
  const indexIn = (list: readonly string[], what: string, name: string): number => {
    if (list.includes(name)) return list.indexOf(name);
    throw new AssessError("bad-option", `There is no ${what} "${name}". Use ${list.join(", ")}.`);
  };
  const chosen = (only?.members ?? names).map((name) => indexIn(names, "member", name));
  const passes = (only?.folds?.length ?? folds) * (1 - 1 / folds);
  const course = { ...rows, kinds: withKinds(KINDS, options.kinds), members: preset.members };
  await announceCost({ ...course, members: pick(preset.members, chosen) }, passes, context);
  const job = { ...course, folds: foldsOf(rows.training, folds, seed), only };
  const trials = await runTutorTrials(rows, job, extra, context);
  const targets = trials.map(({ name }) => name);
  return {
    members: preset.members.map(({ name, kind, settings }) => ({ name, kind, settings })),
    recipe: preset.recipe,
    targets,
    evaluate(
      target: string,
      { recipe = preset.recipe, members = names, onScoredRows }: System = {},
    ): Outcome {
      const all = trials[indexIn(targets, "target", target)];
      const used = members.map((name) => indexIn(names, "member", name));
      const narrow = (byMember: Probabilities[]): Probabilities[] => pick(byMember, used);
      const trial = { ...all, members: narrow(all.members), extra: all.extra.map(narrow) };
      const { heldOut, heads } = crossFitHeads(trial, recipe, { ...context, onScoredRows });
      return { ...heldOut, importance: meanImportance(heads, members) };
    },
    labelUnlabelled(target: string): string[] {
      const trial = trials[indexIn(targets, "target", target)];
      return pick(trial.labels, finalHead(trial, preset.recipe, context).guesses.classes);
    },
  };
}

function meanImportance(heads: readonly Head[], members: readonly string[]): Importance[] {
  const all = heads.flatMap((head) => importanceOf(head.combiner, head, members));
  return [...indicesByKey(all.map(({ feature }) => feature)).values()]
    .map((found) => {
      // A fold whose commonest n-grams lack this one gave it no gain.
      const share = (mean(found.map((at) => all[at].share)) * found.length) / heads.length;
      return { ...all[found[0]], share };
    })
    .sort((a, b) => b.share - a.share);
}

function importanceOf(combiner: Combiner, head: Head, members: readonly string[]): Importance[] {
  if (combiner.kind !== "stack") return [];
  const { importance } = combiner;
  const fromMembers = members.flatMap((member, at) =>
    head.labels.map((label, column) => ({
      feature: `${member}: ${label}`,
      member,
      label,
      share: importance.members[at][column],
    })),
  );
  const features = stackFeatureNames(head.vectorisers ?? []);
  return [
    ...fromMembers,
    ...features.map((feature, at) => ({ feature, share: importance.features[at] })),
  ];
}
