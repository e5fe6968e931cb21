import { isSlip } from "@chalkmark/answer-values";
import { looksEnglish } from "@chalkmark/text-features";
import { clausesOf } from "./opinion/phrases.ts";
import type { Opinion } from "./opinion/types.ts";
import { hasSigns, spellingOf, termsOf } from "./wording.ts";

const OPENING: RegExp = /^(?:(?:i think(?: that)?|answer is|because|it is|it's|they are) )+(?=\S)/;
/** Spaces beside a sign, but not between two signs: `- -` is not `--`. */
const SPACE_BY_SIGN: RegExp =
  /(?<=[\p{L}\p{N}]) (?![\p{L}\p{N}.])|(?<![\p{L}\p{M}\p{N}]) (?=[\p{L}\p{N}])/gu;
/** Shorter words that differ by a letter are too often different words or names. */
const SHORTEST_SLIP: number = 6;
/** An answer is compared with this many groups at most, so that time grows linearly. */
const MOST_RIVALS: number = 20;

/**
 * Numbers the groups among a question's different answers. A group's answers have the same words in
 * the same order, but for articles, punctuation, an opening such as "I think" and slips of spelling
 * in words that are no names. Where the scheme is a list, its items may come in any order. Answers
 * with operators, brackets or other signs may differ only in their spacing.
 */
export async function groupsOf(
  answers: readonly string[],
  opinions: readonly Opinion[],
  question: string,
): Promise<number[]> {
  const names = new Set(
    [question, ...answers]
      .flatMap((text) => text.match(/(?<=[\p{L},] )\p{Lu}\p{Ll}+|\p{Lu}{3,}/gu) ?? [])
      .map((name) => name.toLowerCase()),
  );
  const asksForName =
    /\b(?:who|whom|whose|where|spell\w*|city|capital|country|town|river|author|king|queen|president|scientist)\b/i.test(
      question,
    );
  const exact = new Map<string, number>();
  const alike = new Map<string, { words: string[]; group: number }[]>();
  let count = 0;
  const groups: number[] = [];
  for (const [row, answer] of answers.entries()) {
    const { ruled, cancelling, reason } = opinions[row];
    const isExact = hasSigns(answer);
    const isList = ruled !== undefined && cancelling !== undefined && !/\d|\bor\b/i.test(answer);
    const said = isList
      ? clausesOf(answer)
          .map(({ words }) => words.join(" "))
          .sort()
          .join(" and ")
      : termsOf(answer)
          .map(({ word }) => word)
          .join(" ");
    const words = said.replace(OPENING, "").split(" ");
    // What a rule tells apart stays apart.
    const verdict = ruled ?? reason ?? "open";
    const key = isExact
      ? `${verdict}: ${spellingOf(answer).replace(SPACE_BY_SIGN, "")}`
      : `${verdict} ${words.join(" ")}`;
    if (isExact && !exact.has(key)) exact.set(key, count++);
    let group = exact.get(key);
    if (group === undefined) {
      const outline = `${verdict} ${words.map((word) => word[0]).join("")}`;
      const rivals = alike.get(outline) ?? [];
      const mayBeName = (word: string): boolean =>
        names.has(word) ||
        (words.length === 1 && ruled === undefined) ||
        (words.length < 3 && asksForName);
      for (const rival of rivals) {
        if (
          group === undefined &&
          (await differBySlips(rival.words, words, mayBeName)) &&
          looksEnglish(answer)
        )
          group = rival.group;
      }
      if (group === undefined && rivals.length < MOST_RIVALS)
        alike.set(outline, [...rivals, { words, group: count }]);
      group ??= count++;
      exact.set(key, group);
    }
    groups.push(group);
  }
  return groups;
}

async function differBySlips(
  first: readonly string[],
  second: readonly string[],
  mayBeName: (word: string) => boolean,
): Promise<boolean> {
  if (first.length !== second.length) return false;
  for (const [at, one] of first.entries()) {
    const other = second[at];
    if (one === other) continue;
    if (
      [one, other].some(
        (word) => mayBeName(word) || !/^[a-z]{3,}$/.test(word) || /teen|ty$|illion/.test(word),
      )
    )
      return false;
    if (first.length >= 3 && (`${one}s` === other || `${other}s` === one)) continue;
    if (Math.min(one.length, other.length) < SHORTEST_SLIP) return false;
    if (!(await isSlip(one, other)) && !(await isSlip(other, one))) return false;
  }
  return true;
}
