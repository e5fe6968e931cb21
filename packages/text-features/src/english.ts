import { eld } from "eld/extrasmall";

/** Words of prose: not those that brackets, dots or underscores tie into code. */
const WORDS: RegExp = /(?<![^\s"'„«¿¡])\p{L}[\p{L}\p{M}'’-]+(?=[.,;:!?"“»。，？]*(?:\s|$))/gu;
/** Fewer in Latin letters may be a name or a technical term: "Rio de Janeiro", "Homo sapiens". */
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
  const words = [...new Set(text.slice(0, SAMPLE).match(WORDS))];
  const prose = words.join(" ");
  if (!/\p{sc=Latin}/u.test(prose)) return !/\p{L}{2}/u.test(prose);
  if (words.length < FEWEST_WORDS || !/(?:^| )\p{Ll}/u.test(prose)) return true;
  const found = eld.detect(prose);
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
