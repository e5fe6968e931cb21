import { COUNT, countOf, MARKS } from "./counts.ts";
import { takeConditions } from "./directives.ts";
import { isNote, takeNotes, tidy, withoutClosingNote } from "./notes.ts";

/** A stretch of a scheme that stands for one point, still with its notes and shorthand. */
export interface Stretch {
  text: string;
  marks?: number;
  /** It follows the last mark of its line, so nothing says what it is worth. */
  isStray?: boolean;
}

const pattern = (source: string): RegExp => new RegExp(source, "gi");

const AFTER: RegExp = pattern(
  `(?<=\\S) ?[(\\[] ?(${COUNT}) ?(?:${MARKS}|[PM])[)\\]]|(?<=\\S) [(\\[]([1-9]|\\d?½|0?[.,]\\d+)[)\\]]|(?: [-–—=]|[:,]) (${COUNT}) ${MARKS}(?= ?(?:[;,\\n]|$))`,
);
const BEFORE: RegExp = pattern(
  `(?:^|(?<=[;,.\\n(] ?| and | plus ))(?:(?:award|give) )?(?:[(\\[]?(${COUNT}) ${MARKS}[)\\]]? ?(?:for\\b|if\\b|[:=–—-])|(${COUNT}|another) for\\b)(?: (?:saying|stating|mentioning|naming|identifying)(?: that)?)?`,
);
export const BULLET: RegExp =
  /^\s*(?:[•·▪‣◦●○■➢\uf0b7\uf0a7]\s*|[-*–—]\s*(?![\d\s])|[-*–—]\s+|\(?(?:\d{1,2}|[a-h]|i{1,3}|iv)[.)]\s+|\d{1,2}[.)](?=\p{L})|MP ?\d\d?[:.]?\s+(?!(?:is )?dep|only|requires))/u;
const NUMBERED: RegExp = /(?:^|\s)\(?(?:\d|[a-h])[.)]\s+/g;

/** Points whose marks stand beside them: `a (1) b (2)`, or `1 mark for a; 2 marks for b`.
 * In `prose` the marks stand in mid-sentence, and nothing shows where their points begin and end. */
export function markedStretches(text: string): Stretch[] | "prose" | undefined {
  const before = [...text.matchAll(BEFORE)];
  if (before.length > 0 && before[0][1] !== undefined) {
    const stretches = before.map((match, at) => ({
      text: text.slice(match.index + match[0].length, before[at + 1]?.index),
      marks: /another/i.test(match[2] ?? "") ? 1 : countOf(match[1] ?? match[2]),
    }));
    const opening = tidy(text.slice(0, before[0].index).replace(/\(\s*$|^.*:\s*$/s, ""));
    const closed = stretches.map(({ text, marks }) => ({ text: bare(text), marks }));
    return opening ? [{ text: opening }, ...closed] : closed;
  }
  const after = [...text.matchAll(AFTER)];
  // "(1) heat (2) light" and "Two ways: (1) heat, (2) light" only count their items.
  const numbers = [...text.matchAll(/\((\d)\)/g)].map(([, number]) => Number(number));
  const counts =
    numbers.length > 1 &&
    numbers.every((number, at) => number === at + 1) &&
    !/\(\d\)\W*$/.test(text);
  if (after.length === 0 || counts) return undefined;
  const stretches: Stretch[] = [];
  let start = 0;
  for (const match of [...after, undefined]) {
    const lines = linesOf(text.slice(start, match?.index), /\n|;(?![^(]*\))/);
    // A note after a point's mark belongs to that point.
    while (stretches.length > 0 && lines.length > 0) {
      const [note] = /^[([](?:[^()]|\([^()]*\))*[)\]]/.exec(lines[0]) ?? [lines[0]];
      const isCondition = takeConditions(`a ${note}`).text === "a";
      if (!isCondition && !isNote(note.replace(/^[([]/, ""))) break;
      stretches[stretches.length - 1].text += `; ${note}`;
      lines.splice(0, 1, ...linesOf(lines[0].slice(note.length), /\n/));
    }
    if (!match && lines.join(" ").split(" ").length > 3) {
      if (stretches.length < 2 || stretches.some(({ marks = 1 }) => marks % 1 > 0)) return "prose";
      stretches.push({ text: lines.join(" "), isStray: true });
    }
    if (!match) break;
    const marks = countOf(match[1] ?? match[2] ?? match[3]);
    if (lines.length > 0) stretches.push({ text: bare(lines.join("; ")), marks });
    start = match.index + match[0].length;
  }
  const runsOn = ({ text, marks = 1 }: Stretch): boolean =>
    marks % 1 > 0 && /\p{L}{3}\. \p{Lu}/u.test(takeNotes(text).text);
  return stretches.length > 1 && stretches.some(runsOn) ? "prose" : stretches;
}

/** The items of a list, by the strongest separator that it uses. `loosely` allows commas and slashes. */
export function listedStretches(text: string, loosely: boolean): string[] {
  const outside = (separator: string): RegExp =>
    new RegExp(`(?:${separator})(?![^(\\[]*[)\\]])`, "u");
  const separators = [
    outside("\\n|;|•"),
    ...(text.match(NUMBERED)?.[1] ? [NUMBERED] : []),
    ...(loosely
      ? [
          outside("(?:, |,(?!\\d))(?:and |or )?|(?<=, [^,]{1,40}) (?:and|or) (?=[^,]*$)"),
          outside(" and | & | \\+ "),
          outside(" / | or |(?<=\\p{L}{3})/(?=\\p{L}{3})"),
          outside("\\. "),
        ]
      : []),
  ];
  const [body, note] = withoutClosingNote(text);
  for (const [at, separator] of separators.entries()) {
    const stretches = joinNotes(linesOf(at === 0 ? text : body, separator));
    if (stretches.length < 2) continue;
    if (at === 0 || !note) return stretches;
    // After a list on one line, "accept steel" adds an item, and other notes are about them all.
    const added = /^(?:also )?(?:accept|allow):? (.*)/is.exec(note);
    if (added) return [...stretches, ...listedStretches(added[1], true)];
    stretches[stretches.length - 1] += `; ${note}`;
    return stretches;
  }
  return [text.trim()];
}

function joinNotes(lines: readonly string[]): string[] {
  const joined: string[] = [];
  for (const line of lines) {
    const belongsAbove = joined.length > 0 && isNote(line.replace(/^[([]/, ""));
    joined.push(belongsAbove ? `${joined.pop()}; ${line}` : line);
  }
  return joined;
}

function linesOf(text: string, separator: RegExp): string[] {
  return text
    .split(separator)
    .map((line) => tidy(tidy(line).replace(BULLET, "")))
    .filter(Boolean);
}

/** Without the words that join it to its neighbours, or a bracket that was opened before it. */
function bare(text: string): string {
  const inner = tidy(
    tidy(text).replace(/^(?:and|so|because|plus|then|therefore|which|=) |,? (?:and|plus)$/gi, ""),
  );
  return inner.includes("(") ? inner : tidy(inner.replace(/\)/, ""));
}
