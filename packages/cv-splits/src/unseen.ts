import { createRandom, indicesByKey, pick, type Random, range, shuffle } from "@chalkmark/internal";
import { checkColumns } from "./checks.ts";
import { checkOptions, SplitError } from "./errors.ts";
import { type Key, pickEvenly } from "./fold.ts";

/** The rows to split, and how much to hold out. A share of 0 leaves that test set empty. */
export interface UnseenOptions {
  /** Each row's question. Questions in different domains need different keys. */
  questions: ArrayLike<Key>;
  /** Each row's domain, such as its subject or module. */
  domains?: ArrayLike<Key>;
  /** Each row's label, to stratify the unseen answers by. */
  labels?: ArrayLike<Key>;
  /** The share of the domains to hold out. Default 0.2, or 0 without `domains`. */
  unseenDomains?: number;
  /** The share of the remaining questions to hold out. Default 0.2. */
  unseenQuestions?: number;
  /** The share of the remaining answers to hold out. Default 0.2. */
  unseenAnswers?: number;
  /** Default 0. */
  seed?: number;
}

/** Row indices in ascending order. Every row is in exactly one list. */
export interface UnseenSplit {
  train: number[];
  /** Unseen answers to questions that are in `train`. */
  UA: number[];
  /** Unseen questions from domains that are in `train`. */
  UQ: number[];
  /** Unseen domains. */
  UD: number[];
}

/**
 * Splits data into a training set and SemEval's three kinds of test set.
 *
 * @example
 * const { train, UA, UQ, UD } = unseenSplit({ questions, domains, labels, seed: 42 });
 */
export function unseenSplit(options: UnseenOptions): UnseenSplit {
  checkOptions(
    "unseenSplit",
    options,
    "questions domains labels unseenDomains unseenQuestions unseenAnswers seed",
  );
  const { questions, domains, labels, seed = 0 } = options;
  const { unseenDomains = domains ? 0.2 : 0, unseenQuestions = 0.2, unseenAnswers = 0.2 } = options;
  checkColumns({ questions, domains, labels });
  checkShares({ unseenDomains, unseenQuestions, unseenAnswers });
  const random = createRandom(seed);
  const all = range(questions.length);
  if (domains) checkNesting(questions, domains);

  const byDomain = holdOut([partition(all, domains)], unseenDomains, "domains", random);
  const questionsByDomain = byDomain.kept.map((rows) => partition(rows, questions));
  const byQuestion = holdOut(questionsByDomain, unseenQuestions, "questions", random);
  const answersByQuestion = byQuestion.kept.map((rows) => rows.map((row) => [row]));
  const labelOf = labels && ((rows: number[]): Key => labels[rows[0]]);
  const byAnswer = holdOut(answersByQuestion, unseenAnswers, "answers", random, labelOf);
  const [train, UA, UQ, UD] = [byAnswer.kept, byAnswer.held, byQuestion.held, byDomain.held].map(
    (units) => units.flat().sort((one, other) => one - other),
  );
  return { train, UA, UQ, UD };
}

/** Rows that are held out together: a domain, a question or one answer. */
type Unit = number[];

/** Holds out a share of the units, evenly over their parents, each of which keeps at least one. */
function holdOut(
  parents: Unit[][],
  share: number,
  things: string,
  random: Random,
  labelOf: (unit: Unit) => Key = (): Key => 0,
): { kept: Unit[]; held: Unit[] } {
  const units = parents.flat();
  if (share === 0) return { kept: units, held: [] };
  const spare = shuffle([...parents], random).flatMap((siblings) =>
    shuffle(siblings, random).slice(1),
  );
  if (spare.length === 0) {
    throw new SplitError(
      "too-few",
      `Cannot hold out any of ${units.length} ${things} and still train on their like. ` +
        `Add ${things}, or set the share of unseen ${things} to 0.`,
      { found: units.length, needed: parents.length + 1 },
    );
  }
  // Evenly spaced picks from a list sorted by label, then by parent, are stratified by both.
  const sorted = [...indicesByKey(spare.map(labelOf)).values()].flatMap((at) => pick(spare, at));
  const count = Math.min(sorted.length, Math.max(1, Math.round(share * units.length)));
  const held = new Set(pickEvenly(sorted, count, random));
  return { kept: units.filter((unit) => !held.has(unit)), held: [...held] };
}

function partition(rows: number[], keys?: ArrayLike<Key>): Unit[] {
  return keys ? [...indicesByKey(pick(keys, rows)).values()].map((at) => pick(rows, at)) : [rows];
}

function checkShares(shares: Record<string, number>): void {
  for (const [name, share] of Object.entries(shares)) {
    if (share >= 0 && share < 1) continue;
    throw new SplitError("bad-option", `${name} must be at least 0 and below 1, not ${share}.`);
  }
}

function checkNesting(questions: ArrayLike<Key>, domains: ArrayLike<Key>): void {
  for (const [question, rows] of indicesByKey(questions)) {
    const row = rows.find((other) => domains[other] !== domains[rows[0]]);
    if (row === undefined) continue;
    throw new SplitError(
      "bad-value",
      `Question "${question}" is in the domains "${domains[rows[0]]}" and "${domains[row]}". ` +
        "If they are different questions, put the domain in their keys.",
      { row },
    );
  }
}
