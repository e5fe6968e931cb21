import type { Label } from "@chalkmark/metrics-sra";
import { fingerprint, type Numbering, Numbers, Values } from "./packed.ts";
import type { LabelRow, LabelSource, TestSetName } from "./types.ts";

/** A file's labels as columns. Ids and texts are only numbers here, and `lookUp` reads them again. */
export class LabelFile {
  readonly source: LabelSource;
  readonly name: string;
  readonly classes: Label[];
  /** Shared by the files that are joined. */
  readonly numbering: Numbering;
  length: number = 0;
  readonly ids: Numbers = new Numbers("whole");
  readonly labels: Values<Label> = new Values();
  readonly dimensions: Values<string> = new Values();
  readonly testSets: Values<TestSetName> = new Values();
  readonly groups: Numbers = new Numbers("whole");
  readonly texts: Numbers = new Numbers("real");
  readonly expected: Numbers = new Numbers("real");
  readonly probabilities: Numbers[];
  readonly markers: Values<Label>[];

  private constructor(source: LabelSource, numbering: Numbering) {
    this.source = source;
    this.name = source.name;
    this.classes = source.classes ?? [];
    this.numbering = numbering;
    this.probabilities = this.classes.map(() => new Numbers("rough"));
    this.markers = (source.markers ?? []).map(() => new Values());
  }

  static async read(source: LabelSource, numbering: Numbering): Promise<LabelFile> {
    const file = new LabelFile(source, numbering);
    const copies = new Map<string | undefined, Numbers>();
    for await (const row of source.rows()) {
      const at = file.length++;
      if (row.id !== undefined) {
        let id = numbering.of(row.id);
        if (row.isMadeUp) {
          // MRBench V2 repeats some dialogues' ids. The second reply of a tutor ends in `#2`.
          const counts = copies.get(row.dimension) ?? new Numbers("whole");
          copies.set(row.dimension, counts);
          counts.set(id, counts.get(id) + 1);
          if (counts.get(id) > 1) id = numbering.of(`${row.id}#${counts.get(id)}`);
        }
        file.ids.set(at, id);
      }
      file.#keep(at, row);
    }
    return file;
  }

  #keep(at: number, row: LabelRow): void {
    this.labels.set(at, row.label);
    this.dimensions.set(at, row.dimension);
    this.testSets.set(at, row.testSet);
    this.expected.set(at, row.expected);
    if (row.group !== undefined) this.groups.set(at, this.numbering.of(row.group));
    if (row.text !== undefined) this.texts.set(at, fingerprint(tidied(row.text)));
    this.probabilities.forEach((column, index) => {
      column.set(at, row.probabilities?.[index]);
    });
    this.markers.forEach((column, index) => {
      column.set(at, row.markers?.[index]);
    });
  }

  /** Some rows in full, in the order asked for. */
  async lookUp(rows: ArrayLike<number>): Promise<LabelRow[]> {
    const wanted = new Set(Array.from(rows));
    const found = new Map<number, LabelRow>();
    let at = 0;
    for await (const row of this.source.rows()) {
      if (wanted.has(at)) found.set(at, row);
      if (found.size === wanted.size) break;
      at++;
    }
    return Array.from(rows, (row) => found.get(row) as LabelRow);
  }
}

/** Some rows of a file. */
export interface Rows {
  file: LabelFile;
  rows: Int32Array;
}

export function labelsOf({ file, rows }: Rows, classOf: (label: Label) => Label): Label[] {
  const labels = new Array<Label>(rows.length);
  for (let at = 0; at < rows.length; at++) labels[at] = classOf(file.labels.get(rows[at]) as Label);
  return labels;
}

/** The indices below `length` that pass a test. */
export function indicesWhere(length: number, holds: (index: number) => boolean): Int32Array {
  const indices = new Int32Array(length);
  let count = 0;
  for (let index = 0; index < length; index++) if (holds(index)) indices[count++] = index;
  return indices.subarray(0, count);
}

/** Parts some rows by a key of which few differ, with keys in order of first appearance. */
export function partition<Key>(
  rows: Int32Array,
  keyOf: (row: number) => Key,
): Map<Key, Int32Array> {
  const sizes = new Map<Key, number>();
  for (const row of rows) sizes.set(keyOf(row), (sizes.get(keyOf(row)) ?? 0) + 1);
  if (sizes.size === 1) return new Map([[keyOf(rows[0]), rows]]);
  const parts = new Map([...sizes].map(([key, size]) => [key, new Int32Array(size)]));
  for (const row of rows.toReversed()) {
    const key = keyOf(row);
    const place = (sizes.get(key) as number) - 1;
    sizes.set(key, place);
    (parts.get(key) as Int32Array)[place] = row;
  }
  return parts;
}

/** Readers tidy spaces, case and punctuation differently, which does not make it another text. */
function tidied(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s"'‘’“”!?;\p{Cf}]+|[.,](?!\d)/gu, "");
}
