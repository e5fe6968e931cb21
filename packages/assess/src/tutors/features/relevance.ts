import { createRandom, indicesByKey, sum } from "@chalkmark/internal";
import { fitBoosting, predict, type TreeModel } from "@chalkmark/learners";
import { hashText, memoByText } from "@chalkmark/text-features";
import { memoByInput } from "../../engine/memo.ts";
import { dialogueKeys, isNumeral, pairsOf, type Term, termsOf } from "./terms.ts";
import { problemOf } from "./turns.ts";

/*
 * Whether a reply was written for its dialogue, learnt from replies moved to other dialogues.
 * A term is evidence to the degree that replies use it only when their dialogue does: "spoons" is,
 * and "remember" is not.
 */

export interface Exchange {
  history: string;
  response: string;
}

export interface RelevanceState {
  problems: number;
  hashes: Uint32Array;
  /** Three for each hash, as in `Tally`. */
  tallies: Uint16Array;
  trees: TreeModel;
}

export interface Relevance {
  /** The chance that the reply was written for this dialogue, from even odds. */
  chance: number;
  /** The reply's terms. Each weighs for the dialogue where it is shared with it, and else against. */
  terms: WeighedTerm[];
}

export interface WeighedTerm extends Term {
  shared: boolean;
  /** A log likelihood ratio. */
  weight: number;
  known: boolean;
}

/** The problems whose dialogues hold a term, whose replies do, and whose replies echo it. */
type Tally = [posed: number, used: number, echoed: number];

const NONE: Tally = [0, 0, 0];
const MOVES = 2;
/** How often a reply's rare word, and its number, are in its dialogue. */
const ECHO = { word: 0.6, number: 0.75 } as const;

/** Each member of an assessor reads the same exchanges. */
const readExchange: (exchange: Exchange) => { terms: Term[]; keys: Set<string> } = memoByInput(
  ({ history, response }: Exchange) => ({ terms: termsOf(response), keys: dialogueKeys(history) }),
);

export function fitRelevance(exchanges: readonly Exchange[], seed: number): RelevanceState {
  const problems = [...indicesByKey(exchanges.map(({ history }) => problemOf(history))).values()];
  const keysFor = memoByText(dialogueKeys);
  const parts = problems.map((rows) =>
    rows.map((row) => ({
      terms: termsOf(exchanges[row].response),
      keys: keysFor(exchanges[row].history),
    })),
  );
  const own = parts.map(tallyProblem);
  const all = new Map<string, Tally>();
  for (const [key, tally] of own.flatMap((tallies) => [...tallies])) {
    all.set(key, combine(all.get(key) ?? NONE, tally, 1));
  }
  const random = createRandom(seed);
  const [rows, classes]: [number[][], number[]] = [[], []];
  for (const [problem, replies] of parts.entries()) {
    // A new problem is in no tally, so each training problem is taken out of them.
    const tallyOf = (key: string): Tally =>
      ifCommon(combine(all.get(key) ?? NONE, own[problem].get(key) ?? NONE, -1));
    for (const { terms, keys } of replies) {
      for (let move = 0; move <= MOVES; move++) {
        const other =
          parts[(problem + 1 + Math.floor(random() * (parts.length - 1))) % parts.length];
        const host = move === 0 ? keys : other[Math.floor(random() * other.length)].keys;
        rows.push(describe(weigh(terms, host, tallyOf, parts.length), terms, host));
        classes.push(Number(move === 0));
      }
    }
  }
  const kept = [...all].filter(([, tally]) => ifCommon(tally) !== NONE);
  return {
    problems: parts.length,
    hashes: Uint32Array.from(kept, ([key]) => hashText(key)),
    tallies: Uint16Array.from(
      kept.flatMap(([, tally]) => tally),
      (count) => Math.min(count, 0xffff),
    ),
    trees: fitBoosting(rows, classes, {
      ...{ rounds: 60, learningRate: 0.1, maxLeaves: 8, minLeafRows: 40, l2: 10, maxBins: 32 },
      ...{ columnFraction: 0.6, classWeights: "balanced", seed },
    }),
  };
}

