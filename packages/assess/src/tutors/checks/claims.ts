import { isAmong, type Mention, mentionsIn } from "./mentions.ts";
import { sentencesOf } from "./sentences.ts";

/** The number that a piece of working ends in. */
export interface Claim {
  answer: Mention;
  /** Other numbers of its closing words that could be meant: "120 minutes, or 2 hours". */
  rivals: Mention[];
}

export const CONCLUDES: RegExp =
  /\b(?:so|therefore|thus|hence|altogether|in total|in all|in the end|finally|overall|means?(?= (?:that|he|she|they|it|you|we|there|the|[A-Z\d$])))\b/gi;
const OWN_ANSWER: RegExp = /\b(?:answer|result|solution)\b/i;
const REASON: RegExp =
  /\b(?=(?:because|since|cause|cuz|by (?:add|subtract|multiply|divid|do)ing)\b)(?<=\d.{0,60})/i;

/** A number that the problem gives, or that is met along the way, is no claim. */
export function claimOf(text: string, givens: readonly Mention[]): Claim | undefined {
  const sentences = sentencesOf(text)
    .map((sentence) => sentence.split(REASON)[0].replace(/\bso none\b/i, "so 0"))
    .map((sentence) => ({ sentence, numbers: mentionsIn(sentence).filter(counts) }))
    .filter(({ numbers }) => numbers.length > 0);
  const isOwn = (one: Mention): boolean =>
    one.free && (one.result || one.announced || !isAmong(one, givens));
  const named = sentences.findLast(
    ({ sentence, numbers }) => OWN_ANSWER.test(sentence) && numbers.some((one) => one.announced),
  );
  const closing = sentences.findLast(
    ({ sentence, numbers }) =>
      numbers.some(isOwn) || (sentence.search(CONCLUDES) >= 0 && numbers.some(isFree)),
  );
  // "The answer is 20. First I did 4 × 3 = 12" names its answer before the working.
  const isLater = closing && closing.sentence.search(CONCLUDES) >= 0;
  const chosen = (isLater ? closing : named) ?? closing ?? sentences.at(-1);
  if (!chosen) return undefined;
  const { sentence, numbers } = chosen;
  const from = [...sentence.matchAll(CONCLUDES)].findLast(({ index }) =>
    numbers.some((one) => one.start > index && isFree(one)),
  );
  const tail = numbers.filter((one) => one.start >= (from?.index ?? 0));
  const isAfterReason = /^(?:since|because|as)\b/i.test(sentence);
  const answer =
    (isAfterReason ? tail.findLast(isFree) : undefined) ??
    tail.findLast((one) => isOwn(one) && !one.inWords) ??
    tail.findLast(isOwn) ??
    tail.find(isFree);
  if (!answer) return undefined;
  const isStep = (one: Mention): boolean =>
    numbers.some((other) => other.operand && isAmong(one, [other]));
  const rivals = tail.filter((one) => one !== answer && isOwn(one) && !one.result && !isStep(one));
  return { answer, rivals };

  /** "One" is more often a pronoun than an answer. */
  function counts({ value, inWords }: Mention): boolean {
    return !(inWords && value === 1 && text.length > 20);
  }
}

function isFree({ free }: Mention): boolean {
  return free;
}
