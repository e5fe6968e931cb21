import { type DenseMatrix, mean } from "@chalkmark/internal";
import { type AnalysedText, overlap, type Term, type TermLink } from "@chalkmark/text-features";
import { memoByInput } from "../../engine/memo.ts";
import type { Answer } from "../types.ts";
import { type Comparison, compare, type Match, novelLinks, share } from "./comparison.ts";

const evenly = (): number => 1;
const byLength = ({ term }: TermLink): number => Math.min(term.word.length, 10);
const unmatched = (link: TermLink): boolean => link.strength === 0;
const keys = (terms: readonly Term[]): string[] => terms.map((term) => term.key);

function count(links: readonly TermLink[], test: (link: TermLink) => boolean): number {
  let found = 0;
  for (const link of links) if (test(link)) found++;
  return found;
}

/** How much of the reference the answer has, and how much else. */
function coverage({ wanted, offered, closeness }: Match): number[] {
  const [novel, added] = [novelLinks(wanted), novelLinks(offered)];
  const clauses: TermLink[][] = [];
  for (const [at, link] of novel.entries()) {
    if (at > 0 && link.term.clause === novel[at - 1].term.clause)
      clauses[clauses.length - 1].push(link);
    else clauses.push([link]);
  }
  const byClause = clauses.map((links) => share(links, evenly));
  if (byClause.length === 0) byClause.push(0);
  return [
    closeness,
    share(wanted, evenly),
    share(novel, evenly),
    share(novel, byLength),
    share(wanted, (link) => Number(link.given), 1),
    share(offered, evenly),
    share(added, evenly),
    share(added, byLength),
    Math.log1p(count(novel, unmatched)),
    Math.log1p(count(wanted, unmatched)),
    Math.log1p(count(wanted, (link) => !link.given && link.strength > 0)),
    Math.log1p(count(wanted, (link) => link.strength > 0)),
    Number(novel.every(unmatched)),
    Math.log1p(count(offered, (link) => !link.given && unmatched(link))),
    Math.log1p(count(offered, (link) => link.given && unmatched(link))),
    Math.log1p(count(wanted, (link) => link.strength > 0 && link.strength < 1)),
    novel.at(0)?.strength ?? 0,
    novel.at(-1)?.strength ?? 0,
    byClause[0],
    Math.max(...byClause),
    Math.min(...byClause),
    mean(byClause.map((part) => Number(part > 0))),
  ];
}

/** Signs that the answer says something else: negation, antonyms, other numbers and symbols. */
function conflicts(
  { reference, wanted, offered }: Match,
  { answer, swapped }: Comparison,
): number[] {
  const exact = (kind: Term["kind"]): number[] => {
    const lost = count(wanted, (link) => link.term.kind === kind && unmatched(link));
    const stray = count(offered, (link) => link.term.kind === kind && unmatched(link));
    return [Math.min(lost, 3), Math.min(stray, 3), Number(lost > 0 && stray > 0)];
  };
  return [
    Math.min(
      2,
      count(wanted, (link) => link.conflict && link.opposed),
    ),
    Math.min(
      2,
      count(wanted, (link) => link.conflict && !link.opposed),
    ),
    Number(wanted.some((link) => link.opposed && !link.conflict)),
    Number(wanted.some((link) => link.term.negation > 0 && (link.partner?.negation ?? 0) > 0)),
    share(wanted, (link) => Number(link.term.negation > 0), 1),
    Number(offered.some((link) => link.term.negation > 0 && link.partner?.negation === 0)),
    Number(answer.negators > 0 && reference.negators === 0),
    Number(answer.negators === 0 && reference.negators > 0),
    Number(answer.negators > 0 && reference.negators > 0),
    Number(swapped.length > 0),
  ].concat(exact("number"), exact("symbol"));
}

function trigramsOf(terms: readonly Term[]): Set<number> {
  const found = new Set<number>();
  for (const { word } of terms) {
    let code = 0;
    for (let at = 0; at <= word.length; at++) {
      code = ((code << 10) | (at < word.length ? word.charCodeAt(at) & 1023 : 0)) & 0x3fffffff;
      if (at > 0) found.add(code);
    }
  }
  return found;
}

