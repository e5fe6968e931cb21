import { type FoundNumber, findNumbers } from "@chalkmark/answer-values";
import { memoByText } from "@chalkmark/text-features";

const FILLER: string = String.raw`(?:(?:actually|really|just|only|exactly|simply|indeed|about|going to be|equal to|a total of|that|it is|it's|x ?=)[ ,]+){0,3}[-$£€*"'(\\ ]{0,6}$`;
const before = (words: string): RegExp => new RegExp(`(?:${words})[ ,:]*${FILLER}`, "i");

const AFTER_OPERATOR: RegExp =
  /(?:[+×÷/^·]|[\d)] ?\*|[a-z] \*(?= )|[\d)a-z] [-−–x]|\d[-−–x]|\b(?:by|times|plus|minus|add(?:ed|ing)?|subtract(?:ed|ing)?|multipl(?:y|ied|ying)|divid(?:e|ed|ing)))\s?(?:the )?[$£€(]{0,2}$/i;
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
const REFERS: RegExp =
  /\b(?:the|that|those|these|your|each|every|all|of|about|from|and|or)\s[$£€]?$/i;
const ENDS: RegExp =
  /^[*"')]{0,3}(?:[.,!?;:]|$| (?:is|as|and|in total|in all|altogether|rather|instead|not|here|overall)\b)/;
/** How far around a number its part is looked for. */
const REACH = 80;

/** A number in a sentence, and the part that it plays there. Most are never asked for their part. */
export class Mention {
  readonly value: number;
  readonly text: string;
  readonly percent: boolean;
  readonly start: number;
  readonly #left: string;
  readonly #right: string;

  constructor(sentence: string, found: FoundNumber) {
    this.value = found.value;
    this.text = found.text;
    this.percent = found.percent === true;
    this.start = found.start;
    this.#left = sentence.slice(Math.max(0, found.start - REACH), found.start);
    this.#right = sentence.slice(found.end, found.end + REACH);
  }

  get inWords(): boolean {
    return !/[\d½¼¾]/.test(this.text);
  }

  get isLabel(): boolean {
    return LABEL.test(this.#left.slice(-12)) || (this.start === 0 && /^\) /.test(this.#right));
  }

  /** It goes into a calculation: "3 × 4", "divide by 4". */
  get operand(): boolean {
    const isShare = this.percent && /^ of [$£€]?\d/.test(this.#right);
    return (
      isShare || AFTER_OPERATOR.test(this.#left.slice(-24)) || BEFORE_OPERATOR.test(this.#right)
    );
  }

  /** It is set aside or put in another's mouth: "not 12", "you said 12". */
  get disowned(): boolean {
    return DISOWNED.test(this.#left);
  }

  /** It is neither of those. */
  get free(): boolean {
    return !this.operand && !this.disowned;
  }

  /** It comes out of a calculation: "= 12", "which gives 12". */
  get result(): boolean {
    return RESULT.test(this.#left) && this.free;
  }

  /** It is called the answer: "the answer is 12", "you should get 12". */
  get announced(): boolean {
    return (ANNOUNCED.test(this.#left) || CALLED_ANSWER.test(this.#right)) && this.free;
  }

  /** It has no article and counts nothing: "we want 12". */
  get bare(): boolean {
    return !REFERS.test(this.#left) && ENDS.test(this.#right) && this.free;
  }
}

/** Several checks read each sentence, and so does each later turn of its conversation. */
export const mentionsIn: (sentence: string) => readonly Mention[] = memoByText(
  (sentence) =>
    findNumbers(sentence)
      .map((found) => new Mention(sentence, found))
      .filter(({ isLabel }) => !isLabel),
  1000,
);

/** Whether two numbers are one value. 25% is both 25 and 0.25. */
export function isSameValue(one: { value: number; percent?: boolean }, other: typeof one): boolean {
  const near = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-9 * Math.abs(a);
  const share = ({ value, percent }: typeof one): number => (percent ? value / 100 : value);
  return near(one.value, other.value) || near(share(one), share(other));
}

export function isAmong(mention: Mention, others: readonly Mention[]): boolean {
  return others.some((other) => isSameValue(mention, other));
}
