import { findNumbers } from "@chalkmark/answer-values";

/** A number in a sentence, and the part that it plays there. */
export interface Mention {
  value: number;
  text: string;
  percent: boolean;
  inWords: boolean;
  /** It goes into a calculation: "3 × 4", "divide by 4". */
  operand: boolean;
  /** It comes out of one: "= 12", "which gives 12". */
  result: boolean;
  /** It is called the answer: "the answer is 12", "you should get 12". */
  announced: boolean;
  /** It is set aside or put in another's mouth: "not 12", "you said 12". */
  disowned: boolean;
  start: number;
}

const FILLER: string = String.raw`(?:(?:actually|really|just|only|exactly|simply|indeed|about|going to be|equal to|a total of|that|it is|it's|x ?=)[ ,]+){0,3}[-$£€*"'(\\ ]{0,6}$`;
const before = (words: string): RegExp => new RegExp(`(?:${words})[ ,:]*${FILLER}`, "i");

const AFTER_OPERATOR: RegExp =
  /(?:[+×*÷/^·]|[\d)a-z] [-−–x]|\d[-−–x]|\b(?:by|times|plus|minus|add(?:ed|ing)?|subtract(?:ed|ing)?|multipl(?:y|ied|ying)|divid(?:e|ed|ing)))\s?(?:the )?[$£€(]{0,2}$/i;
const BEFORE_OPERATOR: RegExp =
  /^\)?(?: [a-z]+)?? ?(?:[+×÷·]|[-−–x*/] ?[$£€(]{0,2}\d|(?:times|plus|minus) [$£€]?\d|(?:multiplied|divided) by)/i;
const RESULT: RegExp = before(
  String.raw`=|≈|→|\b(?:equals?|gives?|makes?|leaves?|leaving|giving|making|yields?|totals?|gets?|got)(?: (?:us|you|her|him|them))?|\b(?:comes?|came|works?|adds?|simplifies|reduces|amounts)(?: out| up)? (?:to|at|as)|\b(?:ends?|ended) up (?:with|at)|\b(?:arrives?|lands?) (?:at|on)|\bleft with|\b(?:brings?|takes?|rounds?)(?: [\w']+){0,3} to`,
);
const ANNOUNCED: RegExp = before(
  String.raw`\b(?:answer|solution|result|(?:correct|right|final|actual|real) \w+)(?: [\w']+){0,6}?(?: is| was|'s| (?:should|would|will|must|has to) (?:\w+ )?be| should have been| comes (?:out )?to| of|:| =)|\bshould(?:'ve| have)? (?:\w+ )?(?:be|been|get|got|gotten|end(?:ed)? up with|come (?:out )?to|arrived? at|found|read|say)|\b(?:write|put|enter|type)(?: down| in)?|\b(?:it's|it is) (?:actually|really)|^(?:no,? |well,? )?(?:it's|it is)|\b(?:spoiler|tell you)|\\boxed\{|####`,
);
const CALLED_ANSWER: RegExp =
  /^[*"')]{0,3}(?: [\p{L}²]+){0,3},? (?:is|as|would be|will be|which is|and that's|that's) (?:the|your|our|my|what) (?:\w+ )?(?:answer|result|solution|number (?:you|we)|you(?:'re| are) (?:looking|after))/iu;
const DISOWNED: RegExp = before(
  String.raw`\bnot|n't(?: be| equal| get)?|\binstead of|\brather than|\byou(?:'ve| have)? (?:said|wrote|got|found|mentioned|answered|calculated|used)|\byour (?:answer|result|total) of`,
);
/** Numbers that count steps or measure nothing: "step 2", "cm^2", "1)" at the head of a list. */
const LABEL: RegExp = /(?:\b(?:step|line|part|question|problem|option|day|week) #?|\bc?m\^?)$/i;
/** How far around a number its part is looked for. */
const REACH = 80;

export function mentionsIn(sentence: string): Mention[] {
  return findNumbers(sentence).flatMap(({ value, text, start, end, percent = false }) => {
    const left = sentence.slice(Math.max(0, start - REACH), start);
    const right = sentence.slice(end, end + REACH);
    if (LABEL.test(left) || (start === 0 && /^\) /.test(right))) return [];
    const isShare = percent && /^ of [$£€]?\d/.test(right);
    const operand = isShare || AFTER_OPERATOR.test(left) || BEFORE_OPERATOR.test(right);
    const disowned = DISOWNED.test(left);
    const stands = !operand && !disowned;
    const announced = stands && (ANNOUNCED.test(left) || CALLED_ANSWER.test(right));
    const result = stands && RESULT.test(left);
    const inWords = !/[\d½¼¾]/.test(text);
    return [{ value, text, percent, inWords, operand, result, announced, disowned, start }];
  });
}

/** Whether two numbers are one value. 25% is both 25 and 0.25. */
export function isSameValue(one: Pick<Mention, "value" | "percent">, other: typeof one): boolean {
  const near = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-9 * Math.abs(a);
  const share = ({ value, percent }: typeof one): number => (percent ? value / 100 : value);
  return near(one.value, other.value) || near(share(one), share(other));
}

export function isAmong(mention: Mention, others: readonly Mention[]): boolean {
  return others.some((other) => isSameValue(mention, other));
}
