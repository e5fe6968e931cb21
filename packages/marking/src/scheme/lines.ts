// The grammar of a scheme's lines:
//
//   line    = band | row | cell
//   row     = cells, between tabs or bars; one may hold marks, and others only numbers or titles
//   cell    = [bullet] { directive | [heading] ( note | items ) }
//   items   = text, cut at the marks that stand in it

import { bandsIn } from "./bands.ts";
import { COUNT, countOf, MARKS } from "./counts.ts";
import { directiveIn, OPEN_LIST, takeConditions } from "./directives.ts";
import type { Band, Element, Item, Placed } from "./elements.ts";
import { exclusionIn, takeHeading } from "./headings.ts";
import { speaksOfMarking } from "./notation.ts";
import { isNote, takeNotes, tidy, withoutRemarks } from "./notes.ts";
import { shorthandOf, withoutMarkup } from "./shorthand.ts";
import { BULLET, markedStretches } from "./stretches.ts";

const COLUMN_TITLES: RegExp =
  /^(?:(?:question|number|q|part|expected|acceptable|answers?|indicative|content|marks?|points?|score|levels?|descript(?:ion|ors?)|criteri(?:a|on)|additional|guidance|extra|information|notes?|comments?|accept|reject|AO|spec|ref|element)\b[ ./]*){2,}$|^[-: ]{3,}$/i;
const QUESTION_NUMBER: RegExp = /^(?:Q?\d{1,2}(?:\.\d{1,2})?)?(?: ?\(?(?:[a-h]|[ivx]+)\)){0,2}$/;
const FIGURE: RegExp = new RegExp(`^[(\\[]?(${COUNT})(?: ${MARKS})?[)\\]]?$`, "i");
const MARK_CELL: RegExp = new RegExp(
  `^[(\\[]?[MABPC]?${COUNT}(?: ?[-–] ?\\d+)?(?: ${MARKS})?[)\\]]?$`,
  "i",
);
const FIGURE_AFTER: RegExp = new RegExp(`(?<=[.:?]) [(\\[]?(${COUNT}) ${MARKS}[)\\]]?$`, "i");
const OPEN_BESIDE: RegExp = new RegExp(`[(\\[]? ?\\b(?:${OPEN_LIST})[)\\].]?`, "i");
const SENTENCE_END: RegExp = /(?<=[\p{L}\d)\]]{2}[.!]|\d\.) (?=\p{Lu})(?<!^\d+\. )/u;
const LABELS: string =
  "claim|evidence|reasoning|reason|explanation|identification|development|knowledge|application|analysis|evaluation|conclusion|test|result|observation|method|substitution|rearrangement|(?:point|step|mark) \\d";
const LABEL: RegExp = new RegExp(
  `^(?:\\{([^{}]+)\\} |(${LABELS}) ?[:–-] |\\((${LABELS})\\) )(?=\\S)`,
  "i",
);

const BARE_HEADING: Element = { type: "heading" };

