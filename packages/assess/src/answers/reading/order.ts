import { stem } from "@chalkmark/text-features";
import type { Reading, Term } from "./terms.ts";

/** Links that read the same both ways: "A and B" is "B and A". */
const SYMMETRIC: ReadonlySet<string> = new Set(
  `and or with as same equal equals similar different connected separated attached joined touches
  next near opposite parallel married met attracts repels plus times + * =`
    .split(/\s+/)
    .map(stem),
);
const DIRECTED: ReadonlySet<string> = new Set(["than", "to", "into", "before", "after", "by"]);

/**
 * Two terms of the reference that the answer has on the wrong sides of the words between them,
 * as "the Sun orbits the Earth" has for "the Earth orbits the Sun".
 */
export function findSwap(reference: Reading, answer: Reading): Term[] {
  const [wanted, got] = [reference.terms, answer.terms];
  for (let start = 1; start < wanted.length - 1; start++) {
    if (!answer.byKey.has(wanted[start].key)) continue;
    for (let other = 1; other < got.length - 1; other++) {
      if (wanted[start].word !== got[other].word || wanted[start - 1].key === got[other - 1].key)
        continue;
      let length = 1;
      while (
        start + length < wanted.length &&
        wanted[start + length].key === got[other + length]?.key
      )
        length++;
      if (!isDirected(wanted.slice(start, start + length))) continue;
      const [before, after] = sides(wanted, start, length);
      const [gotBefore, gotAfter] = sides(got, other, length);
      const first = before.findLast(
        (term) => has(gotAfter, term) && !has(gotBefore, term) && !has(after, term),
      );
      const second = after.find(
        (term) => has(gotBefore, term) && !has(gotAfter, term) && !has(before, term),
      );
      const passive = [...after, ...gotAfter].some((term) => term.word === "by");
      if (first && second && !passive && !isList(first, wanted, second)) return [first, second];
    }
  }
  return [];
}

function isDirected(link: readonly Term[]): boolean {
  if (link.some((term) => SYMMETRIC.has(term.key))) return false;
  return link.some((term) => term.kind !== "filler" || DIRECTED.has(term.word));
}

/** The three terms on each side of a link, within its clause. */
function sides(terms: readonly Term[], start: number, length: number): [Term[], Term[]] {
  const near = (term: Term): boolean => term.clause === terms[start].clause;
  return [
    terms.slice(Math.max(0, start - 3), start).filter(near),
    terms.slice(start + length, start + length + 3).filter(near),
  ];
}

function has(terms: readonly Term[], { key, kind }: Term): boolean {
  return kind !== "filler" && terms.some((term) => term.key === key);
}

/** "A of B is C" may be said as "C is B's A", and a list in any order. */
function isList(first: Term, terms: readonly Term[], second: Term): boolean {
  const between = terms.slice(terms.indexOf(first) + 1, terms.indexOf(second));
  const directed = between.some((term) => DIRECTED.has(term.word));
  return between.some(
    ({ key, word }) =>
      SYMMETRIC.has(key) || (!directed && /^(?:of|is|are|was|were|in)$/.test(word)),
  );
}
