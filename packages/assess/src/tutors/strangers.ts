import type { Fold } from "@chalkmark/cv-splits";
import { pick, sum } from "@chalkmark/internal";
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

/** Tutors speak to someone. Nine in ten of MRBench's replies show it so, and few other texts do. */
const ADDRESSES: RegExp = /[?!]|\b(?:you|your|we|our|us|let['’]?s|please)\b/i;
/** Chosen on MRBench's dev set, held out by dialogue, against SemEval's training answers. */
const WEIGHTS = { unaddressed: 0.35, opening: 0.2 } as const;
/** The share of the known tutors' own new replies that are called unknown. */
const REJECTED = 0.02;

/** The strangeness that all but a few held-out replies stay within. */
export function fitStrangeLimit(
  members: readonly MemberSpec[],
  inputs: readonly TutorInput[],
  folds: readonly Fold[],
): number | undefined {
  const settings = phrasingOf(members)?.settings as LanguageModelSettings | undefined;
  if (!settings) return undefined;
  const ngrams = inputs.map((input) => ngramsOf(input, settings).flat());
  const scores = folds.flatMap(({ train, test }) => {
    const seen = new Set(pick(ngrams, train).flat());
    return pick(inputs, test).map((input) => strangeness(input, settings, seen));
  });
  return scores.sort((a, b) => b - a)[Math.floor(REJECTED * scores.length)];
}

export function strangerTest(
  members: readonly FittedMember[],
  strangeAbove?: number,
): (input: TutorInput) => boolean {
  const isEmpty = ({ response }: TutorInput): boolean => !/[\p{L}\p{N}]/u.test(response);
  const member = phrasingOf(members);
  if (!member) return isEmpty;
  const [models] = member.state as ClassModels[];
  const seen = new Set(models.ngrams.hashes);
  const limit = strangeAbove ?? usualLimit(models);
  const settings = member.settings as LanguageModelSettings;
  return (input: TutorInput): boolean =>
    isEmpty(input) || strangeness(input, settings, seen) > limit;
}

/** For a version 1 file, which holds none: a line through the limits of parts of MRBench's dev set. */
function usualLimit(models: ClassModels): number {
  const { tokens, pairs } = sizesOf(models);
  return 0.17 + (1.5 * pairs) / tokens;
}

function phrasingOf<Spec extends MemberSpec>(members: readonly Spec[]): Spec | undefined {
  return members.find(({ kind, settings }) => {
    const { view, order } = (settings ?? {}) as LanguageModelSettings;
    return kind === "language-model" && view === "skeleton" && order === 3;
  });
}

function strangeness(
  input: TutorInput,
  settings: LanguageModelSettings,
  seen: ReadonlySet<number>,
): number {
  const words = VIEWS.skeleton(input);
  const ngrams = ngramsOf(input, settings);
  // Anyone can repeat the dialogue's words.
  const own = ngrams.filter((_, at) => words[at]?.toLowerCase() !== "<topic>");
  const unseen = sum(own.map(([, pair]) => Number(!seen.has(pair))));
  return (
    (unseen + 0.3) / (own.length + 2) +
    WEIGHTS.unaddressed * Number(!ADDRESSES.test(input.response)) +
    WEIGHTS.opening * Number(!seen.has(ngrams[1]?.[2]))
  );
}
