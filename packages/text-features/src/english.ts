import { splitWords } from "./words.ts";

const ENGLISH: ReadonlySet<string> = new Set(
  `the of and to is are it that this be because was were not with for they will would have has you
  when if from by at or but can there which what their its than then more does he she we`.split(
    /\s+/,
  ),
);

/** Frequent words of other languages in the Latin script that are no common English words. */
const FOREIGN: ReadonlySet<string> = new Set(
  `el la los las una que es por para porque del se de en con su más está cuando pero
  le les des une est et du dans pour pas qui il elle sont parce ce au avec sur
  der das und ist nicht ein eine zu mit sich auf weil wird sind sie ich dem von
  di che non della sono perché gli è nel um uma não com são da em é
  het een niet zijn omdat och att är inte og det ikke på jest nie się że
  yang dan tidak karena dengan adalah bir ve bu için çünkü ang ng mga của và là không`.split(/\s+/),
);

/** Running English text this long has some frequent word in it. */
const LONG_TEXT = 20;

/**
 * A cheap check, by script and by frequent words. Text that gives no sign either way, such as a
 * number or a single Latin word, passes. Join many short texts for a surer answer.
 *
 * @example
 * looksEnglish("Porque el agua se evapora"); // false
 */
export function looksEnglish(text: string): boolean {
  // Lone Greek letters are symbols in English formulas.
  const other = text.match(/[^\P{L}\p{sc=Latin}\p{sc=Greek}\p{sc=Common}]|\p{sc=Greek}{2}/gu);
  if (other && 2 * other.length > (text.match(/[a-z]/gi)?.length ?? 0)) return false;
  const words = splitWords(text.toLowerCase()).filter((word) => /^\p{L}{2}|^[èé]$/u.test(word));
  const english = words.filter((word) => ENGLISH.has(word)).length;
  const foreign = words.filter((word) => FOREIGN.has(word)).length;
  if (foreign >= 2 && foreign > english) return false;
  const accented = words.filter((word) => /[^a-z]/.test(word.replace(/[\d_]/g, ""))).length;
  return english > 0 || (words.length < LONG_TEXT && foreign + accented < 3);
}
