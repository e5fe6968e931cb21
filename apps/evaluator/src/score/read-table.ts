import { type Cell, cellText, dimensionName, type Table } from "@chalkmark/corpora";
import { canonicalLabel } from "@chalkmark/metrics-sra";
import { findRole, labelColumns, type NamedColumns, type Role, type Side } from "./roles.ts";
import { testSetName } from "./test-sets.ts";
import type { LabelFile, LabelRow } from "./types.ts";

/**
 * Gives a function that numbers the later copies of an id that was made up for a row: `a`, `a#2`.
 * MRBench V2 repeats some dialogues' ids, and students repeat each other's answers.
 */
export function copyNumberer(): (id: string, dimension?: string) => string {
  const copies = new Map<string, number>();
  return (id: string, dimension: string = "") => {
    const copy = (copies.get(`${dimension}/${id}`) ?? 0) + 1;
    copies.set(`${dimension}/${id}`, copy);
    return copy === 1 ? id : `${id}#${copy}`;
  };
}

/** A label as the corpora spell it. Points are compared as numbers, so `1.0` and `1,0` are `1`. */
export function plainLabel(text: string): string {
  const label = canonicalLabel(text).normalize("NFC");
  return /^[-+]?\d*[.,]?\d{1,9}$/.test(label) ? String(numberIn(label)) : label;
}

/** Reads the labels of any table: a row for each label, or a column for each dimension. */
export async function readLabelTable(
  table: Table,
  side: Side,
  named: NamedColumns,
): Promise<LabelFile> {
  const columns = labelColumns(table, side, named);
  const describe = describer(table, named);
  const labelOf = remembered(plainLabel);
  const given = side === "gold" ? [] : columns.flatMap(({ probabilities }) => probabilities);
  const classes = [...new Set(given.map(({ label }) => labelOf(label)))];
  const sources = columns.map(({ probabilities }) =>
    classes.map((name) => probabilities.find(({ label }) => labelOf(label) === name)?.column),
  );
  const rows: LabelRow[] = [];
  for await (const { cells } of table.rows()) {
    const described = describe(cells);
    columns.forEach(({ label, dimension, confidence }, index) => {
      const row = { ...described, label: labelOf(cellText(cells[label])) };
      // A footnote or a total has nothing to join on and nothing to score.
      if (!row.label && !row.id && !row.text) return;
      row.dimension = dimension ?? row.dimension;
      const numberAt = (at?: number): number => numberIn(cellText(cells[at ?? -1]));
      if (classes.length > 0) row.probabilities = sources[index].map(numberAt);
      const stated = numberAt(confidence);
      if (stated >= 0 && stated <= 1) row.confidence = stated;
      rows.push(row);
    });
  }
  return { name: table.name, rows, classes };
}

/** Gives a function from a row's cells to what identifies it. */
function describer(table: Table, named: NamedColumns): (cells: Cell[]) => LabelRow {
  const reader = (role: Role): ((cells: Cell[]) => string | undefined) => {
    const column = findRole(table, role, named);
    return (cells: Cell[]) => (column === undefined ? undefined : cellText(cells[column]).trim());
  };
  const [id, question, dialogue, tutor, text, corpus, testSet, dimension] = (
    [
      "id",
      "question_id",
      "dialogue_id",
      "tutor",
      "answer",
      "corpus",
      "test_set",
      "dimension",
    ] as const
  ).map(reader);
  const [testSetOf, dimensionOf] = [remembered(testSetName), remembered(dimensionName)];
  const numbered = copyNumberer();
  return (cells: Cell[]) => {
    const [dialogueId, name] = [dialogue(cells), tutor(cells)];
    const set = [corpus(cells), testSet(cells)].filter(Boolean).join(" ");
    return {
      id:
        id(cells) ??
        (dialogueId && name ? numbered(`${dialogueId}/${name}`, dimension(cells)) : undefined),
      label: "",
      dimension: dimensionOf(dimension(cells) ?? "") || undefined,
      testSet: set ? testSetOf(set) : undefined,
      group: question(cells) || dialogueId || undefined,
      text: text(cells),
    };
  };
}

function numberIn(text: string): number {
  return text.trim() === "" ? Number.NaN : Number(text.replace(",", "."));
}

/** A column has few distinct values and may have a million rows. */
function remembered<Value>(compute: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text: string) => {
    if (!known.has(text)) known.set(text, compute(text));
    return known.get(text) as Value;
  };
}
