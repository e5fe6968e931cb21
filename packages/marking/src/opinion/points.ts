import { compareValues, isValue } from "@chalkmark/answer-values";
import { sum } from "@chalkmark/internal";
import { loadWordNet } from "@chalkmark/text-features";
import { logit, sigmoid } from "../learning/process.ts";
import { numberAskedFor } from "../scheme/counts.ts";
import type { Point } from "../scheme/types.ts";
import { itemReader, some } from "./items.ts";
import { type Clause, clauseOf, clausesOf, offers } from "./phrases.ts";
import { placeReader } from "./places.ts";
import { type Coverage, statementReader } from "./statements.ts";
import type { Asked, GradeAnswers, Opinion } from "./types.ts";

const [SURELY, SURELY_NOT] = [0.99, 0.01];
/** An answer with none of a statement's words may still make it. */
const IN_OTHER_WORDS: number = 0.13;
/** An answer is searched for points this far, which is about three pages. */
const MOST_LETTERS: number = 10_000;
const MOST_CLAUSES: number = 300;
const WORKING: RegExp = /\d ?[-+x×*·/÷] ?\d/;

/** Marks answers point by point. */
export async function byPoints(
  asked: Asked,
  whole: readonly string[],
  grade: GradeAnswers,
): Promise<Opinion[]> {
  const answers = whole.map((answer) => answer.slice(0, MOST_LETTERS));
  const { points = [], any, ignore = [], reject = [] } = asked.scheme;
  const inPlace = placeReader(asked);
  if (!isListOfNames(asked)) {
    const chances: number[][] = [];
    for (const point of points) chances.push(await chancesOf(point, asked, answers, grade));
    return answers.map((answer, row) =>
      opinionOf(
        asked,
        inPlace(
          answer,
          chances.map((own) => own[row]),
        ),
        [],
        points.every(({ part }) => part),
      ),
    );
  }
  const read = itemReader([...points, { accept: [], reject }], ignore, asked.text);
  const opinions: Opinion[] = [];
  for (const answer of answers) {
    const { chances, wrong, isPlain } = await read(answer);
    const beyond =
      chances.filter((chance) => chance > 0.5).length + wrong.length - (any ?? points.length);
    opinions.push(
      opinionOf(
        asked,
        inPlace(answer, chances.slice(0, -1)),
        wrong.slice(Math.max(0, wrong.length - Math.max(0, beyond))),
        isPlain,
      ),
    );
  }
  return opinions;
}

function isListOfNames({ text, scheme: { points = [], any } }: Asked): boolean {
  const isName = (wording: string): boolean => {
    const { words, content } = clauseOf(wording);
    return (
      content.length <= 3 &&
      words.length <= 4 &&
      !/\b(?:is|are|more|less|to|it|they|increas\w+|decreas\w+|reduc\w+)\b/.test(words.join(" "))
    );
  };
  const asksForNames =
    any !== undefined ||
    numberAskedFor(text) !== undefined ||
    /\b(?:name|list|which|what are|identify)\b/i.test(text);
  const asksForReasons =
    /\b(?:why|how|explain|describe|reasons?|ways?|(?:dis)?advantages?|benefits?|effects?)\b/i.test(
      text,
    );
  const longest = Math.max(...points.map(({ accept }) => clauseOf(accept[0]).content.length));
  return (
    (asksForNames || text === "") &&
    !(asksForReasons && longest > 1) &&
    points.every(({ accept, part }) => !part && isName(accept[0]))
  );
}

/** The chance that each answer makes a point. */
async function chancesOf(
  point: Point,
  asked: Asked,
  answers: readonly string[],
  grade: GradeAnswers,
): Promise<number[]> {
  const question = asked.text;
  const chances: number[] = [];
  if (point.part) {
    for (const answer of answers) chances.push(await chanceOfPart(point, answer, question));
    return chances;
  }
  const cover = statementReader(question, await loadWordNet());
  const refused = [...(point.reject ?? []), ...(asked.scheme.reject ?? [])].map(clauseOf);
  const values: string[] = [];
  for (const wording of point.accept) if (await isValue(wording)) values.push(wording);
  const statements = point.accept.filter((wording) => !values.includes(wording)).map(clauseOf);
  const open: { row: number; share: number; passage: string }[] = [];
  for (const [row, answer] of answers.entries()) {
    const all = clausesOf(answer).slice(0, MOST_CLAUSES);
    const clauses: Clause[] = [];
    for (const clause of all)
      if (!(await isRefused(clause, refused, statements))) clauses.push(clause);
    let best = { share: 0, isOpposed: false, passage: answer };
    for (const statement of statements) {
      const next = await cover(statement, clauses);
      if (weightOf(next) > weightOf(best)) best = next;
    }
    const losesIt = clauses.length < all.length && (point.reject ?? []).length > 0;
    if (await some(values, (value) => holdsValue(value, answer, question))) chances[row] = SURELY;
    else if (!losesIt && best.share === 0 && (await hasOtherName(statements, clauses, question)))
      chances[row] = 0.95;
    else if (statements.length === 0 || clauses.length === 0) chances[row] = 0.03;
    else if (losesIt || best.isOpposed) chances[row] = 0.1;
    else open.push({ row, ...best });
  }
  const references = statements.map(({ text }) => text);
  const grades = await grade(
    open.map(({ passage }) => ({ question, references, answer: passage })),
  );
  for (const [at, { row, share }] of open.entries()) {
    const { correct } = grades[at].probabilities;
    const byWords = sigmoid(8 * (share - 0.55) + 0.4 * Math.max(-3, Math.min(3, logit(correct))));
    chances[row] = Math.min(0.95, Math.max(byWords, 0.8 * correct, IN_OTHER_WORDS));
  }
  return chances;
}

