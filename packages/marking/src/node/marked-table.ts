import {
  appendColumns,
  type Cell,
  cellText,
  headerName,
  type TableContent,
  USUAL_HEADERS,
} from "@chalkmark/corpora";
import { pick, range } from "@chalkmark/internal";
import type { MarkedAnswer } from "../types.ts";
import type { ClassFile, MarkedClass, PlacedAnswer } from "./class-file.ts";
import { totalsOf } from "./totals.ts";

type CellOf = (result: MarkedAnswer, answer: PlacedAnswer) => Cell;
type Column = readonly [header: string, cell: CellOf];

export const SHEETS = { marks: "Marks", totals: "Totals" } as const;

const COLUMNS: Readonly<Record<string, CellOf>> = {
  suggested_mark: ({ mark }: MarkedAnswer) => mark,
  out_of: ({ outOf }: MarkedAnswer) => outOf,
  marked_by: ({ markedBy }: MarkedAnswer) => markedBy,
  confidence: ({ confidence }: MarkedAnswer) => Math.round(confidence * 1000) / 1000,
  check_order: ({ checkOrder }: MarkedAnswer) => checkOrder,
  teacher_mark: ({ teacherMark }: MarkedAnswer) => teacherMark,
  group: ({ group }: MarkedAnswer) => group,
  feedback: ({ feedback }: MarkedAnswer, { teacherFeedback }: PlacedAnswer) =>
    teacherFeedback ?? feedback,
};
const TOTAL: string = "total_points";
/** What `mark` writes anew in every round. */
const OWN: readonly string[] = [
  "suggested_mark",
  "marked_by",
  "confidence",
  "check_order",
  "group",
  "feedback",
  TOTAL,
];

/** Whether these are the headers of a table that `mark` wrote. */
export function isMarked(columns: readonly string[]): boolean {
  return columns.includes("suggested_mark") || columns.includes("check_order");
}

/** The places of the columns that are the user's. */
export function keptColumns(columns: readonly string[]): number[] {
  const wasMarked = isMarked(columns);
  return range(columns.length).filter((at) => !(wasMarked && OWN.includes(columns[at])));
}

/** The file's own columns and rows, in order, with the marks beside them or where they were before. */
export function markedTable(marked: MarkedClass): TableContent {
  const { file } = marked;
  const [results, totals] = [marked.marking.results(), totalsOf(marked)];
  const { table, rows, answers } = file;
  const written: Column[] = [...keyColumns(file), ...Object.entries(COLUMNS)];
  if (totals.all.length > 0)
    written.push([TOTAL, (_: MarkedAnswer, answer: PlacedAnswer): Cell => totals.of(answer)?.mark]);
  const headers = [...table.columns];
  const added: string[] = [];
  const places = written.map(([header]) => {
    const at = placeOf(header, table);
    if (at >= 0) headers[at] = header;
    return at >= 0 ? at : headers.length - 1 + added.push(header);
  });
  function* filled(): Generator<Cell[]> {
    let next = 0;
    for (const row of rows) {
      const cells = [...row.cells];
      for (const [column, [header, cellOf]] of written.entries()) {
        const at = places[column];
        const isTheTeachers = header === "teacher_mark" && cellText(cells[at]).trim() !== "";
        if (row.answer && !isTheTeachers) cells[at] = cellOf(results[next], answers[next]) ?? null;
        else if (header === TOTAL && row.unmarked)
          cells[at] = totals.of(row.unmarked)?.mark ?? null;
      }
      if (row.answer) next++;
      yield cells;
    }
  }
  return {
    sheet: SHEETS.marks,
    columns: appendColumns(headers, added),
    rows: { [Symbol.iterator]: filled },
  };
}

/** Where the file already has one of the columns that `mark` writes, or -1. */
function placeOf(header: string, { columns, roles }: ClassFile["table"]): number {
  if (header === "out_of") return columns.findIndex((other) => headerName(other) === "outof");
  if (header !== "teacher_mark")
    return isMarked(columns) && OWN.includes(header) ? columns.indexOf(header) : -1;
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
function keyColumns({ table, rows, answers }: ClassFile): Column[] {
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
  const references = range(count).map(
    (at): Column => [
      names[at],
      (_: MarkedAnswer, answer: PlacedAnswer): Cell => extra.get(answer)?.[at],
    ],
  );
  const lacksQuestions =
    !table.wide && !table.roles.get("question")?.length && answers.some(({ question }) => question);
  const question = (_: MarkedAnswer, answer: PlacedAnswer): Cell => answer.question;
  return lacksQuestions ? [["question", question], ...references] : references;
}
