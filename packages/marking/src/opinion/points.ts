import { compareValues, isValue } from "@chalkmark/answer-values";
import { argmax, mean, pick, range } from "@chalkmark/internal";
import { alignTerms, analyseText } from "@chalkmark/text-features";
import { markOfTicks } from "../scheme/arithmetic.ts";
import { ASKS_FOR_NAMES, numberAskedFor } from "../scheme/counts.ts";
import type { Point } from "../scheme/types.ts";
import { coverageReader } from "./coverage.ts";
import { type Items, itemReader, NAMED, UNNAMED } from "./items.ts";
import { type Clause, clauseOf, clausesOf, isRefused, some } from "./phrases.ts";
import { placeReader } from "./places.ts";
import { chanceOf, marksLost, offsetOf, priorFromPoints } from "./point-prior.ts";
import { chanceOfPart, holdsValue, keysFor } from "./point-values.ts";
import type { Asked, Check, CheckAnswers, Opinion } from "./types.ts";

/** The chance of a point that an answer spoils, by a refused wording or by its order. */
const SPOILT: number = 0.1;
/** The chance of a term that stands alone between commas or conjunctions. */
const AMONG_TERMS: number = 0.95;
/** The chance that an item which an open list lacks is right all the same. */
const UNLISTED_ITEM: number = 0.25;
/** The chance that an item which a closed list lacks is one of its names in other words. */
const UNLISTED_SYNONYM: number = 0.15;

interface PointChance {
  chance: number;
  judgeLead?: number;
}

/** Marks answers point by point. */
export async function byPoints(
  asked: Asked,
  answers: readonly string[],
  check: CheckAnswers,
): Promise<Opinion[]> {
  const { points = [], any, ignore = [], reject = [], isOpen } = asked.scheme;
  const inPlace = placeReader(asked);
  if (!isListOfNames(asked)) {
    const found: PointChance[][] = [];
    for (const point of points) found.push(await chancesOf(point, asked, answers, check));
    const cover = coverageReader(asked);
    return answers.map((answer, row) => {
      const chances = found.map((own) => own[row].chance);
      const parts = cover(answer, inPlace(answer, chances));
      const { prior, ...rest } = opinionOf(
        asked,
        parts,
        points.every(({ part }) => part),
      );
      const judgeLead = mean(found.map((own) => own[row].judgeLead ?? 0));
      return { ...rest, prior: { ...prior, judgeLead } };
    });
  }
  const read = itemReader([...points, { accept: [], reject }], ignore, asked.text);
  const least = Math.min(...points.map(({ marks = 1 }) => marks));
  const wanted = any ?? Math.min(points.length, Math.ceil(asked.outOf / least - 1e-6));
  const lists: Items[] = [];
  for (const answer of answers) lists.push(await read(answer));
  const synonyms = await synonymChances(isOpen ? [] : lists, asked, check);
  return lists.map(({ chances: named, wrong: others, unlisted, isPlain }, row) => {
    const chances = points.map((_, point) =>
      Math.max(named[point], ...unlisted.map((item) => synonyms.get(item)?.[point] ?? 0)),
    );
    const wrong = others.filter((item) => !synonyms.get(item)?.some((chance) => chance > 0.5));
    const made = [...chances, named[points.length]].filter((chance) => chance > 0.5);
    const beyond = made.length + wrong.length - wanted;
    const isUnlisted = isOpen && (wrong.length > 0 || !isPlain);
    const parts = {
      points: inPlace(answers[row], chances),
      cancelling: isOpen ? [] : wrong.slice(Math.max(0, wrong.length - Math.max(0, beyond))),
      unlisted: isUnlisted ? UNLISTED_ITEM : 0,
    };
    return opinionOf(asked, parts, isPlain && !isUnlisted && unlisted.length === 0);
  });
}

/**
 * For each item that a closed list lacks, the chance that it is each point in other words, as "sun"
 * is for "solar". No rule can exclude that. Shared words say little here ("white blood cells"), so
 * only a judge can make it likely, and then only for the closest point.
 */
async function synonymChances(
  lists: readonly Items[],
  asked: Asked,
  check: CheckAnswers,
): Promise<Map<string, number[]>> {
  const { points = [] } = asked.scheme;
  const items = [...new Set(lists.flatMap(({ unlisted }) => unlisted))].sort();
  const checks: Check[][] = [];
  for (const { accept } of points) checks.push(await check(accept, items));
  return new Map(
    items.map((item, at) => {
      const judged = checks.map((own) =>
        own[at].judgeLead === undefined ? 0 : chanceOf(own[at], offsetOf(asked)),
      );
      const closest = argmax(judged);
      const least = UNLISTED_SYNONYM / points.length;
      return [item, judged.map((chance, point) => Math.max(least, point === closest ? chance : 0))];
    }),
  );
}

function isListOfNames({ text, scheme: { points = [], any, levels } }: Asked): boolean {
  const isName = (wording: string): boolean => {
    const { words, content } = clauseOf(wording);
    return (
      !/: | [-–] /.test(wording) &&
      content.length <= 3 &&
      words.length <= 4 &&
      !/\b(?:is|are|more|less|to|it|they|increas\w+|decreas\w+|reduc\w+)\b/.test(words.join(" "))
    );
  };
  const asksForNames = (any ?? numberAskedFor(text)) !== undefined || ASKS_FOR_NAMES.test(text);
  const asksForReasons =
    /\b(?:why|how|explain|describe|reasons?|ways?|(?:dis)?advantages?|benefits?|effects?)\b/i.test(
      text,
    );
  const longest = Math.max(...points.map(({ accept }) => clauseOf(accept[0]).content.length));
  return (
    points.length > 1 &&
    !levels &&
    (asksForNames || text === "") &&
    !(asksForReasons && longest > 1) &&
    points.every(
      ({ accept, part, also, marks = 1 }) => !part && !also && marks > 0 && isName(accept[0]),
    )
  );
}

