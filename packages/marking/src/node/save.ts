import { buffer } from "node:stream/consumers";
import { encodeTable } from "@chalkmark/corpora";
import { writeFileAtomic } from "@chalkmark/internal/node";
import type { MarkedClass } from "./class-file.ts";
import { markedTable } from "./marked-table.ts";
import { isSameFile, protectMarks } from "./replacing.ts";
import { totalsOf, totalsTable } from "./totals.ts";

/** The bytes of a marked table. A workbook also has a sheet of totals, if any student is named. */
export function encodeMarks(marked: MarkedClass, format: string): Promise<Uint8Array> {
  const { all } = totalsOf(marked);
  const extraSheets = all.length > 0 ? [totalsTable(all)] : [];
  return buffer(encodeTable(`marks.${format}`, markedTable(marked), { extraSheets }));
}

/** Writes the marked table, in the format of the path's extension. It loses no teacher's mark. */
export async function saveMarks(path: string, marked: MarkedClass): Promise<void> {
  if (!(await isSameFile(path, marked.file.table.name)))
    await protectMarks(path, marked.file.answers, {});
  await writeFileAtomic(path, await encodeMarks(marked, path));
}