const trigrams: (reading: AnalysedText) => Set<number> = memoByInput((reading: AnalysedText) =>
  trigramsOf(reading.content),
);

/** The share of `some` that is `within`, and that share apart from the `given`, where any is left. */
function sharesOf(some: Set<number>, within: Set<number>, given: Set<number>): [number, number] {
  let found = 0;
  let novel = 0;
  let novelFound = 0;
  for (const item of some) {
    const has = Number(within.has(item));
    found += has;
    if (given.has(item)) continue;
    novel++;
    novelFound += has;
  }
  const all = found / Math.max(1, some.size);
  return [all, novel === 0 ? all : novelFound / novel];
}

/** Likeness in letters and in word order. */
function surface(
  { reference, wanted }: Match,
  { answer, question }: Comparison,
  ours: Set<number>,
): number[] {
  const [theirs, given] = [trigrams(reference), trigrams(question)];
  const [recall, novelRecall] = sharesOf(theirs, ours, given);
  const [precision, novelPrecision] = sharesOf(ours, theirs, given);
  const words = overlap(keys(answer.terms), keys(reference.terms));
  const places: number[] = [];
  for (const { partner } of wanted) if (partner) places.push(partner.start);
  const backwards = places.filter((place, at) => place < places[at - 1]).length;
  return [
    recall,
    precision,
    novelRecall,
    novelPrecision,
    words.f1,
    Math.sqrt(words.lesk),
    words.count / Math.max(1, reference.terms.length),
    backwards / Math.max(1, places.length - 1),
  ];
}

/** The answer by itself, and beside the question. */
function setting(
  { reference, wanted, offered }: Match,
  { answer, question }: Comparison,
  ours: Set<number>,
): number[] {
  const novel = count(offered, (link) => !link.given);
  const [length, wantedLength] = [answer.content.length, reference.content.length].map(Math.log1p);
  const asked = trigrams(question);
  let shared = 0;
  for (const trigram of ours) if (asked.has(trigram)) shared++;
  return [
    length,
    Math.log1p(novel),
    Math.log1p(answer.terms.length),
    wantedLength,
    Math.log1p(novelLinks(wanted).length),
    length - wantedLength,
    novel / Math.max(1, offered.length),
    Number(offered.every((link) => !link.given && unmatched(link))),
    shared / Math.max(1, ours.size),
    shared / Math.max(1, asked.size),
    Number(answer.byKey.has("i")),
    Number(answer.byKey.has("because")),
  ];
}

/** What the other reference answers add. With one reference these repeat its own figures. */
function alternatives({ matches }: Comparison): number[] {
  const recalls = matches.map(({ wanted }) => share(novelLinks(wanted), evenly));
  const { offered } = matches[0];
  const anywhere = offered.map((_, at) =>
    Math.max(...matches.map((match) => match.offered[at].strength)),
  );
  const agreeing = matches.filter(({ wanted }) => !wanted.some((link) => link.conflict));
  return [
    Math.max(...recalls),
    mean(recalls),
    Math.max(...matches.map(({ wanted }) => share(wanted, evenly))),
    mean(matches.map((match) => match.closeness)),
    offered.length === 0 ? 0 : mean(anywhere),
    agreeing[0]?.closeness ?? 0,
    agreeing.length / matches.length,
  ];
}

/** Measures of an answer against its references and question that name no word, so they suit any subject. */
export const measures: (input: Answer) => Float32Array = memoByInput((input: Answer) => {
  const comparison = compare(input);
  const [closest] = comparison.matches;
  const ours = trigramsOf(comparison.answer.content);
  return new Float32Array(
    coverage(closest).concat(
      conflicts(closest, comparison),
      surface(closest, comparison, ours),
      setting(closest, comparison, ours),
      alternatives(comparison),
    ),
  );
});

export function stackRows(rows: readonly ArrayLike<number>[]): DenseMatrix {
  const columns = rows[0]?.length ?? 0;
  const values = new Float32Array(rows.length * columns);
  for (const [row, each] of rows.entries()) values.set(each, row * columns);
  return { rows: rows.length, columns, values };
}
