import type { ValueComparison } from "./types.ts";
import { judged } from "./verdicts.ts";

/** Each way that an amount can point, and its wordings. */
const DIRECTIONS: readonly (readonly [name: string, wordings: string])[] = [
  ["left", "left(?:wards?)?(?! over)"],
  ["right", "right(?:wards?)?(?! angle)"],
  ["up", "up(?:wards?)?(?! to)|increased?|rise|gain|profit"],
  ["down", "down(?:wards?)?|decreased?|fall|drop|reduction|loss"],
  ["forward", "forwards?"],
  ["backward", "backwards?"],
  ["anticlockwise", "(?:anti|counter)[- ]?clockwise"],
  ["clockwise", "clockwise"],
  ...["north", "south"].flatMap((first) =>
    ["east", "west"].map((second) => [first[0] + second[0], `${first}[- ]?${second}`] as const),
  ),
  ...["north", "south", "east", "west"].map((name) => [name[0], `${name}(?:wards?)?`] as const),
];
const DIRECTION: RegExp = new RegExp(
  `,? ?\\b(?:acting )?(?:to(?:wards)? the |due |an? )?(?:${DIRECTIONS.map(([, wordings]) => `(${wordings})`).join("|")})\\b(?: of| by|,)?`,
  "i",
);
/** After an angle, a distance or a speed, "N" is no newton. */
const COMPASS_LETTER: RegExp = /(?<=°|degrees?|\d ?k?m(?:\/[sh])? |mph ) ?([NS][EW]?|[EW])$/;

export interface Directed {
  /** The text without its direction. */
  text: string;
  direction?: string;
}

/** Takes the direction out of "20 N to the left", "23.5° S" or "a decrease of 5%". */
export function splitDirection(text: string): Directed {
  if (!/\d/.test(text)) return { text };
  const letter = COMPASS_LETTER.exec(text);
  if (letter)
    return { text: text.slice(0, letter.index).trim(), direction: letter[1].toLowerCase() };
  const found = DIRECTION.exec(text);
  if (!found) return { text };
  const [direction] = DIRECTIONS[found.slice(1).findIndex(Boolean)];
  return { text: text.replace(DIRECTION, "").trim(), direction };
}

/** Whether an answer says that something rose where the question says that it fell, or the reverse. */
export function opposesQuestion(direction: string | undefined, question: string): boolean {
  const { direction: asked } = splitDirection(`${question} 0`);
  return [asked, direction].sort().join() === "down,up";
}

const BECOMES: string = "(?:(?:gets?|becomes?|is|are|be|go(?:es)?) )?";
const TRENDS: readonly RegExp[] = [
  `increas(?:es?|ed|ing)|rises?|grows?|${BECOMES}(?:up|bigger|larger|higher|greater|more)`,
  `decreas(?:es?|ed|ing)|falls?|drops?|reduce[sd]?|${BECOMES}(?:down|smaller|lower|less|reduced)`,
  "(?:(?:stays?|remains?|is|are|be) )?(?:same|constant|unchanged)|no (?:change|effect)|(?:(?:does|do) ?n[o']?t|not|won'?t) change|nothing(?: happens)?",
].map((wordings) => new RegExp(`(?:^| )(?:${wordings})$`));
const SUBJECTS: RegExp = /^(?:it|its|it's|they|will|would|also|a|an|of)$/;

/** Compares answers that say only whether something goes up, goes down or stays the same. */
export function compareTrends(
  expected: string,
  given: string,
  question: string,
): ValueComparison | undefined {
  const wanted = trendOf(expected);
  if (!wanted || /\b(?:translate|word|opposite|synonym)\b/i.test(question)) return undefined;
  const got = trendOf(given);
  // What follows "when" is the cause, of which the question already tells.
  const named = new Set(wordsOf(question.replace(/\b(?:when|if|as)\b[^,.?]*/gi, "")));
  const isAsked = (word: string): boolean => SUBJECTS.test(word) || named.has(word);
  const own = wanted.subject.filter((word) => !isAsked(word));
  if (own.length > 0 || !got?.subject.every(isAsked)) return undefined;
  const [ours, theirs] = [wanted, got].map(({ subject }) =>
    subject.filter((word) => !SUBJECTS.test(word)),
  );
  if (ours.length > 0 && theirs.some((word) => !ours.includes(word))) return undefined;
  return judged("term", wanted.trend !== got.trend && "value");
}

function trendOf(text: string): { trend: number; subject: string[] } | undefined {
  const plain = text.toLowerCase().replace(/\bthe /g, "");
  const trend = TRENDS.findIndex((wordings) => wordings.test(plain));
  if (trend < 0) return undefined;
  const subject = wordsOf(plain.replace(TRENDS[trend], ""));
  return subject.some((word) => /^(?:not?|never|or|and)$/.test(word))
    ? undefined
    : { trend, subject };
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d']+/gu) ?? [];
}
