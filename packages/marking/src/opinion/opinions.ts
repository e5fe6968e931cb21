import { RULE_PRECISION, settleByRule } from "@chalkmark/assess";
import { pick, range } from "@chalkmark/internal";
import { clauseOf, clausesOf, isRefused, offers, some } from "./phrases.ts";
import { chanceOf, priorFromPoints } from "./point-prior.ts";
import { isBareTwin, keysFor } from "./point-values.ts";
import { byPoints } from "./points.ts";
import { suspicionReader } from "./suspicions.ts";
import { type Asked, type Check, type CheckAnswers, type Opinion, ruled } from "./types.ts";

/** A rule that is less precise than this only gives a prior. */
const LEAST_PRECISION: number = 0.95;

const gatesIn = (text: string): string =>
  `${text.toUpperCase().match(/\b(?:N?AND|X?N?OR)\b/g) ?? ""}`;

/** What the scheme makes of each of a question's different answers. */
export async function opinionsOf(
  asked: Asked,
  answers: readonly string[],
  check: CheckAnswers,
): Promise<Opinion[]> {
  const { answers: models = [], points = [], levels = [], unread = [] } = asked.scheme;
  const [rule, suspicionOf] = [ruleReader(asked), suspicionReader(asked)];
  const opinions: Opinion[] = [];
  const open: number[] = [];
  for (const row of range(answers.length)) {
    const found = await rule(answers[row]);
    if (found) opinions[row] = found;
    else open.push(row);
  }
  const texts = pick(answers, open);
  const pointed = points.length > 0 ? await byPoints(asked, texts, check) : undefined;
  // With nothing else to go by, the best level's descriptor still names the subject.
  const best = pointed ? undefined : levels.toSorted((a, b) => b.to - a.to)[0]?.descriptor;
  const references =
    models.length > 0 || !best ? models.filter((key) => !isBareTwin(key, models)) : [best];
  const checks = references.length > 0 ? await check(references, texts, asked.typed) : undefined;
  const guess = guessAt(texts);
  for (const [at, row] of open.entries()) {
    const whole = checks?.[at];
    const opinion = pointed
      ? withWhole(asked, pointed[at], whole)
      : whole
        ? fromCheck(whole, models.length === 0)
        : guess;
    const reason = opinion.ruled === undefined ? suspicionOf(texts[at]) : undefined;
    opinions[row] = reason ? suspected(asked, opinion, reason) : opinion;
  }
  if (unread.length === 0) return opinions;
  // A line that was not understood might overturn any rule but that for a blank.
  return opinions.map((opinion, row) =>
    answers[row].trim() === "" ? opinion : { ...opinion, ruled: undefined },
  );
}

/** Settles the answers whose form leaves no doubt. */
function ruleReader({
  text: question,
  scheme,
  outOf,
}: Asked): (answer: string) => Promise<Opinion | undefined> {
  const { answers = [], partial = [], points = [], reject = [], ignore = [] } = scheme;
  const [accepted, refused, ignored] = [answers, points.length > 0 ? [] : reject, ignore].map(
    (texts) => texts.map(clauseOf),
  );
  const partKeys = partial.map(({ answer }) => answer);
  async function byKey(answer: string): Promise<{ share: number; precision: number } | undefined> {
    for (const { answer: key, share } of partial) {
      if (!keysFor(answer, partKeys).includes(key)) continue;
      const found = await settleByRule({ question, references: [key], answer });
      if (found?.correct) return { share, precision: found.confidence };
    }
    return undefined;
  }
  return async (typed: string): Promise<Opinion | undefined> => {
    const option = await asOption(typed, answers, question);
    if (option) return option;
    let found = await settleByRule({
      question,
      references: keysFor(typed, answers),
      answer: typed,
    });
    if (found?.rule === "blank" || found?.rule === "no-attempt") return ruled(0, found.confidence);
    // To a reader of words, "A AND B" and "A OR B" are the same.
    const isLogic = answers.every((key) => gatesIn(key) && !/\p{Ll}{3}/u.test(key));
    if (found?.correct && isLogic && answers.every((key) => gatesIn(key) !== gatesIn(typed)))
      return { prior: { right: 0.05, partly: 0.05 } };
    const part = found?.rule === "same" ? undefined : await byKey(typed);
    if (part && (!found?.correct || partial.some(({ answer }) => answer === typed.trim())))
      return ruled(part.share, part.precision);
    const hasNotes = found?.rule !== "same" && refused.length + ignored.length > 0;
    const clauses = hasNotes ? clausesOf(typed) : [];
    const kept: string[] = [];
    for (const clause of clauses) {
      if (await isRefused(clause, refused, accepted)) {
        // In a longer answer it may be mentioned only to be told apart.
        const isBare =
          clauses.every(({ content }) => content.length <= 4) && !/opposite|reverse/i.test(typed);
        return isBare ? ruled(0, RULE_PRECISION.same) : { prior: { right: 0.15, partly: 0.3 } };
      }
      if (!(await some(ignored, (term) => offers(clause, term)))) kept.push(clause.text);
    }
    if (kept.length > 0 && kept.length < clauses.length)
      found = await settleByRule({ question, references: answers, answer: kept.join(" and ") });
    if (!found || (!found.correct && (points.length > 0 || scheme.isOpen))) return undefined;
    const { correct, confidence, fault } = found;
    const right = correct ? confidence : 1 - confidence;
    // With marks to share out, a teacher may give one for the number or the method.
    if (!correct && outOf > 1)
      return { prior: { right, partly: fault === "value" || fault === "hedged" ? right : 0.6 } };
    const opinion = ruled(Number(correct), confidence);
    return confidence >= LEAST_PRECISION ? opinion : { prior: opinion.prior };
  };
}