/** Whether a clause is a brief statement under another name, as "CO2" is "carbon dioxide". */
function hasOtherName(
  statements: readonly Clause[],
  clauses: readonly Clause[],
  question: string,
): Promise<boolean> {
  const brief = (all: readonly Clause[]): Clause[] => all.filter(({ words }) => words.length <= 3);
  return some(brief(statements), (statement) =>
    some(
      brief(clauses),
      async ({ text }) =>
        (await compareValues(statement.text, text, { question })).verdict === "same",
    ),
  );
}

/** Saying one wording counts for more than denying another. */
function weightOf({ share, isOpposed }: Coverage): number {
  return isOpposed ? share * 0.7 : share;
}

/** A refusal of "energy" does not reach "kinetic energy". */
export function isRefused(
  clause: Clause,
  refused: readonly Clause[],
  accepted: readonly Clause[],
): Promise<boolean> {
  return some(refused, async (term) => {
    if (!(await offers(clause, term))) return false;
    const isPart = await some(accepted, (wording) => offers(wording, term));
    return !isPart || clause.content.length <= term.content.length;
  });
}

async function chanceOfPart(
  { accept, part }: Point,
  answer: string,
  question: string,
): Promise<number> {
  let chance = SURELY_NOT;
  for (const wording of accept) {
    const { verdict, valueRight, unitRight } = await compareValues(wording, answer, { question });
    const isRight = part === "unit" ? unitRight : (valueRight ?? (verdict === "same" || undefined));
    if (isRight) return SURELY;
    if (isRight === undefined && verdict === "unknown") chance = 0.15;
  }
  return chance;
}

/** A value may be the whole answer, one of its clauses, or a step in its working. */
async function holdsValue(value: string, answer: string, question: string): Promise<boolean> {
  const bare = (text: string): string =>
    ` ${text
      .replace(/(?<=[\d)]) ?[x×*·] ?(?=[\d(])/g, "*")
      .replace("÷", "/")
      .replace(/ ?([-+*/=]) ?/g, "$1")
      .replaceAll("=", " ")} `;
  const isWorking = WORKING.test(value);
  if ((isWorking || value.includes("=")) && bare(answer).includes(bare(value))) return true;
  // A unit that is a point of its own follows whatever number was given.
  const unit = /^\p{L}/u.test(value)
    ? [answer.replace(/^.*(?<![\p{L}^\d-])\d+(?:[.,]\d+)? ?(?=\p{L})/u, "")]
    : [];
  const parts = new Set([
    ...unit,
    answer,
    ...answer.split(/[;\n]|, | and | so /),
    // A step that is still to be worked out, as in "12/4 = 4", is no result.
    ...answer.split(/[=;\n]|, | and | so /).filter((step) => isWorking || !WORKING.test(step)),
  ]);
  return some(
    [...parts].slice(0, MOST_CLAUSES),
    async (part) => (await compareValues(value, part, { question })).verdict === "same",
  );
}

/** Adds the points up, as if each were made or missed on its own. */
function opinionOf(
  { scheme, outOf }: Asked,
  chances: number[],
  cancelling: readonly string[],
  isPlain: boolean,
): Opinion {
  const worth = (scheme.points ?? []).map(({ marks = 1 }) => marks);
  const most = Math.min(outOf, sum(worth.toSorted((a, b) => b - a).slice(0, scheme.any)));
  const shareOf = (total: number): number => {
    const mark = Math.max(0, Math.min(most, total - cancelling.length * Math.min(...worth)));
    return (scheme.wholeMarks ? Math.floor(mark + 1e-6) : Number(mark.toFixed(4))) / outOf;
  };
  let totals = new Map([[0, 1]]);
  for (const [point, chance] of chances.entries()) {
    const next = new Map<number, number>();
    const add = (total: number, more: number): unknown =>
      next.set(total, (next.get(total) ?? 0) + more);
    for (const [total, before] of totals) {
      add(total, before * (1 - chance));
      add(Number((total + worth[point]).toFixed(6)), before * chance);
    }
    totals = next;
  }
  const isSettled = isPlain && chances.every((chance) => chance >= SURELY || chance <= SURELY_NOT);
  return {
    prior: { chances: [...totals].map(([total, chance]) => [shareOf(total), chance]) },
    ruled: isSettled ? shareOf(sum(worth.filter((_, point) => chances[point] > 0.5))) : undefined,
    points: chances,
    cancelling,
  };
}
