import { type DenseMatrix, mean } from "@chalkmark/internal";
import { type AnalysedText, overlap, type Term, type TermLink } from "@chalkmark/text-features";
import { memoByInput } from "../../engine/memo.ts";
import type { Answer } from "../types.ts";
import {
  type Comparison,
  compare,
  isFound,
  type Match,
  novelLinks,
  runsOf,
  share,
} from "./comparison.ts";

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
  const clauses = runsOf(novel, (previous, link) => link.term.clause === previous.term.clause);
  const byClause = clauses.map((links) => share(links));
  if (byClause.length === 0) byClause.push(0);
  return [
    closeness,
    share(wanted),
    share(novel),
    share(novel, byLength),
    share(wanted, (link) => Number(link.given), 1),
    share(offered),
    share(added),
    share(added, byLength),
    Math.log1p(count(novel, unmatched)),
    Math.log1p(count(wanted, unmatched)),
    Math.log1p(count(wanted, (link) => !link.given && link.strength > 0)),
    Math.log1p(count(wanted, isFound)),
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

/** How many letter trigrams each text has, and how many of them the others have too. */
interface TrigramCounts {
  answer: number;
  reference: number;
  question: number;
  /** The reference's that the question lacks. */
  novel: number;
  /** The answer's that are in the reference, among its novel ones, and in the question. */
  found: number;
  novelFound: number;
  given: number;
}

function countTrigrams({ answer, question, matches }: Comparison): TrigramCounts {
  const [ours, theirs, asked] = [
    trigramsOf(answer.content),
    trigrams(matches[0].reference),
    trigrams(question),
  ];
  const counts = {
    answer: ours.size,
    reference: theirs.size,
    question: asked.size,
    novel: 0,
    found: 0,
    novelFound: 0,
    given: 0,
  };
  for (const trigram of theirs) if (!asked.has(trigram)) counts.novel++;
  for (const trigram of ours) {
    const isGiven = asked.has(trigram);
    if (isGiven) counts.given++;
    if (!theirs.has(trigram)) continue;
    counts.found++;
    if (!isGiven) counts.novelFound++;
  }
  return counts;
}

/** Likeness in letters and in word order. */
function surface(
  { reference, wanted }: Match,
  answer: AnalysedText,
  letters: TrigramCounts,
): number[] {
  const recall = letters.found / Math.max(1, letters.reference);
  const precision = letters.found / Math.max(1, letters.answer);
  const added = letters.answer - letters.given;
  const words = overlap(keys(answer.terms), keys(reference.terms));
  const places: number[] = [];
  for (const { partner } of wanted) if (partner) places.push(partner.start);
  const backwards = places.filter((place, at) => place < places[at - 1]).length;
  return [
    recall,
    precision,
    letters.novel === 0 ? recall : letters.novelFound / letters.novel,
    added === 0 ? precision : letters.novelFound / added,
    words.f1,
    Math.sqrt(words.lesk),
    words.count / Math.max(1, reference.terms.length),
    backwards / Math.max(1, places.length - 1),
  ];
}

/** The answer by itself, and beside the question. */
function setting(
  { reference, wanted, offered }: Match,
  answer: AnalysedText,
  letters: TrigramCounts,
): number[] {
  const novel = count(offered, (link) => !link.given);
  const [length, wantedLength] = [answer.content.length, reference.content.length].map(Math.log1p);
  return [
    length,
    Math.log1p(novel),
    Math.log1p(answer.terms.length),
    wantedLength,
    Math.log1p(novelLinks(wanted).length),
    length - wantedLength,
    novel / Math.max(1, offered.length),
    Number(offered.every((link) => !link.given && unmatched(link))),
    letters.given / Math.max(1, letters.answer),
    letters.given / Math.max(1, letters.question),
    Number(answer.byKey.has("i")),
    Number(answer.byKey.has("because")),
  ];
}

/** What the other reference answers add. With one reference these repeat its own figures. */
function alternatives({ matches }: Comparison): number[] {
  const recalls = matches.map(({ wanted }) => share(novelLinks(wanted)));
  const { offered } = matches[0];
  const anywhere = offered.map((_, at) =>
    Math.max(...matches.map((match) => match.offered[at].strength)),
  );
  const agreeing = matches.filter(({ wanted }) => !wanted.some((link) => link.conflict));
  return [
    Math.max(...recalls),
    mean(recalls),
    Math.max(...matches.map(({ wanted }) => share(wanted))),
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
  const letters = countTrigrams(comparison);
  return new Float32Array(
    coverage(closest).concat(
      conflicts(closest, comparison),
      surface(closest, comparison.answer, letters),
      setting(closest, comparison.answer, letters),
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