/** A descriptor is no answer, so an answer that is unlike it may still be good. */
function fromCheck({ probability, partly, judgeLead }: Check, isDescriptor: boolean): Opinion {
  if (!isDescriptor) return { prior: { right: probability, partly, judgeLead } };
  return { prior: { right: 0.15 + probability / 2, partly: 0.4 + partly / 2, judgeLead } };
}

/** An answer may earn its marks by the points, or all at once by saying what a model answer says. */
function withWhole(asked: Asked, pointed: Opinion, check: Check | undefined): Opinion {
  const whole = check ? Math.min(0.9, chanceOf(check)) : 0;
  if (whole < 0.5) return pointed;
  const opinion = { ...pointed, whole, ruled: undefined };
  return { ...opinion, prior: priorFromPoints(asked, opinion) };
}

/** The most that is believed of an answer that only seems to say something. */
const SUSPECT_CHANCE: number = 0.2;

function suspected(asked: Asked, opinion: Opinion, reason: Opinion["reason"]): Opinion {
  if (!opinion.points) {
    const chances = [[0, 1 - SUSPECT_CHANCE] as const, [1, SUSPECT_CHANCE] as const];
    return { prior: { chances }, reason };
  }
  const points = opinion.points.map((chance) => SUSPECT_CHANCE * chance);
  return { points, prior: priorFromPoints(asked, { points }), reason };
}

/** With nothing to compare with. Of the different answers to a question of fact, most are wrong. */
function guessAt(answers: readonly string[]): Opinion {
  const areTerse =
    answers.filter((answer) => answer.split(" ").length <= 3).length > 0.8 * answers.length;
  const [right, partly] = areTerse ? [0.03, 0.08] : [0.35, 0.6];
  return { prior: { right, partly, isGuess: true } };
}

/** Where the key is an option, an answer with a letter and some text is right only if both are. */
async function asOption(
  typed: string,
  [whole = "", letter, name]: readonly string[],
  question: string,
): Promise<Opinion | undefined> {
  const [, given, text] =
    /^\(?([A-Ea-e](?=[).:]| ?[–—-])|[A-Eb-e](?= ))[).: –—-]+(\S.*)$/s.exec(typed.trim()) ?? [];
  if (!given || whole !== `${letter}: ${name}`) return undefined;
  const found = await settleByRule({ question, references: [name], answer: text });
  const hasLetter = given.toUpperCase() === letter;
  if (hasLetter && found?.correct) return ruled(1, found.confidence);
  const hasName = await offers(clauseOf(text), clauseOf(name));
  const right = hasLetter && hasName ? 0.8 : hasLetter || hasName ? 0.3 : 0.05;
  return { prior: { right, partly: right } };
}
