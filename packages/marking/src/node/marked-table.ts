import {
  type AnswerRow,
  appendColumns,
  type Cell,
  cellText,
  headerName,
  markText,
  type TableContent,
  USUAL_HEADERS,
} from "@chalkmark/corpora";
import { pick, range } from "@chalkmark/internal";
import { readMark, readOutOf } from "../read-mark.ts";
import { readTicks, writeTicks } from "../ticks.ts";
import type { MarkedAnswer } from "../types.ts";
import { type ClassFile, hasTicks, type MarkedClass, type PlacedAnswer } from "./class-file.ts";
import { EDIT_CHECK, editCheck } from "./edit-check.ts";
import { totalsOf } from "./totals.ts";

/** A row of the file, with its answer's result if it has one, and its student's total. */
interface Marked extends Pick<AnswerRow, "unmarked"> {
  given?: PlacedAnswer;
  result?: MarkedAnswer;
  total?: number;
}

/** Gives a row's cell from the one that it had. `undefined` leaves that as it is. */
type Column = readonly [header: string, cell: (row: Marked, old: Cell) => Cell];

/** A table with several of these was written by an earlier round. */
const SIGNS: readonly string[] = ["suggested_mark", "marked_by", "check_order", EDIT_CHECK];
/** What each round writes anew. */
const OWN: readonly string[] = [
  ...SIGNS,
  "confidence",
  "check_reason",
  "suggested_ticks",
  "group",
  "total_points",
];

export function isMarked(columns: readonly string[]): boolean {
  return SIGNS.filter((header) => columns.includes(header)).length > 1;
}

/** Feedback with no record of how it was written may have been edited, and so is the user's. */
function isOwn(header: string, columns: readonly string[]): boolean {
  if (header === "feedback") return columns.includes(EDIT_CHECK);
  return OWN.includes(header) && isMarked(columns);
}

/** The places of the columns that are the user's. */
export function keptColumns(columns: readonly string[]): number[] {
  return range(columns.length).filter((at) => !isOwn(columns[at], columns));
}

/** The file's own columns and rows, in order, with the marks beside them or where they were before. */
export function markedTable(marked: MarkedClass): TableContent & { rows: Cell[][] } {
  const { file, marking } = marked;
  const totals = totalsOf(marked);
  const written = [...keyColumns(file), ...markColumns(marked, totals.all.length > 0)];
  const headers = [...file.table.columns];
  const added: string[] = [];
  const places = written.map(([header]) => {
    const at = placeOf(header, file.table);
    if (at >= 0) headers[at] = header;
    return at >= 0 ? at : headers.length - 1 + added.push(header);
  });
  let next = 0;
  const rows = file.rows.map(({ answer, unmarked, cells: old }) => {
    const cells = [...old];
    const sitting = answer ?? unmarked;
    if (!sitting) return cells;
    const own = answer && { given: file.answers[next], result: marking.result(next++) };
    const row = { ...own, unmarked, total: totals.of(sitting)?.mark };
    for (const [column, [, cellOf]] of written.entries()) {
      const cell = cellOf(row, cells[places[column]]);
      if (cell !== undefined) cells[places[column]] = cell;
    }
    return cells;
  });
  const columns = appendColumns(headers, added);
  const bom = [columns, ...rows].some((cells) =>
    cells.some((cell) => /\P{ASCII}/u.test(cellText(cell))),
  );
  return { sheet: "Marks", columns, rows, csv: { bom } };
}

/** A column that is filled in for the rows that have an answer. */
function perAnswer(
  header: string,
  cellOf: (result: MarkedAnswer, given: PlacedAnswer, old: Cell) => Cell,
): Column {
  return [
    header,
    ({ result, given }: Marked, old: Cell): Cell =>
      result && given && (cellOf(result, given, old) ?? null),
  ];
}

/** The teacher's cell stays as it was typed, such as `1½`, for as long as it means this value. */
function asTyped(old: Cell, value: Cell, read: (text: string) => unknown): Cell {
  try {
    const text = markText(old);
    return text !== "" && old !== String(value) && read(text) === value ? old : value;
  } catch {
    return value;
  }
}

