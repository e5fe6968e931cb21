import { encodeKeys } from "@chalkmark/internal";
import { BEA_LABELS, type Label, SRA_LABELS } from "./schemes.ts";
import { canonicalLabel } from "./spelling.ts";

/** A label that looks like a slip of the keys. */
export interface MisspeltLabel {
  /** Its first row, counted from 0. */
  row: number;
  label: string;
  likely: string;
}

/** Each scheme's labels, and their usual short forms. */
const FAMILIES: readonly (readonly string[])[] = [
  [...SRA_LABELS[5], "incorrect", "partially correct", "partly correct"],
  BEA_LABELS,
];
/** A label of no scheme is suspect only in so few rows, beside one that is so many times commoner. */
const RARE: number = 2;
const TIMES_COMMONER: number = 5;
/** Real words this short often differ by one letter, as `fail` and `fair` do. */
const SHORT_WORD: number = 4;
/** Past this many classes, rare ones are to be expected. */
const MAX_CLASSES: number = 500;

/**
 * The first label that is stray punctuation or one letter away from another: from a label of the SRA
 * or BEA scheme that the others use, or, if it is rare, from a common one. Numbers never are.
 *
 * @example
 * findMisspeltLabel(["correct", "corect"]); // { row: 1, label: "corect", likely: "correct" }
 */
export function findMisspeltLabel(labels: ArrayLike<Label>): MisspeltLabel | undefined {
  const { keys, codes } = encodeKeys(labels);
  if (keys.length > MAX_CLASSES) return undefined;
  const names = keys.map((key) => canonicalLabel(String(key)));
  const counts = new Int32Array(keys.length);
  for (const code of codes) counts[code]++;
  const known = FAMILIES.filter((family) => names.some((name) => family.includes(name))).flat();
  for (const [code, name] of names.entries()) {
    if (known.includes(name) || !/\p{L}/u.test(name)) continue;
    const common = names.filter(
      (_, other) => counts[code] <= RARE && counts[other] >= TIMES_COMMONER * counts[code],
    );
    const likely = [...known, ...common].find((other) => isSlipOf(name, other));
    if (likely === undefined) continue;
    return { row: codes.indexOf(code), label: String(keys[code]), likely: canonicalLabel(likely) };
  }
  return undefined;
}

function isSlipOf(typed: string, meant: string): boolean {
  const spaced = (text: string): string => text.toLowerCase().replace(/[\s_-]+(?=\S)/g, " ");
  if (spaced(typed) === spaced(meant)) return false;
  const [one, other] = [typed, meant].map((text) =>
    spaced(text)
      .replace(/^["'`]+|[.,;:!?"'`]+$/g, "")
      .trim(),
  );
  if (one === other) return true;
  let start = 0;
  while (one[start] === other[start]) start++;
  let end = 0;
  const most = Math.min(one.length, other.length) - start;
  while (end < most && one.at(-1 - end) === other.at(-1 - end)) end++;
  const [put, lost] = [one, other].map((text) => text.slice(start, text.length - end));
  if (!/^\p{L}*$/u.test(put + lost)) return false;
  if (put.length === 2 && lost === put[1] + put[0]) return other.length > 2;
  if (put.length > 1 || lost.length > 1) return false;
  // A last letter often tells apart the members of a series, as in `tutorA` and `tutorB`.
  if (end === 0 && put !== "" && lost !== "") return false;
  const before = /\p{L}*$/u.exec(other.slice(0, start))?.[0] ?? "";
  const after = /^\p{L}*/u.exec(other.slice(start))?.[0] ?? "";
  return before.length + after.length > SHORT_WORD;
}