export function openRelevance(
  state: RelevanceState,
): (exchanges: readonly Exchange[]) => Relevance[] {
  const { problems, hashes, tallies, trees } = state;
  const places = new Map(Array.from(hashes, (hash, at) => [hash | 0, 3 * at]));
  const tallyOf = (key: string): Tally => {
    const at = places.get(hashText(key) | 0);
    return at === undefined ? NONE : [tallies[at], tallies[at + 1], tallies[at + 2]];
  };
  return (exchanges: readonly Exchange[]): Relevance[] => {
    const read = exchanges.map((exchange) => {
      const { terms: all, keys } = readExchange(exchange);
      const terms = weigh(all, keys, tallyOf, problems);
      return { terms, row: describe(terms, all, keys) };
    });
    const chances = predict(
      trees,
      read.map(({ row }) => row),
    );
    return read.map(({ terms }, at) => ({ chance: chances[at][1], terms }));
  };
}

function tallyProblem(replies: { terms: Term[]; keys: Set<string> }[]): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  const mark = (key: string, part: number): void => {
    if (!tallies.has(key)) tallies.set(key, [0, 0, 0]);
    (tallies.get(key) as Tally)[part] = 1;
  };
  for (const keys of new Set(replies.map((reply) => reply.keys))) {
    for (const key of keys) if (!key.includes(" ")) mark(key, 0);
  }
  for (const { terms, keys } of replies) {
    for (const { key } of terms) {
      mark(key, 1);
      if (keys.has(key)) mark(key, 2);
    }
  }
  return tallies;
}

function combine(one: Tally, other: Tally, sign: number): Tally {
  return one.map((count, at) => count + sign * other[at]) as Tally;
}

/** A term of one problem alone is forgotten, so that a model holds no trace of a name. */
function ifCommon(tally: Tally): Tally {
  return Math.max(tally[0], tally[1]) >= 2 ? tally : NONE;
}

function weigh(
  terms: readonly Term[],
  keys: ReadonlySet<string>,
  tallyOf: (key: string) => Tally,
  problems: number,
): WeighedTerm[] {
  return [...new Map(terms.map((term) => [term.key, term])).values()].map(({ key, text }) => {
    const [posed, used, echoed] = tallyOf(key);
    const byChance = (posed + 1) / (problems + 2);
    const prior = isNumeral(key) ? ECHO.number : ECHO.word;
    const ifOwn = Math.max(byChance, (echoed + 2 * prior) / (used + 2));
    const shared = keys.has(key);
    const weight = Math.log(shared ? ifOwn / byChance : (1 - byChance) / (1 - ifOwn));
    return { key, text, shared, weight, known: posed + used > 0 };
  });
}

function describe(
  weighed: readonly WeighedTerm[],
  terms: readonly Term[],
  keys: ReadonlySet<string>,
): number[] {
  const [sharedWords, sharedNumbers, newWords, newNumbers] = [true, false].flatMap((shared) =>
    [false, true].map((numeral) =>
      weighed
        .filter((term) => term.shared === shared && isNumeral(term.key) === numeral)
        .map(({ weight }) => weight)
        .sort((a, b) => b - a),
    ),
  );
  const forIt = sum(sharedWords) + sum(sharedNumbers);
  const against = sum(newWords) + sum(newNumbers);
  return [
    ...[forIt - against, forIt, against, (forIt + 1) / (forIt + against + 2)],
    ...[sharedWords, sharedNumbers, newWords, newNumbers].flatMap((weights) => [
      sum(weights),
      weights[0] ?? 0,
    ]),
    newNumbers.length,
    (sharedNumbers.length + 0.5) / (sharedNumbers.length + newNumbers.length + 1),
    weighed.filter(({ shared, known }) => !shared && !known).length,
    pairsOf(terms).filter((pair) => keys.has(pair)).length,
    weighed.length,
    keys.size,
  ];
}
