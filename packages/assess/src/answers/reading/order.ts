import { type AnalysedText, stem, type Term, type TermLink } from "@chalkmark/text-features";

/** Links that read the same both ways: "A and B" is "B and A". */
const SYMMETRIC: ReadonlySet<string> = new Set(
  `and or with as same equal similar different connected separated attached joined touches next near
  opposite parallel married met attracts repels plus times + * =`
    .split(/\s+/)
    .map(stem),
);
const DIRECTED: ReadonlySet<string> = new Set(["than", "to", "into", "before", "after"]);
/** "A of B is C" may be said as "C is B's A". */
const REVERSIBLE: ReadonlySet<string> = new Set(["of", "in", "is", "are", "was", "were"]);
const ADVERB: RegExp = /ly$|^(?:more|most|less|least|only|all)$/;
const REACH = 3;
/** The search is cubic at worst, and one swap decides nothing between texts this long. */
const MOST_PAIRS = 200 * 200;

/** Two terms of the reference that the answer has in each other's places, or none. */
export function findSwap(
  reference: AnalysedText,
  answer: AnalysedText,
  wanted: readonly TermLink[],
): Term[] {
  if (reference.terms.length * answer.terms.length > MOST_PAIRS) return [];
  return acrossLink(reference.terms, answer.terms) ?? acrossClauses(wanted) ?? [];
}

/** "The Sun orbits the Earth", for "the Earth orbits the Sun". */
function acrossLink(wanted: readonly Term[], got: readonly Term[]): Term[] | undefined {
  for (let start = 1; start < wanted.length - 1; start++) {
    for (let other = 1; other < got.length - 1; other++) {
      if (wanted[start].word !== got[other].word) continue;
      if (wanted[start - 1].key === got[other - 1].key) continue;
      const length = sharedRun(wanted, start, got, other);
      if (!isDirected(wanted.slice(start, start + length))) continue;
      const pair = crossing(sides(wanted, start, length), sides(got, other, length));
      if (pair && !isReversible(wanted.slice(wanted.indexOf(pair[0]) + 1, wanted.indexOf(pair[1]))))
        return pair;
    }
  }
  return undefined;
}

function sharedRun(
  first: readonly Term[],
  start: number,
  second: readonly Term[],
  other: number,
): number {
  let length = 1;
  while (start + length < first.length && first[start + length].key === second[other + length]?.key)
    length++;
  return length;
}

function isDirected(link: readonly Term[]): boolean {
  return link.some((term) => term.kind !== "filler" || DIRECTED.has(term.word));
}

function isReversible(between: readonly Term[]): boolean {
  const directed = between.some((term) => DIRECTED.has(term.word));
  return between.some(({ key, word }) => SYMMETRIC.has(key) || (!directed && REVERSIBLE.has(word)));
}

/** The terms on each side of a link, within its clause. */
function sides(terms: readonly Term[], start: number, length: number): Term[][] {
  const before = terms.slice(Math.max(0, start - REACH), start);
  const after = terms.slice(start + length, start + length + REACH);
  return [before, after].map((side) => side.filter((term) => term.clause === terms[start].clause));
}

function crossing([before, after]: Term[][], [gotBefore, gotAfter]: Term[][]): Term[] | undefined {
  const has = (terms: readonly Term[], { word }: Term): boolean =>
    terms.some((term) => term.word === word);
  const moved = (term: Term, to: Term[], ...notIn: Term[][]): boolean =>
    term.kind !== "filler" &&
    !ADVERB.test(term.word) &&
    has(to, term) &&
    !notIn.some((side) => has(side, term));
  const first = before.findLast((term) => moved(term, gotAfter, gotBefore, after));
  const second = after.find((term) => moved(term, gotBefore, gotAfter, before));
  const passive = (side: Term[]): boolean => side.some((term) => term.word === "by");
  return first && second && passive(after) === passive(gotAfter) ? [first, second] : undefined;
}

/** "Veins leave the heart, while arteries enter it": each clause has the other's subject. */
function acrossClauses(wanted: readonly TermLink[]): Term[] | undefined {
  if (wanted[0]?.term.clause === wanted.at(-1)?.term.clause) return undefined;
  const times = new Map<string, number>();
  for (const { term } of wanted) times.set(term.key, (times.get(term.key) ?? 0) + 1);
  const clauses = new Map<number, TermLink[]>();
  for (const link of wanted) {
    if (!link.partner || link.opposed || times.get(link.term.key) !== 1) continue;
    clauses.set(link.term.clause, [...(clauses.get(link.term.clause) ?? []), link]);
  }
  const parts = [...clauses.values()].filter((links) => links.length > 1);
  const saidOf = ([, ...rest]: TermLink[], [subject]: TermLink[]): boolean =>
    rest.every((link) => link.partner?.clause === subject.partner?.clause);
  const at = parts.findIndex(
    (part, place) =>
      place > 0 &&
      part[0].partner?.clause !== parts[place - 1][0].partner?.clause &&
      saidOf(part, parts[place - 1]) &&
      saidOf(parts[place - 1], part),
  );
  return at < 0 ? undefined : [parts[at - 1][0].term, parts[at][0].term];
}
