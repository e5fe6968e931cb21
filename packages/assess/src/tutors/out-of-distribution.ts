import type { Fold } from "@chalkmark/cv-splits";
import { pick } from "@chalkmark/internal";
import type { FittedMember, MemberSpec } from "../engine/member.ts";
import { VIEWS } from "./features/views.ts";
import type { TutorInput } from "./input.ts";
import {
  type ClassModels,
  type LanguageModelSettings,
  ngramsOf,
  sizesOf,
} from "./members/language-model.ts";

/*
 * Texts that are unlike an identifier's training replies, told mainly by their share of pairs of
 * words that no tutor wrote. The pairs are those of its language models.
 */

/** Tutors speak to someone, and few other texts do. */
const EXCLAIMS: RegExp = /[?!]/;
const ADDRESSES: RegExp = /\b(?:you|your|we|our|us|let['’]?s|please)\b/i;
/** The share of the known tutors' own new replies that are called unknown. */
const REJECTED = 0.028;
/** Tutors who follow templates would else set a limit that their least new word passes. */
const LEAST_LIMIT = 1.1;

/** The novelty that all but a few held-out replies stay within. */
export function fitNoveltyLimit(
  members: readonly MemberSpec[],
  inputs: readonly TutorInput[],
  folds: readonly Fold[],
): number | undefined {
  const settings = skeletonModelOf(members)?.settings as LanguageModelSettings | undefined;
  if (!settings) return undefined;
  const ngrams = inputs.map((input) => ngramsOf(input, settings).flat());
  const scores = folds.flatMap(({ train, test }) => {
    const seen = new Set(pick(ngrams, train).flat());
    return pick(inputs, test).map((input) => novelty(input, settings, seen));
  });
  return Math.max(LEAST_LIMIT, scores.sort((a, b) => b - a)[Math.floor(REJECTED * scores.length)]);
}

export function outOfDistributionTest(
  members: readonly FittedMember[],
  noveltyLimit?: number,
): (input: TutorInput) => boolean {
  const isEmpty = ({ response }: TutorInput): boolean => !/[\p{L}\p{N}]/u.test(response);
  const member = skeletonModelOf(members);
  if (!member) return isEmpty;
  const [models] = member.state as ClassModels[];
  const seen = new Set(models.ngrams.hashes);
  const limit = noveltyLimit ?? usualLimit(models);
  const settings = member.settings as LanguageModelSettings;
  return (input: TutorInput): boolean => isEmpty(input) || novelty(input, settings, seen) > limit;
}

/** For a version 1 file, which holds none: a line through the limits of parts of MRBench's dev set. */
function usualLimit(models: ClassModels): number {
  const { tokens, pairs } = sizesOf(models);
  return 0.94 + pairs / tokens;
}

function skeletonModelOf<Spec extends MemberSpec>(members: readonly Spec[]): Spec | undefined {
  return members.find(({ kind, settings }) => {
    const { view, order } = (settings ?? {}) as LanguageModelSettings;
    return kind === "language-model" && view === "skeleton" && order === 3;
  });
}

/** The weights are a logistic regression's: MRBench's dev set against SemEval's training answers. */
function novelty(
  input: TutorInput,
  settings: LanguageModelSettings,
  seen: ReadonlySet<number>,
): number {
  const words = VIEWS.skeleton(input);
  const ngrams = ngramsOf(input, settings);
  const isWord = (at: number): boolean => at < 0 || /^\p{L}/u.test(words[at] ?? "");
  const unseen = (some: readonly number[][], order: number): number =>
    some.filter((hashes) => !seen.has(hashes[order - 1])).length;
  // Anyone can repeat the dialogue's words.
  const own = ngrams.filter((_, at) => words[at]?.toLowerCase() !== "<topic>");
  const phrases = ngrams.filter((_, at) => at > 0 && [at, at - 1, at - 2].every(isWord));
  const isFlat = !EXCLAIMS.test(input.response);
  return (
    (0.75 * (unseen(own, 2) + 0.3)) / (own.length + 2) +
    (0.37 * (unseen(phrases, 3) + 0.5)) / (phrases.length + 1) +
    0.1 * unseen(ngrams.slice(1, 2), 3) +
    0.22 * Number(isFlat) +
    0.26 * Number(isFlat && !ADDRESSES.test(input.response)) +
    0.17 * Number(!/\d/.test(input.response)) +
    0.4 / Math.sqrt(ngrams.length) +
    0.14 * (own.length / ngrams.length)
  );
}