/** Finds the elements of each line. Every line that is not blank has at least one. */
export function elementsOf(lines: readonly string[], outOf: number | undefined): Placed[] {
  const plain = lines.map(withoutMarkup);
  // Tabs in a model answer, such as a program, make no table. Marks or notes after them do.
  const isTable = plain.some(
    (line) =>
      /^ *\|.*\|.*\| *$/.test(line) ||
      line
        .trim()
        .split("\t")
        .slice(1)
        .some((cell) => isNote(cell.trim()) || MARK_CELL.test(cell.trim())) ||
      /^\d[\d –-]*\t\p{L}/u.test(line),
  );
  const rows = plain.map((line) => cellsOf(line, isTable));
  const expand = shorthandOf(rows.map((cells) => cells.join("\t")).join("\n"));
  const bands = bandsIn(rows.map(asBand), outOf);
  // "1 heat ;" and "2 fuel ;" are numbered points.
  const numbers = rows.flatMap(([cell = ""]) => /^\d\d?(?= \(?\p{L}.*;)/u.exec(cell) ?? []);
  const isCounted = numbers.length > 1 && numbers.every((number, at) => Number(number) === at + 1);
  const elementsIn = (cells: readonly string[]): Element[] => {
    const [cell = ""] = cells;
    if (lines.length > 1 && COLUMN_TITLES.test(cells.join(" ")) && !/^indicative/i.test(cell))
      return [];
    if (cells.length > 1) return rowOf(cells, expand);
    return cellOf(
      expand(isCounted ? cell.replace(/^\d\d? (?=.*;)/, "• ") : cell),
      lines.length > 1,
    );
  };
  const lastBand = bands.findLastIndex(Boolean);
  const found: Placed[] = [];
  let band: Placed<Band> | undefined;
  let exclusion: ReturnType<typeof exclusionIn>;
  for (const [line, cells] of rows.entries()) {
    const begun = bands[line];
    // A level's marks may stand on a line of their own.
    if (begun && !begun.isNamed && band?.isNamed && band.to === undefined) {
      Object.assign(band, {
        from: begun.from,
        to: begun.to,
        text: tidy(`${band.text} ${begun.text}`),
      });
      found.push({ type: "band", text: "", line });
      continue;
    }
    if (begun) {
      band = { ...begun, line };
      found.push(band);
      continue;
    }
    const text = cells.join(" ");
    const excludes = line > lastBand && line < rows.length - 1 ? exclusionIn(text) : undefined;
    if (excludes || text.endsWith(":")) exclusion = excludes;
    // Such a heading also shows that the lines above it are a list of what does earn.
    const own: Element[] = excludes
      ? [
          excludes === "unknown"
            ? { type: "unread" }
            : { type: "heading", isList: true, isTrailing: true },
        ]
      : elementsIn(cells).map((one): Element => {
          if (one.type !== "item" || !exclusion || one.marks) return one;
          if (exclusion === "unknown") return { type: "unread" };
          return { type: "note", text: `${exclusion} ${one.text}`, isGeneral: true };
        });
    // A descriptor runs on until the next band, or a heading that announces points.
    const isHeading = line > lastBand && /^(?:\S+ ){0,4}\S+:$/.test(cells[0] ?? "");
    const announces = own.some((one) => one.type === "heading" && one.isList);
    if (isHeading || (announces && !/^examples:?$/i.test(cells[0]))) band = undefined;
    if (band && !own.every(({ type }) => ["remark", "open", "note"].includes(type))) {
      band.text = tidy(`${band.text} ${cells.join(" ").replace(BULLET, "")}`);
      found.push({ type: "band", text: "", line });
    } else found.push(...(own.length > 0 ? own : [BARE_HEADING]).map((one) => ({ ...one, line })));
  }
  return found;
}

function cellsOf(line: string, isTable: boolean): string[] {
  const cells = isTable ? line.split(/^ *\|/.test(line) ? "|" : "\t") : [line];
  const filled = cells.map((cell) => cell.replace(/\s+/g, " ").trim()).filter(Boolean);
  // A tab after a bullet is only an indent.
  return filled.length > 1 && BULLET.test(`${filled[0]} `) && filled[0].length < 3
    ? [`${filled[0]} ${filled[1]}`, ...filled.slice(2)]
    : filled;
}

/** A row of a table of levels, as one line. */
function asBand(cells: readonly string[]): string {
  const [first = "", second = ""] = cells;
  const hasLevel =
    /^\d(?: \(\w+\))?$/.test(first) && cells.slice(1).some((cell) => /^\d+ ?[-–] ?\d+$/.test(cell));
  if (hasLevel) return `Level ${cells.join(" ")}`;
  const hasMarks =
    /^\d+(?: ?[-–] ?\d+)?$/.test(first) && cells.length === 2 && !FIGURE.test(second);
  return hasMarks ? `${first} marks: ${second}` : cells.join(" ").replace(/^[-*•] /, "");
}

function rowOf(cells: readonly string[], expand: (cell: string) => string): Element[] {
  const all = cells.map(expand).filter((cell) => cell !== "" && !/^\d+(?:\.\d+){2,}$/.test(cell));
  const isNumbered =
    QUESTION_NUMBER.test(all[0]) && (!FIGURE.test(all[1] ?? "") || FIGURE.test(all[2] ?? ""));
  const own = isNumbered ? all.slice(1) : all;
  const figure = own.findLastIndex((cell, at) => at > 0 && FIGURE.test(cell));
  const [answer = "", ...guidance] = own.filter((_, at) => at !== figure);
  const parts = (cell: string): Element[] =>
    cell.split(/ ?<br ?\/?> ?/).flatMap((part) => cellOf(expand(part), false));
  const marks: Element[] =
    figure < 0 ? [] : [{ type: "marks", marks: countOf(FIGURE.exec(own[figure])?.[1] ?? "") }];
  // Beside an answer, "A" and "I" stand for accept and ignore, and other text is no further point.
  const notes = guidance
    .flatMap((cell) =>
      parts(cell.replace(/^A (?=\p{L})/u, "accept ").replace(/^I (?=\p{L})/u, "ignore ")),
    )
    .map((one): Element => (one.type === "item" ? { type: "unread" } : one));
  const first = parts(answer).map((one) =>
    one.type === "item" && figure >= 0 ? { ...one, isListed: true } : one,
  );
  return [...first, ...marks, ...notes];
}

function cellOf(cell: string, isAmongLines: boolean): Element[] {
  const [, figure] = FIGURE.exec(cell) ?? [];
  if (figure && isAmongLines && (/^[1-9]$/.test(cell) || !/^[\w.,]+$/.test(cell)))
    return [{ type: "marks", marks: countOf(figure) }];
  const isDeduction = directiveIn(cell)?.type === "item";
  const isListed =
    !isDeduction && isAmongLines && (BULLET.test(cell) || / ;$|^(?!.*(?:=|\w\()).*;$/.test(cell));
  const sentences = (isListed ? cell.replace(BULLET, "") : cell).split(SENTENCE_END);
  const found: Element[] = [];
  // The sentences between two directives stay together, since a point may run over several.
  const waiting: string[] = [];
  const flush = (): Element[] =>
    waiting.length > 0 ? statementOf(waiting.splice(0).join(" "), isListed) : [];
  for (const sentence of sentences.filter(Boolean)) {
    const told = directiveIn(tidy(sentence)) ?? wholeHeading(sentence);
    if (told) found.push(...flush(), told);
    else waiting.push(sentence);
  }
  return [...found, ...flush()];
}

function wholeHeading(sentence: string): Element | undefined {
  const { heading, text } = takeHeading(sentence);
  return heading && text === "" ? heading : undefined;
}

/** Text that is no directive: a note, or points with perhaps a heading. */
function statementOf(typed: string, isListed: boolean): Element[] {
  const open: Element[] = OPEN_BESIDE.test(typed) ? [{ type: "open" }] : [];
  const bare = withoutRemarks(typed.replace(OPEN_BESIDE, " "))
    .replace(/^[ ;]+/, "")
    .trim();
  const { heading, text } = takeHeading(bare);
  const headed = heading ? [{ ...heading, isTrailing: heading.isTrailing || isListed }] : [];
  const [, figure] = FIGURE.exec(text) ?? [];
  if (heading && figure && text !== figure)
    return [{ ...heading, isTrailing: false, most: countOf(figure) }];
  if (tidy(text) === "") return [...headed, ...open, { type: "remark" }];
  if (isNote(text.replace(/^[([]/, "")) && !(isListed && /^(?:allow|reject|ignore) /i.test(text)))
    return [
      /\b(?:marks?|if|unless|provided)\b/i.test(text.replace(/^\S+ (?:\S+ \S+ )?marks? for/, ""))
        ? { type: "unread" }
        : { type: "note", text },
      ...open,
    ];
  const marked = markedStretches(text.replace(FIGURE_AFTER, " ($1 mark)"));
  if (marked === "prose") return [{ type: "prose" }];
  const items = (marked ?? [{ text }]).map((stretch): Element => {
    if (stretch.text === "") return { type: "remark" };
    if (stretch.marks === 0) return { type: "note", text: `do not accept ${stretch.text}` };
    const { text: own, ...conditions } = takeConditions(stretch.text);
    const [labelled = "", ...labels] = LABEL.exec(own) ?? [];
    const item: Item = {
      type: "item",
      ...stretch,
      ...conditions,
      text: own.slice(labelled.length),
      label: labels.find(Boolean),
      isListed,
    };
    return speaksOfMarking(takeNotes(item.text).text) || stretch.isStray
      ? { type: "unread" }
      : item;
  });
  return [...headed, ...items, ...open];
}
