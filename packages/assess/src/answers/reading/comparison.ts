import { isCode } from "@chalkmark/answer-values";
import {
  type AnalysedText,
  alignTerms,
  analyseText,
  memoByText,
  type Term,
  type TermLink,
} from "@chalkmark/text-features";
import { memoByInput } from "../../engine/memo.ts";
import type { Answer } from "../types.ts";
import { findSwap } from "./order.ts";

/** An answer set beside one reference answer. */
export interface Match {
  reference: AnalysedText;
  /** One link for each content term of the reference. */
  wanted: TermLink[];
  /** One link for each content term of the answer. */
  offered: TermLink[];
  /** How close the two are, from 0 to 1, with the question's words counting less. */
  closeness: number;
}

/** All that the grader reads from one answer, with no training. */
export interface Comparison {
  question: AnalysedText;
  answer: AnalysedText;
  /** One for each reference answer, the closest first. */
  matches: Match[];
  /** Terms of the closest reference that the answer has the wrong way round. */
  swapped: Term[];
}

const GIVEN_WEIGHT = 0.3;

/** Questions and references recur from row to row. */
export const analyseOnce: (text: string) => AnalysedText = memoByText(analyseText, 5_000);

export const compare: (input: Answer) => Comparison = memoByInput((input: Answer): Comparison => {
  const question = analyseOnce(input.question ?? "");
  const answer = analyseText(input.answer);
  const matches = input.references
    .map((text) => matchOf(analyseOnce(text), answer, question))
    .sort((a, b) => b.closeness - a.closeness || (a.reference.text < b.reference.text ? -1 : 1));
  return { question, answer, matches, swapped: settleSwap(matches[0], answer) };
});

/** "B is smaller than A" agrees with "A is bigger than B": a swap and an antonym cancel out. */
function settleSwap({ reference, wanted, offered }: Match, answer: AnalysedText): Term[] {
  const swapped = findSwap(reference, answer, wanted);
  if (swapped.length === 0) return swapped;
  const [first, second] = swapped;
  const opposite = wanted.find(
    ({ term, opposed, conflict }) =>
      opposed && conflict && term.start > first.start && term.start < second.start,
  );
  if (!opposite) return swapped;
  for (const link of [opposite, ...offered.filter(({ term }) => term === opposite.partner)]) {
    Object.assign(link, { opposed: false, conflict: false, strength: 1 });
  }
  return [];
}

function matchOf(reference: AnalysedText, answer: AnalysedText, question: AnalysedText): Match {
  const wanted = alignTerms(reference, answer, question);
  const offered = alignTerms(answer, reference, question);
  const [recall, precision] = [share(wanted, linkWeight), share(offered, linkWeight)];
  // Covering the reference matters more than adding nothing to it.
  const closeness = recall === 0 ? 0 : (3 * recall * precision) / (recall + 2 * precision);
  return { reference, wanted, offered, closeness };
}

/** Whether a reference is, or quotes, a piece of a program. */
export const hasCode: (reference: AnalysedText) => boolean = memoByInput(({ text }: AnalysedText) =>
  isCode(text),
);

export const isFound = (link: TermLink): boolean => link.strength > 0;

export function isCapitalised({ start }: Term, { text }: AnalysedText): boolean {
  return /\p{Lu}/u.test(text[start]);
}

/** Cuts a list into runs, in which each item `continues` the one before it. */
export function runsOf<Item>(
  items: readonly Item[],
  continues: (previous: Item, item: Item) => boolean,
): Item[][] {
  const runs: Item[][] = [];
  items.forEach((item, at) => {
    if (at > 0 && continues(items[at - 1], item)) runs[runs.length - 1].push(item);
    else runs.push([item]);
  });
  return runs;
}

/** A text's clauses, cut again at each "and". */
export function partsOf({ terms }: AnalysedText): Term[][] {
  return runsOf(terms, (previous, term) => term.clause === previous.clause && term.word !== "and");
}

/** Repeating a word of the question shows little. */
export const linkWeight = (link: TermLink): number => (link.given ? GIVEN_WEIGHT : 1);

const evenly = (): number => 1;

/** The weighted share of terms that have a partner; `empty` where no term has weight. */
export function share(
  links: readonly TermLink[],
  weight: (link: TermLink) => number = evenly,
  empty = 0,
): number {
  let found = 0;
  let total = 0;
  for (const link of links) {
    const each = weight(link);
    found += each * link.strength;
    total += each;
  }
  return total === 0 ? empty : found / total;
}

/** The links that the question does not give away, or all where it gives every one. */
export function novelLinks(links: readonly TermLink[]): readonly TermLink[] {
  const novel = links.filter((link) => !link.given);
  return novel.length > 0 ? novel : links;
}
