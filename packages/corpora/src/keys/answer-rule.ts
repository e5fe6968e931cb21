import { cleanText } from "../text.ts";

/** How Moodle scores a typed response: by the first of its answers that fits. */
export interface AnswerRule {
  /** With a `tolerance` it is a number. Otherwise it is text, in which `*` may stand for any. */
  answers: { text: string; share: number; tolerance?: number }[];
  caseSensitive?: boolean;
  /** For a number: how many of each unit make one of the answer's own. */
  units?: [unit: string, multiplier: number][];
  /** What a wrong or missing unit costs, as a share of the response's marks or of the question's. */
  unitPenalty?: { share: number; of: "response" | "question" };
  /** For a blank of a Cloze question: its marks. */
  weight?: number;
}

/** Every `*` is a wildcard to Moodle, but between single letters or digits its author meant a product. */
const WILDCARD: RegExp =
  /^\*|(?<!\\)\*$|(?<=\p{L}{2} ?)\*(?= ?\p{L})|(?<=\p{L} ?)\*(?= ?\p{L}{2})/u;
const QUANTITY: RegExp = /^([^\d\s.,+-]*) ?([+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?) ?(\D.*)?$/i;

/** The text between an answer's wildcards. */
function literalParts(answer: string): string[] {
  return answer.split(WILDCARD).map((part) => part.replaceAll("\\*", "*"));
}

/** An answer as a reference: `*oxygen*` is `oxygen`, and `colo*r` is `color`. */
export function withoutWildcards(answer: string): string {
  return literalParts(answer)
    .reduce(
      (text, part) => text + (/\p{L}{3}$/u.test(text) && /^\p{L}{3}/u.test(part) ? " " : "") + part,
    )
    .replace(/ {2,}/g, " ")
    .trim();
}

/** Whether a rule says more than the list of its answers does. */
export function isStricter({ answers, caseSensitive, units }: AnswerRule): boolean {
  const isSpecial = ({ text, share }: AnswerRule["answers"][number]): boolean =>
    text !== "*" && (share <= 0 || literalParts(text).length > 1);
  return Boolean(caseSensitive || units?.length) || answers.some(isSpecial);
}

/** The share of the marks that a rule gives a response, or nothing if it says nothing of it. */
export function shareByRule(given: string, rule: AnswerRule): number | undefined {
  const response = cleanText(given);
  if (rule.answers.some(({ tolerance }) => tolerance !== undefined))
    return numberShare(response, rule);
  // A last `*` only gives feedback to every other response, which may still be right in other words.
  const answers = rule.answers.filter(({ text }) => text !== "*");
  const anyCase = answers.filter(({ text }) => fits(response.toLowerCase(), text.toLowerCase()));
  if (anyCase.length === 0) return undefined;
  const first = rule.caseSensitive ? anyCase.find(({ text }) => fits(response, text)) : anyCase[0];
  return Math.max(first?.share ?? 0, 0);
}

function fits(response: string, pattern: string): boolean {
  const [first, ...rest] = literalParts(pattern);
  const last = rest.pop();
  if (last === undefined) return response === first;
  let at = response.startsWith(first) ? first.length : Number.POSITIVE_INFINITY;
  for (const part of rest) {
    const found = response.indexOf(part, at);
    if (found < 0 || at > response.length) return false;
    at = found + part.length;
  }
  return at + last.length <= response.length && response.endsWith(last);
}

/** A unit that the rule does not list, and a number in words, are left to the marker. */
function numberShare(response: string, rule: AnswerRule): number | undefined {
  const [, before, digits, after = ""] = QUANTITY.exec(response.slice(0, 200)) ?? [];
  // `1,000` may be a thousand or one.
  if (digits === undefined || /,\d{3}$/.test(digits)) return undefined;
  const unit = before + after;
  const multiplier = unit === "" ? 1 : new Map(rule.units).get(unit);
  if (multiplier === undefined) return undefined;
  const value = Number(digits.replace(",", "."));
  const shareAt = (number: number): number | undefined =>
    rule.answers.find(
      ({ text, tolerance = 0 }) =>
        Math.abs(number - Number(text)) <= tolerance + 1e-12 * Math.abs(Number(text)),
    )?.share;
  const converted = shareAt(value / multiplier);
  if (!rule.unitPenalty || (unit !== "" && converted !== undefined))
    return Math.max(converted ?? 0, 0);
  const share = shareAt(value) ?? 0;
  const { share: penalty, of } = rule.unitPenalty;
  return Math.max(share - penalty * (of === "response" ? share : 1), 0);
}