function markColumns({ marking: { questions } }: MarkedClass, withTotals: boolean): Column[] {
  const ticks = [
    perAnswer("suggested_ticks", ({ suggestedTicks }) => writeTicks(suggestedTicks) || null),
    perAnswer("ticks", ({ ticks, question }, _, old) =>
      asTyped(old, writeTicks(ticks) || null, (text) =>
        writeTicks(readTicks(text, questions[question].scheme)),
      ),
    ),
  ];
  const total: Column = ["total_points", (row: Marked): Cell => row.total ?? null];
  const check = ({ result, given, total }: Marked): Cell => {
    const feedback = result?.teacherFeedback === undefined ? result?.feedback : undefined;
    const isStated = (given?.outOf ?? given?.maximum) !== undefined;
    return editCheck({
      mark: result?.mark,
      total,
      feedback,
      derivedOutOf: isStated ? undefined : result?.outOf,
    });
  };
  return [
    perAnswer("suggested_mark", ({ mark }) => mark),
    perAnswer("out_of", ({ outOf }, _, old) => asTyped(old, outOf, (text) => readOutOf(text, ""))),
    perAnswer("marked_by", ({ markedBy }) => markedBy),
    perAnswer("confidence", ({ confidence }) => Math.round(confidence * 1000) / 1000),
    perAnswer("check_order", ({ checkOrder }) => checkOrder),
    perAnswer("teacher_mark", ({ teacherMark, outOf }, _, old) =>
      asTyped(old, teacherMark, (text) => readMark(text, outOf)),
    ),
    ...(questions.some(({ scheme }) => scheme.points?.length) ? ticks : []),
    perAnswer("check_reason", ({ reason }) => reason?.text),
    perAnswer("group", ({ group }) => group),
    perAnswer("feedback", ({ feedback }, _, old) => asTyped(old, feedback, (text) => text)),
    ...(withTotals ? [total] : []),
    [EDIT_CHECK, check],
  ];
}

/** Where the file already has one of the columns that are written, or -1. */
function placeOf(header: string, { columns, roles }: ClassFile["table"]): number {
  if (header === "out_of") return columns.findIndex((other) => headerName(other) === "outof");
  if (header === "key_share") return columns.indexOf(header);
  if (header === "ticks") return hasTicks(columns) ? columns.indexOf(header) : -1;
  if (header !== "teacher_mark") return isOwn(header, columns) ? columns.indexOf(header) : -1;
  if (columns.includes(header)) return columns.indexOf(header);
  const [read = ""] = roles.get(header) ?? [];
  return USUAL_HEADERS.teacherMark.includes(headerName(read)) ? columns.indexOf(read) : -1;
}

/** A key's part marks, as a scheme would state them. */
export function partMarkTexts({ partMarks = [] }: Pick<PlacedAnswer, "partMarks">): string[] {
  return partMarks.map(
    ({ answer, share }) => `${answer} (${Number((100 * share).toFixed(4))}% of the marks)`,
  );
}

/** What a key gave, so that the next round needs no key. */
function keyColumns({ table, rows, answers, origin }: ClassFile): Column[] {
  if (origin && (origin.options.key ?? origin.options.keySheet) === undefined) return [];
  const given = rows.filter(({ answer }) => answer).map(({ cells }) => cells);
  const held = (table.roles.get("reference") ?? ["reference"]).map((header) =>
    table.columns.indexOf(header),
  );
  const extra = new Map(
    answers.map((answer, at) => {
      const written = pick(given[at], held).map(cellText).join("\n");
      const partMarks = partMarkTexts(answer);
      const isWritten = (text: string): boolean =>
        written.includes(text) || written.includes(JSON.stringify(text));
      return [
        answer,
        [...new Set([...(table.wide ? [] : answer.references), ...partMarks])].filter(
          (text) => !isWritten(text),
        ),
      ];
    }),
  );
  const count = [...extra.values()].reduce((most, { length }) => Math.max(most, length), 0);
  const taken = new Set(table.columns.map(headerName));
  const names = [
    "reference",
    ...range(count + taken.size).map((at) => `reference_${at + 2}`),
  ].filter((name) => !taken.has(headerName(name)));
  const references = range(count).map((at) =>
    perAnswer(names[at], (_, given) => extra.get(given)?.[at]),
  );
  const lacksQuestions =
    !table.wide && !table.roles.get("question")?.length && answers.some(({ question }) => question);
  const settled: Column[] = [
    [
      "key_share",
      ({ given }: Marked, old: Cell): Cell => given?.keyShare ?? (old ? null : undefined),
    ],
    ["answer_status", ({ unmarked }: Marked): Cell => unmarked?.why.replace("-", " ")],
    ["export_score", ({ unmarked }: Marked): Cell => unmarked?.score],
    ["export_max", ({ unmarked }: Marked): Cell => unmarked?.maximum],
  ];
  const isWanted = ([header, cellOf]: Column): boolean =>
    table.columns.includes(header)
      ? header === "key_share"
      : rows.some(
          ({ answer, unmarked }) =>
            cellOf({ given: answer && { ...answer, place: "" }, unmarked }, "") !== undefined,
        );
  return [
    ...(lacksQuestions ? [perAnswer("question", (_, { question }) => question)] : []),
    ...references,
    ...settled.filter(isWanted),
  ];
}
