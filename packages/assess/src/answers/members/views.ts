import {
  type CountOptions,
  countNgrams,
  type NgramCounts,
  type Term,
  type TermLink,
} from "@chalkmark/text-features";
import { memoByInput } from "../../engine/memo.ts";
import { compare } from "../reading/comparison.ts";
import type { AnswerInput } from "../types.ts";

/** Ways to write an answer out for counting n-grams. */
export type View = "stems" | "letters" | "differences" | "pattern";

/** Spells a term so that it stays one word: "1.5" and "+" would be split or dropped. */
function token({ key, kind }: Term): string {
  return kind === "word" ? key : key.replace(/\W/g, (sign) => `_${sign.charCodeAt(0)}_`);
}

const TEXTS: Readonly<Record<View, (input: AnswerInput) => string>> = {
  stems: memoByInput((input: AnswerInput) => compare(input).answer.terms.map(token).join(" ")),
  letters: memoByInput(
    (input: AnswerInput) => ` ${compare(input).answer.text.replace(/\.$/, "")} `,
  ),
  /** The reference's terms that were found and lost, and the answer's that were added. */
  differences: memoByInput((input: AnswerInput) => {
    const [{ wanted, offered }] = compare(input).matches;
    const added = offered.filter((link) => link.strength === 0);
    return [
      ...wanted.map((link) => (link.strength > 0 ? "found_" : "lost_") + token(link.term)),
      ...added.map((link) => `added_${token(link.term)}`),
    ].join(" ");
  }),
  /** The answer's small words, with each content term replaced by how it matched. */
  pattern: memoByInput((input: AnswerInput) => {
    const { answer, matches } = compare(input);
    const role = ({ conflict, strength, given }: TermLink): string =>
      (conflict ? "_conflict" : strength > 0 ? "_found" : "_added") + (given ? "_given" : "");
    const roles = new Map(matches[0].offered.map((link) => [link.term, role(link)]));
    return answer.terms.map((term) => roles.get(term) ?? token(term)).join(" ");
  }),
};

const NGRAMS: Readonly<Record<View, CountOptions>> = {
  stems: { sizes: [1, 2], boundaries: true },
  letters: { unit: "character", sizes: [3, 4] },
  differences: {},
  pattern: { sizes: [1, 3], boundaries: true },
};

/** With `perQuestion`, an n-gram is another feature for each question. */
export function countView(
  inputs: readonly AnswerInput[],
  view: View,
  perQuestion = false,
): NgramCounts {
  const scopes = perQuestion ? inputs.map((input) => input.questionKey) : undefined;
  return countNgrams(
    inputs.map((input) => TEXTS[view](input)),
    { ...NGRAMS[view], scopes },
  );
}
