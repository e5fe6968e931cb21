import { type Cell, cellText, dimensionName, type Table } from "@chalkmark/corpora";
import type { Warn } from "../options.ts";
import { type LabelNamer, numberIn, remembered } from "./label-names.ts";
import {
  findRole,
  type LabelColumn,
  labelColumns,
  markerColumns,
  type NamedColumns,
  questionColumn,
  ROLES,
  type Role,
} from "./roles.ts";
import { testSetName } from "./test-sets.ts";
import type { LabelRow, LabelSource, Side } from "./types.ts";

/** How many rows are read to see what a column holds. */
const SAMPLE_ROWS: number = 200;

/** What spreadsheets put in the first cell of a row that sums up the others. */
const SUMMARY: RegExp = /^((overall|class|grand) )?(average|mean|totals?):?$/i;

interface TableReading {
  named: NamedColumns;
  labelOf: LabelNamer;
  warn: Warn;
  /** The table is given as gold and as predictions, so both readings must keep the same rows. */
  isBothSides: boolean;
}

/** The labels of any table: a row for each label, or a column for each dimension. */
export function tableSource(
  table: Table,
  side: Side,
  { named, labelOf, warn, isBothSides }: TableReading,
): LabelSource {
  const columns = labelColumns(table, side, named);
  const isRun = side === "predicted";
  const given = isRun ? columns.flatMap(({ probabilities }) => probabilities) : [];
  const classes = [...new Set(given.flatMap(({ label }) => labelOf(label) ?? []))];
  const priced = columns.map(({ probabilities }) =>
    classes.map((name) => probabilities.find(({ label }) => labelOf(label) === name)?.column),
  );
  const isAlone = columns.length === 1;
  const markers = isAlone && !isRun ? markerColumns(table, columns[0].label, named) : [];
  const expected = isAlone && isRun ? findRole(table, "expected", named) : undefined;
  const describe = describer(table, named);
  return {
    name: table.name,
    classes,
    markers: markers.map((at) => table.columns[at]),
    rivals:
      isRun && columns[0].mayBeGold ? () => rivalsOf(table, columns, named, labelOf) : undefined,
    async *rows(): AsyncGenerator<LabelRow> {
      for await (const { number, cells } of table.rows()) {
        const numberAt = (at?: number): number =>
          at === undefined ? Number.NaN : numberIn(cellText(cells[at]));
        for (const [index, { label, dimension, confidence }] of columns.entries()) {
          const row = describe(number, cells);
          row.label = labelOf(cellText(cells[label]));
          // A footnote has nothing to join on and nothing to score.
          if (row.label === undefined && !row.id && !row.text && !isBothSides) continue;
          if (typeof row.label === "number" && !row.text && SUMMARY.test(row.id ?? "")) {
            warn(
              `${table.name}: left out row ${number}, "${row.id}", which sums up the others.`,
              "summary-row",
            );
            continue;
          }
          row.dimension = dimension ?? row.dimension;
          row.probabilities = priced[index].map(numberAt);
          row.confidence = numberAt(confidence);
          row.expected = numberAt(expected);
          row.markers = markers.map((at) => labelOf(cellText(cells[at])));
          yield row;
        }
      }
    },
  };
}

/** Gives a function from a row's cells to what identifies it. */
function describer(table: Table, named: NamedColumns): (number: number, cells: Cell[]) => LabelRow {
  const columnOf = (role: Role): number | undefined => findRole(table, role, named);
  const [id, dialogue, tutor] = [columnOf("id"), columnOf("dialogue_id"), columnOf("tutor")];
  const [text, corpus, testSet] = [columnOf("answer"), columnOf("corpus"), columnOf("test_set")];
  const dimension = columnOf("dimension");
  // Where each question is a set of its own, its score speaks only of answers to that question.
  const asked = questionColumn(table, named);
  const question = asked === testSet ? undefined : asked;
  const [testSetOf, dimensionOf] = [remembered(testSetName), remembered(dimensionName)];
  return (number: number, cells: Cell[]) => {
    const read = (at?: number): string | undefined =>
      at === undefined ? undefined : cellText(cells[at]).trim();
    const [dialogueId, name] = [read(dialogue), read(tutor)];
    const set = `${read(corpus) ?? ""} ${read(testSet) ?? ""}`.trim();
    return {
      number,
      id: read(id) ?? (dialogueId && name ? `${dialogueId}/${name}` : undefined),
      isMadeUp: id === undefined,
      dimension: dimensionOf(read(dimension) ?? "") || undefined,
      testSet: set ? testSetOf(set) : undefined,
      group: read(question) || dialogueId || undefined,
      text: read(text),
    };
  };
}

/** The column of labels, and then the columns of no other role that mostly hold the same labels. */
async function rivalsOf(
  table: Table,
  columns: readonly LabelColumn[],
  named: NamedColumns,
  labelOf: LabelNamer,
): Promise<string[]> {
  const sample: Cell[][] = [];
  for await (const { cells } of table.rows()) if (sample.push(cells) === SAMPLE_ROWS) break;
  const labelsAt = (at: number): unknown[] =>
    sample.flatMap((cells) => labelOf(cellText(cells[at])) ?? []);
  const known = new Set(columns.flatMap(({ label }) => labelsAt(label)));
  const taken = [
    ...columns.flatMap(({ label, probabilities }) => [
      label,
      ...probabilities.map((p) => p.column),
    ]),
    ...ROLES.map((role) => findRole(table, role as Role, named)),
  ];
  const rivals = [...table.columns.keys()].filter((at) => {
    const labels = taken.includes(at) || table.columns[at].trim() === "" ? [] : labelsAt(at);
    return labels.filter((label) => known.has(label)).length > 0.5 * sample.length;
  });
  return [columns[0].label, ...rivals].map((at) => table.columns[at]);
}
