import { eld } from "eld/extrasmall";

/** Text with one of these is not put to the detector, which is slower and misled by formulas. */
const ENGLISH_ONLY: RegExp =
  /(?<![\p{L}\p{N}])(?:the|and|that|with|because|they|this|it|which|what|would|not|from|when|there|their|than|into|its|does|were|you|how|why)(?![\p{L}\p{N}])/iu;
/** Lone Greek letters are symbols in English formulas. */
const OTHER_SCRIPTS: RegExp = /[^\P{L}\p{sc=Latin}\p{sc=Greek}\p{sc=Common}]|\p{sc=Greek}{2}/gu;
/** Words of prose: not those that brackets, dots or underscores tie into code. */
const WORDS: RegExp = /(?<![^\s"'„«¿¡])\p{L}[\p{L}'’-]+(?=[.,;:!?"“»]*(?:\s|$))/gu;
/** Fewer may be a name or a technical term: "Rio de Janeiro", "Homo sapiens". */
const FEWEST_WORDS = 4;
const SAMPLE = 400;

/**
 * Whether a text may be English. One that gives no sign either way, such as a number, a name or
 * a line of code, passes. Join many short texts for a surer answer.
 *
 * @example
 * looksEnglish("Porque el agua se evapora"); // false
 */
export function looksEnglish(text: string): boolean {
  const sample = text.slice(0, SAMPLE);
  const others = /[^\0-\x7f]/.test(sample) ? (sample.match(OTHER_SCRIPTS)?.length ?? 0) : 0;
  if (others > 0 && 2 * others > (sample.match(/[a-z]/gi)?.length ?? 0)) return false;
  if (ENGLISH_ONLY.test(sample)) return true;
  const words = [...new Set(sample.match(WORDS))];
  if (words.length < FEWEST_WORDS || !words.some((word) => /^\p{Ll}/u.test(word))) return true;
  const found = eld.detect(words.join(" "));
  const scores = found.getScores();
  return !found.isReliable() || (scores.en ?? 0) >= 0.88 * scores[found.language];
}

/**
 * Whether an answer, or the question and reference that it is compared with, is in another
 * language than English.
 *
 * @example
 * isForeign({ references: ["Eis ist leichter als Wasser."], answer: "Nein" }); // true
 */
export function isForeign(row: {
  question?: string;
  references: readonly string[];
  answer: string;
}): boolean {
  const { question = "", references, answer } = row;
  const setting = [question, references[0] ?? ""].map((text) => text.slice(0, SAMPLE / 3));
  return !looksEnglish(answer) || !looksEnglish([...setting, answer].join("\n"));
}
