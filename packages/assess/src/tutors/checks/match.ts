// Whether a text gives a problem's expected answer.
import { compareValues, type ValueComparison } from "@chalkmark/answer-values";
import { analyseText, splitWords } from "@chalkmark/text-features";
import type { Claim } from "./claims.ts";
import type { Expected } from "./expected.ts";
import { isAmong, isSameValue, type Mention } from "./mentions.ts";

type Match = ValueComparison["verdict"];

const LEAD_IN: RegExp =
  /^(?:(?:um+|hm+|oh|ok(?:ay)?|so|well|maybe|i (?:think|guess|got|get)|(?:the|my) answer is|is it|it['’]?s|it is)[ ,:]+)+/i;
/** In these questions an ending or an accent is the point. */
const ASKS_FOR_WORD_FORM: RegExp =
  /__|\b(?:verb|plural|tense|conjugat\w+|translat\w+|spell\w*|blank|you say)\b/i;
/** A longer text is working, and not one value. */
const LONGEST_VALUE = 40;
const MOST_ADDED_SYMBOLS = 20;

/** Compares a student's turn, which ends in `claim` if it has a number, with the expected answer. */
export async function matchAnswer(
  text: string,
  claim: Claim | undefined,
  expected: Expected,
  question: string,
): Promise<Match> {
  const { kind, number } = expected;
  if (number) return claim ? matchNumber(text, claim, expected, question) : "unknown";
  if (contains(text, expected, kind === "term" && !ASKS_FOR_WORD_FORM.test(question))) {
    return kind !== "code" && /\b(?:not|or)\b|n't/i.test(text) ? "unknown" : "same";
  }
  if (kind === "code" || kind === "explanation") return "unknown";
  const answer = bareAnswer(text);
  const { verdict, fault } = await compareValues(expected.text, answer, { question });
  if (fault === "form" || fault === "incomplete") return "unknown";
  if (verdict === "same" && kind === "term" && ASKS_FOR_WORD_FORM.test(question)) return "unknown";
  return verdict === "unknown" && kind === "term" && isOtherTerm(answer, expected.text)
    ? "different"
    : verdict;
}

async function matchNumber(
  text: string,
  { answer, rivals }: Claim,
  expected: Expected,
  question: string,
): Promise<Match> {
  const number = expected.number as Mention;
  // Another unit or form can make another number right, and the same number wrong.
  const mayHaveUnit =
    text.length < LONGEST_VALUE && (text !== answer.text || expected.text !== number.text);
  const { verdict, fault } = mayHaveUnit
    ? await compareValues(expected.text, bareAnswer(text), { question })
    : {};
  if (fault === "form") return "unknown";
  if (isSameValue(answer, number)) {
    if (fault === "unit") return "different";
    return fault === "no-unit" ? "unknown" : "same";
  }
  if (verdict === "same") return "same";
  return mayApproximate(text, answer, number.value) || isAmong(number, rivals)
    ? "unknown"
    : "different";
}

/** A term in the place of the expected one is wrong. A sentence, or most of a phrase, may not be. */
function isOtherTerm(answer: string, expected: string): boolean {
  const [given, wanted] = [analyseText(answer), analyseText(expected)];
  if (
    given.terms.length > wanted.terms.length + 1 ||
    /\b(?:is|are|was|were|i|you|we|they|like)\b/i.test(answer)
  )
    return false;
  const shared = given.content.filter(({ key }) => wanted.byKey.has(key)).length;
  const mostOthers = wanted.content.length > 2 ? 1 : 0;
  return (
    shared === 0 || shared >= wanted.content.length || given.content.length - shared > mostOthers
  );
}

/** Whether an answer may be another way to give a fraction: rounded, a percentage, or with a remainder. */
export function mayApproximate(text: string, given: Mention, exact: number): boolean {
  if (Number.isInteger(exact)) return false;
  const value = given.percent && Math.abs(exact) < 1 ? given.value / 100 : given.value;
  const isRounded = !given.text.includes("/") && Math.abs(value - exact) < 0.02 * Math.abs(exact);
  return isRounded || /remainder|\d ?r ?\d|left over|\d and an? /i.test(text);
}

/** Whether other words can be the same answer. In code, or where a word's form is asked for, they cannot. */
export function turnsOnMeaning({ kind }: Expected, question: string): boolean {
  return kind === "explanation" || (kind === "term" && !ASKS_FOR_WORD_FORM.test(question));
}

export function bareAnswer(text: string): string {
  return text.replace(LEAD_IN, "").replace(/[.!?]{1,3}$/, "");
}

/**
 * Whether a text holds a term, an expression or a piece of code, in any spacing or letter case.
 * With `isLoose`, a term may be plural or lack its accents, algebra and code may use other names,
 * and code may add symbols.
 */
export function contains(
  text: string,
  { kind, text: answer }: Pick<Expected, "kind" | "text">,
  isLoose: boolean,
): boolean {
  if (kind === "choice" || kind === "explanation") return false;
  const [wanted, given] = [answer.replace(/^(?:an?|the) /i, ""), text].map((one) =>
    symbolsOf(one, isLoose && kind === "term"),
  );
  const own = new Set(wanted);
  const isName = (symbol: string): boolean =>
    (kind === "code" ? /^[a-z_]/ : /^[a-z]$/).test(symbol);
  // A name that code uses only once is likelier a keyword than a variable.
  const variables = new Set(
    wanted.filter(
      (symbol, at) =>
        isLoose &&
        isName(symbol) &&
        (kind === "algebra" || (kind === "code" && wanted.indexOf(symbol) < at)),
    ),
  );
  const mostAdded = isLoose && kind === "code" ? Math.min(wanted.length, MOST_ADDED_SYMBOLS) : 0;
  return given.some((first, start) => {
    if (first !== wanted[0] && !variables.has(wanted[0])) return false;
    const renamed = new Map<string, string>();
    let [at, end] = [0, start];
    for (; at < wanted.length && end - start - at <= mostAdded && end < given.length; end++) {
      const [symbol, other] = [wanted[at], given[end]];
      const mayReplace =
        variables.has(symbol) && isName(other) && !own.has(other) && given[end + 1] !== ".";
      if (other === (renamed.get(symbol) ?? (mayReplace ? other : symbol)))
        renamed.set(wanted[at++], other);
    }
    // "3x + 2" is not in "3x + 2x".
    const runsOn =
      /^[-+*/^\d]/.test(given[start - 1] ?? "") || /^[-+*/^\da-z]$/.test(given[end] ?? "");
    return at === wanted.length && !(kind === "algebra" && runsOn);
  });
}

function symbolsOf(text: string, withoutEndings: boolean): string[] {
  const plain = text
    .replace(/[²³]/g, "^$&")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\*\*(?=\D|$)/g, "")
    .replace(/(?<=\d)(?=[a-z])/g, " ")
    .replaceAll("’", "'");
  const bare = withoutEndings
    ? plain.replace(/(?<=[a-z])\p{M}+|(?<=\p{L}{3})(?:es|[es])\b/gu, "")
    : plain;
  return splitWords(bare, { punctuation: true });
}
