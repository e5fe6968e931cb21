import { compareValues, type ValueComparison } from "@chalkmark/answer-values";
import type { Grade } from "@chalkmark/assess";
import { pick, range } from "@chalkmark/internal";
import { logit, sigmoid } from "../learning/process.ts";
import { wordsOf } from "../wording.ts";
import { some } from "./items.ts";
import { clauseOf, clausesOf, offers } from "./phrases.ts";
import { byPoints, isRefused } from "./points.ts";
import { type Asked, type GradeAnswers, type Opinion, ruled } from "./types.ts";

const BLANK: RegExp = /^[\s.?_…–—-]*$/;
const NO_ATTEMPT: RegExp =
  /^(?:sorry )?(?:i )?(?:idk|dunno|do not know|have no idea|no idea|no clue|(?:am )?not sure|no (?:answer|submission|response)|n \/ a)(?: sorry)?$/i;

/** What the scheme makes of each of a question's different answers. */
export async function opinionsOf(
  asked: Asked,
  answers: readonly string[],
  grade: GradeAnswers,
): Promise<Opinion[]> {
  const { answers: references = [], points = [] } = asked.scheme;
  const rule = ruleReader(asked);
  const opinions: Opinion[] = [];
  const open: number[] = [];
  for (const row of range(answers.length)) {
    const found = await rule(answers[row]);
    if (found) opinions[row] = found;
    else open.push(row);
  }
  const texts = pick(answers, open);
  const pointed = points.length > 0 ? await byPoints(asked, texts, grade) : undefined;
  const graded =
    references.length > 0
      ? await grade(texts.map((answer) => ({ question: asked.text, references, answer })))
      : undefined;
  const guess = guessAt(texts);
  for (const [at, row] of open.entries()) {
    const whole = graded && fromGrade(graded[at]);
    opinions[row] = pointed ? withEither(pointed[at], graded?.[at]) : (whole ?? guess);
  }
  return opinions;
}

/** Settles the answers whose form leaves no doubt. */
function ruleReader({
  text: question,
  scheme,
  outOf,
}: Asked): (answer: string) => Promise<Opinion | undefined> {
  const { answers = [], partial = [], points = [], reject = [], ignore = [] } = scheme;
  const keys = [...answers.map((answer) => ({ answer, share: 1 })), ...partial].map((key) => ({
    ...key,
    wording: wordsOf(key.answer).join(" "),
  }));
  const [accepted, refused, ignored] = [answers, points.length > 0 ? [] : reject, ignore].map(
    (texts) => texts.map(clauseOf),
  );
  return async (typed: string): Promise<Opinion | undefined> => {
    const wording = wordsOf(typed).join(" ");
    const exact = keys.find((key) => key.answer.trim() === typed.trim());
    if (exact) return ruled(exact.share);
    const copied = keys.find((key) => wording && key.wording === wording);
    // The same words may differ in what the question tests, as "its" and "it's" do.
    if (copied && (await compareValues(copied.answer, typed, { question })).verdict !== "different")
      return ruled(copied.share);
    if (BLANK.test(typed)) return ruled(0, 0.995);
    if (NO_ATTEMPT.test(wording)) return ruled(0);
    const clauses = refused.length + ignored.length > 0 ? clausesOf(typed) : [];
    const kept: string[] = [];
    for (const clause of clauses) {
      if (await isRefused(clause, refused, accepted)) {
        // In a longer answer it may be mentioned only to be told apart.
        const isBare =
          clauses.every(({ content }) => content.length <= 4) && !/opposite|reverse/i.test(typed);
        return isBare ? ruled(0) : { prior: { right: 0.15, partly: 0.3 } };
      }
      if (!(await some(ignored, (term) => offers(clause, term)))) kept.push(clause.text);
    }
    const answer = kept.length > 0 && kept.length < clauses.length ? kept.join(" and ") : typed;
    const compared: ValueComparison[] = [];
    for (const key of keys) {
      const comparison = await compareValues(key.answer, answer, { question });
      if (comparison.verdict === "same") return ruled(key.share);
      if (key.share === 1) compared.push(comparison);
    }
    if (
      points.length > 0 ||
      compared.length === 0 ||
      compared.some(({ verdict }) => verdict !== "different")
    )
      return undefined;
    // With marks to share out, a teacher may give one for the number or the method.
    const isNear =
      outOf > 1 && compared.some(({ fault }) => fault !== "value" && fault !== "hedged");
    if (isNear) return { prior: { right: 0.04, partly: 0.6 } };
    // Teachers differ on how much of a name or a date will do.
    const isPart = compared.some(({ fault }) => fault === "incomplete");
    return ruled(0, isPart ? 0.7 : outOf > 1 ? 0.9 : undefined);
  };
}

const halved = (chance: number): number => sigmoid(logit(chance) / 2);

function fromGrade({ probabilities, readable, covered, missing, contradicted }: Grade): Opinion {
  const { correct: right, partially_correct_incomplete: part = 0 } = probabilities;
  if (readable === false) return { prior: { right: halved(right), partly: halved(right + part) } };
  return {
    prior: { right, partly: right + part },
    covered,
    missing: [...contradicted, ...missing],
  };
}

/** An answer may earn its marks by the points, or all at once by saying what a model answer says. */
function withEither(pointed: Opinion, grade: Grade | undefined): Opinion {
  const right = grade?.probabilities.correct ?? 0;
  if (right < 0.5 || !("chances" in pointed.prior)) return pointed;
  const others = pointed.prior.chances.map(
    ([share, chance]) => [share, chance * (1 - right)] as const,
  );
  return { ...pointed, ruled: undefined, prior: { chances: [...others, [1, right]] } };
}

/** With nothing to compare with. Of the different answers to a question of fact, most are wrong. */
function guessAt(answers: readonly string[]): Opinion {
  const areTerse =
    answers.filter((answer) => answer.split(" ").length <= 3).length > 0.8 * answers.length;
  const [right, partly] = areTerse ? [0.03, 0.08] : [0.35, 0.6];
  return { prior: { right, partly, isGuess: true } };
}
