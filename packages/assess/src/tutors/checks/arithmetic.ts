import { compareValues, findCalculations, findNumbers } from "@chalkmark/answer-values";
import { GIVES_EXAMPLE, MOVES_ON } from "./cues.ts";
import type { Dialogue } from "./dialogue.ts";
import { type Equation, equationsIn, holdsAt, lettersOf, shortNumber } from "./equations.ts";
import { isQuestion, sentencesOf } from "./sentences.ts";
import type { CheckResult } from "./types.ts";

/** Words before a calculation that put it in the student's mouth, or in doubt. */
const QUOTES: RegExp = new RegExp(
  `(?:${[
    String.raw`\b(?:you(?:'ve| have)? (?:\w+ly )?(?:said|say|are saying|wrote|written|got|put|had|found|calculated|stated|claim(?:ed)?|mentioned|think|thought|worked out)|your (?:step|line|calculation|work|working|answer|equation|statement)|whether|true that|sure)\b(?:(?!\b(?:but|however|actually|since|because|remember|should)\b|, (?:and|so)\b)[^;.]){0,40}`,
    String.raw`\b(?:you did|if|check(?: that)?|saying|writing)`,
    "(?:^|[,:-] )(?:is|does|would|can)",
  ].join("|")})[\\s"'“($*]*$`,
  "i",
);
const DENIES: RegExp =
  /^[^.;,]{0,20}?\b(?:is(?:n't| not)|does(?:n't| not)|can(?:'t|not)|is (?:wrong|incorrect|false|a mistake|where)|remainder)/i;

/** A reply that applies the student's method to show where it leads. */
const TESTS_METHOD: RegExp =
  /\b(?:your (?:method|rule|logic|way|reasoning)|that (?:method|rule|logic|reasoning)|(?:it|that|this|we|you)(?: would|['’]d) (?:say|mean|give|get|have))\b/i;
const DERIVES: RegExp =
  /\b(?:gives?|giving|so|get|becomes?|leaves?|leaving|simplifies to|means)\b(?: \w+){0,3}[ :,]*$|\b(?:add|subtract|take|divide|multiply|mov)\w* .*: $/i;
const CLAIMS_IDENTITY: RegExp =
  /\b(?:identity|expand\w*|distribut\w+|simplif\w+|factor\w*|multiply(?:ing)? out)\b/i;
/** In these, 1 + 1 need not be 2. */
const OTHER_ARITHMETIC: RegExp =
  /\b(?:binary|octal|hexadecimal|base[- ](?:[2-9]|16|two)\b|modul(?:o|ar)|mod \d|on a clock|clock arithmetic|boolean)/i;
/** Each costs a parse, and no reply to a student has more. */
const MOST_CHECKED = 40;

/** A false calculation, or a false line of algebra, of the tutor's own. */
export async function findWrongArithmetic(
  sentences: readonly string[],
  dialogue: Dialogue,
): Promise<CheckResult> {
  if (OTHER_ARITHMETIC.test(`${dialogue.problem?.text} ${sentences.join(" ")}`)) return "skipped";
  const isExample = sentences.some((one) => GIVES_EXAMPLE.test(one) || MOVES_ON.test(one));
  const isQuoted = (text: string): boolean =>
    dialogue.turns
      .filter(({ speaker }) => speaker === "Student")
      .flatMap((turn) => sentencesOf(turn.text))
      .some((said) => ` ${valuesIn(said)} `.includes(` ${valuesIn(text)} `));
  const candidates = sentences.filter((one) => one.includes("=") || findNumbers(one).length > 1);
  for (const sentence of candidates.slice(0, MOST_CHECKED)) {
    const isOwn = (before: string): boolean =>
      !QUOTES.test(before.slice(-100)) && !TESTS_METHOD.test(before);
    for (const { text, start, end, value, right } of await findCalculations(sentence)) {
      if (
        right ||
        !isOwn(sentence.slice(0, start)) ||
        DENIES.test(sentence.slice(end)) ||
        isQuoted(text)
      )
        continue;
      return { evidence: text, reason: `It comes to ${shortNumber(value)}.` };
    }
    if (isQuestion(sentence) || /\b(?:if|not|would|wrong)\b|n't/i.test(sentence)) continue;
    for (const equation of equationsIn(sentence)) {
      const reason = isOwn(equation.before) && (await disprove(equation, dialogue, isExample));
      if (reason && !isQuoted(equation.text)) return { evidence: sentence, reason };
    }
  }
  return undefined;
}

/** Why an equation is false, if it is put forward as an identity or as a step towards the answer. */
async function disprove(
  equation: Equation,
  { problem, attempt }: Dialogue,
  isExample: boolean,
): Promise<string | undefined> {
  const { left, right, letters, before, text } = equation;
  const root = problem?.equation?.letters === letters ? problem.expected?.number : undefined;
  if (root && !isExample && !problem?.reached && DERIVES.test(before) && left !== letters) {
    // A tutor may follow the student's own wrong line for a while.
    const isFalse =
      attempt.standing !== "wrong-step" && (await holdsAt(equation, root.value)) === false;
    return isFalse ? `${text} does not follow from ${problem?.equation?.text}.` : undefined;
  }
  const isIdentity =
    lettersOf(left) === lettersOf(right) &&
    (left.includes("(") !== right.includes("(") || !isExample) &&
    CLAIMS_IDENTITY.test(`${before} ${problem?.question}`) &&
    !/=|\b(?:solv|equation)/i.test(`${before} ${problem?.text}`);
  const isFalse = isIdentity && (await compareValues(left, right)).fault === "value";
  return isFalse ? `${left} is not the same as ${right}.` : undefined;
}

function valuesIn(text: string): string {
  return findNumbers(text)
    .map(({ value }) => value)
    .join(" ");
}