/** The chance that each answer makes a point, with all of its parts. */
async function chancesOf(
  point: Point,
  asked: Asked,
  answers: readonly string[],
  check: CheckAnswers,
): Promise<PointChance[]> {
  const wordings = [point.accept, ...(point.also ?? [])];
  const parts: PointChance[][] = [];
  for (const accept of wordings)
    parts.push(await chancesOfWordings({ ...point, accept }, asked, answers, check));
  return answers.map((answer, row) => {
    const least = parts.map((own) => own[row]).sort((a, b) => a.chance - b.chance)[0];
    const isSpoilt = point.inOrder && !isInOrder(wordings, answer);
    return isSpoilt ? { chance: Math.min(least.chance, SPOILT) } : least;
  });
}

async function chancesOfWordings(
  point: Point,
  asked: Asked,
  answers: readonly string[],
  check: CheckAnswers,
): Promise<PointChance[]> {
  const [{ text: question, scheme }, offset] = [asked, offsetOf(asked)];
  const values: string[] = [];
  for (const wording of point.accept) if (await isValue(wording)) values.push(wording);
  const statements = point.accept.filter((wording) => !values.includes(wording)).map(clauseOf);
  const [own, shared] = [point.reject ?? [], scheme.reject ?? []].map((all) => all.map(clauseOf));

  // Where several things are wanted, a term among other terms is no list of guesses.
  const terms = (scheme.points?.length ?? 0) > 1 || point.also ? statements.filter(isTerm) : [];

  /** The chance, where the answer's form decides it. */
  async function byForm(answer: string): Promise<number | undefined> {
    if (point.part) return chanceOfPart(point, answer, question);
    const clauses = own.length + shared.length + terms.length > 0 ? clausesOf(answer) : [];
    if (await some(clauses, (clause) => isRefused(clause, own, statements))) return SPOILT;
    if (await some(keysFor(answer, values), (value) => holdsValue(value, answer, question)))
      return NAMED;
    if (statements.length === 0) return 3 * UNNAMED;
    const isKept = async (clause: Clause): Promise<boolean> =>
      !(await isRefused(clause, shared, statements));
    if (clauses.length > 0 && !(await some(clauses, isKept))) return 3 * UNNAMED;
    const isAmong = (term: Clause): Promise<boolean> =>
      some(
        clauses.filter(isTerm),
        async ({ text }) => (await compareValues(term.text, text, { question })).verdict === "same",
      );
    return (await some(terms, isAmong)) ? AMONG_TERMS : undefined;
  }

  const found: PointChance[] = [];
  for (const [row, answer] of answers.entries()) {
    const chance = await byForm(answer);
    if (chance !== undefined) found[row] = { chance };
  }
  const open = range(answers.length).filter((row) => !found[row]);
  const wordings = statements.map(({ text }) => text);
  // A judge is asked whether an answer is correct, so it cannot find the mistake that a deduction names.
  const checks = await check(wordings, pick(answers, open), (point.marks ?? 1) < 0 ? [] : wordings);
  for (const [at, one] of checks.entries()) {
    const isReversed = point.orReverse && mayBeReverse(wordings[0], one.passage);
    found[open[at]] = {
      chance: Math.max(chanceOf(one, offset), isReversed ? 0.6 : 0),
      judgeLead: one.judgeLead,
    };
  }
  return found;
}

const isTerm = ({ words }: Clause): boolean => words.length <= 3;

/** "Lumps have less area" may be the reverse of "powder has more area": the opposite, of another subject. */
function mayBeReverse(statement: string, passage: string): boolean {
  const [wanted, given, none] = [statement, passage, ""].map(analyseText);
  const [subject, ...rest] = alignTerms(wanted, given, none);
  return (
    !subject?.partner && rest.some(({ opposed }) => opposed) && rest.every(({ partner }) => partner)
  );
}

function isInOrder(parts: readonly (readonly string[])[], answer: string): boolean {
  const [given, none] = [answer, ""].map(analyseText);
  const places = parts.flatMap((wordings) => {
    const starts = wordings
      .flatMap((wording) => alignTerms(analyseText(wording), given, none))
      .flatMap(({ partner }) => (partner ? [partner.start] : []));
    return starts.length > 0 ? [Math.max(...starts)] : [];
  });
  return places.every((place, at) => at === 0 || place >= places[at - 1]);
}

/** A bare list, or a bare quantity, is settled by rule if each of its points is. */
function opinionOf(
  asked: Asked,
  parts: Partial<Opinion> & { points: number[] },
  isPlain: boolean,
): Opinion {
  const { points } = parts;
  const isSettled = isPlain && points.every((chance) => chance >= NAMED || chance <= UNNAMED);
  const made = range(points.length).filter((point) => points[point] > 0.5);
  const mark = markOfTicks(asked.scheme, asked.outOf, made, marksLost(asked, parts));
  return {
    ...parts,
    prior: priorFromPoints(asked, parts),
    ruled: isSettled ? mark / asked.outOf : undefined,
  };
}
