// Levels, and tables from the number of points made to the mark.

import { range } from "@chalkmark/internal";
import { COUNT, countOf, MARKS } from "./counts.ts";
import type { Band } from "./elements.ts";
import { tidy } from "./notes.ts";

const FIGURE: string = "\\d{1,2}(?:\\.\\d)?";
const SPAN: string = `(${FIGURE})(?: ?(?:[-–—]|to|or) ?(${FIGURE}))?`;
const AFTER: string = "[\\s:.)\\]–—=-]*";
const LEVEL: RegExp = new RegExp(`^(?:level|band|L) ?(\\d)\\b${AFTER}(.*)$`, "is");
const OWN_MARKS: RegExp = new RegExp(
  `[(\\[]${SPAN}(?: ${MARKS})?[)\\]]|(?<=^(?:\\(\\w+\\) )?)${SPAN}(?: ${MARKS})?(?![\\w%])|\\b${SPAN} ${MARKS}|\\s(\\d+) ?[-–] ?(\\d+)$`,
  "i",
);
const SCORE: RegExp = new RegExp(`^score(?: point| of)?:? ${SPAN}${AFTER}(.*)$`, "is");
const MARKED: RegExp = new RegExp(
  `^(?:award )?[(\\[]?${SPAN}(?:[ -]${MARKS}[)\\]]?(?: for\\b| if\\b| response\\b| answer\\b| ?[:=–—-]|$|(?= \\p{L}))|(?<=[-–]\\d+) (?=\\p{L})| ?[:=](?= \\p{L})| [–—-](?= \\p{L}))${AFTER}(.*)$`,
  "isu",
);
/** The usual names of levels, from the lowest. */
const NAMES: readonly string[] = [
  "incorrect|wrong|no credit|missing|not met|unsatisfactory|inadequate|falsch",
  "poor|beginning|emerging|limited|weak|novice|below(?: \\w+)?",
  "partial(?:ly)?(?: \\w+)?|partly(?: \\w+)?|incomplete|developing|approaching(?: \\w+)?|basic|fair|teilweise(?: \\w+)?",
  "satisfactory|adequate",
  "correct|right|complete|full (?:credit|marks)|good|proficient|competent|secure|meets(?: \\w+)?|richtig|korrekt",
  "excellent|exemplary|advanced|outstanding|exceeds(?: \\w+)?",
];
const NAMED: RegExp = new RegExp(
  `^(?:${NAMES.map((names) => `(${names})`).join("|")})(?= ?[:(\\[–—-])(.*)$`,
  "is",
);

function withOwnMarks(text: string, rank: number): Band {
  const match = OWN_MARKS.exec(text);
  const [from, to = from] = (match?.slice(1) ?? []).filter(Boolean).map(Number);
  const rest = tidy(text.replace(OWN_MARKS, " ").replace(new RegExp(`^${AFTER}`), ""));
  return { type: "band", from, to, rank, isNamed: true, text: rest };
}

function bandAt(line: string): Band | undefined {
  const [level, named] = [LEVEL.exec(line), NAMED.exec(line)];
  if (level) return withOwnMarks(level[2], Number(level[1]));
  if (named) return withOwnMarks(named[NAMES.length + 1].trim(), named.slice(1).findIndex(Boolean));
  const [found, one, other = one, text] = SCORE.exec(line) ?? MARKED.exec(line) ?? [];
  if (!found) return undefined;
  const [from, to] = [Number(one), Number(other)].sort((a, b) => a - b);
  return { type: "band", from, to, isNamed: SCORE.test(line), text: tidy(text) };
}

/**
 * For each line, the band that it begins, if the lines have bands at all. "2 marks: a" and "1 mark: b"
 * are points where they add up, and bands where the maximum, a zero or a range shows that they do not.
 */
export function bandsIn(lines: readonly string[], outOf: number | undefined): (Band | undefined)[] {
  const all = lines.map(bandAt);
  const hasNames = all.filter((band) => band?.isNamed).length > 1;
  const found = all.map((band) =>
    hasNames && !band?.isNamed && band?.to !== 0 && band?.from === band?.to ? undefined : band,
  );
  const bands = found.filter((band) => band !== undefined);
  const tops = bands.map(({ to = 0 }) => to);
  const falls = tops.every((top, at) => at === 0 || top < tops[at - 1]);
  const rises = tops.every((top, at) => at === 0 || top > tops[at - 1]);
  // "1 = heat" and "2 = light" only count their items.
  const isCounting =
    rises && tops[0] === 1 && !lines.some((line) => new RegExp(MARKS, "i").test(line));
  const isScale =
    bands.some(({ from, to }) => to === 0 || from !== to) ||
    (!isCounting &&
      (outOf === undefined
        ? (falls && tops.length > 2) ||
          bands.some(
            ({ text }) =>
              countsIn(text).length > 0 &&
              /^(?:all|both|any|only)\b|\bof (?:these|the)\b/i.test(text),
          )
        : outOf === Math.max(...tops)));
  return bands.length > 1 && (hasNames || ((falls || rises) && isScale)) ? found : [];
}

/** Gives marks to the levels that have only a rank: from 0, or from 1 where a level is called that. */
export function withMarks(
  bands: readonly Band[],
  outOf: number | undefined,
): (Band & { from: number; to: number })[] {
  const ranks = [...new Set(bands.map(({ rank = 0 }) => rank))].sort((a, b) => a - b);
  const lowest = Math.min(1, ranks[0]);
  const step = (outOf ?? ranks.length - 1 + lowest) / (ranks.length - 1 + lowest || 1);
  return bands.map((band) => {
    const to = band.to ?? Number(((ranks.indexOf(band.rank ?? 0) + lowest) * step).toFixed(2));
    return { ...band, from: band.from ?? to, to };
  });
}

const COUNTED: RegExp = new RegExp(
  `\\b(${COUNT}|both)(?:(?: or | to | ?[-–] ?)${COUNT})?(?![-\\w]| ${MARKS.replace("|points?", "")})`,
  "gi",
);

/** The least count of each "three" or "one or two" in a text. */
function countsIn(text: string): number[] {
  return [...text.matchAll(COUNTED)].map(([, count]) => (/both/i.test(count) ? 2 : countOf(count)));
}

/** The mark for each number of points made, if every band says how many it takes. */
export function tableOf(
  bands: readonly (Band & { to: number })[],
  points: number,
): number[] | undefined {
  const rows = bands.filter(({ to }) => to > 0).sort((a, b) => a.to - b.to);
  const least = rows.map(({ text, from, to }, at) => {
    const counts = new Set(countsIn(text));
    if (counts.size === 0 && at === rows.length - 1 && at > 0) return points;
    return counts.size === 1 && from === to ? [...counts][0] : Number.NaN;
  });
  if (!least.every((count, at) => count > (least[at - 1] ?? 0) && count <= points))
    return undefined;
  return range(Math.max(...least) + 1).map(
    (made) => rows[least.findLastIndex((count) => count <= made)]?.to ?? 0,
  );
}
