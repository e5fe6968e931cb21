import type { JsonObject } from "@chalkmark/internal";
import type { Cell } from "./cell.ts";

/** Gives each header a name of its own, as JSON needs: `a`, `a_2`, and `column_3` for a blank. */
export function distinctNames(columns: readonly string[]): string[] {
  const [taken, seen] = [new Set(columns), new Set<string>()];
  return columns.map((name, index) => {
    const isFine = name.trim() !== "" && !seen.has(name);
    seen.add(name);
    return isFine ? name : claim(name.trim() || `column_${index + 1}`, taken);
  });
}

/**
 * Headers for a table with results beside it. The results keep their names, and an original column
 * of the same name keeps its cells under another.
 *
 * @example
 * appendColumns(["answer", "predicted"], ["predicted"]);
 * // ["answer", "predicted_original", "predicted"]
 */
export function appendColumns(original: readonly string[], added: readonly string[]): string[] {
  const plain = (name: string): string => name.trim().toLowerCase();
  const [taken, reserved] = [new Set([...original, ...added]), new Set(added.map(plain))];
  const kept = original.map((name) =>
    reserved.has(plain(name)) ? claim(`${name.trim()}_original`, taken) : name,
  );
  return [...kept, ...added];
}

/** Records as a table, with a column for each field that any of them sets. */
export function tabulate(records: readonly JsonObject[]): { columns: string[]; rows: Cell[][] } {
  const fields = records.map((record) => new Map(Object.entries(record as Record<string, Cell>)));
  const set = fields.flatMap((own) => [...own.keys()].filter((key) => own.get(key) !== undefined));
  const columns = [...new Set(set)];
  return { columns, rows: fields.map((own) => columns.map((key) => own.get(key))) };
}

function claim(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let count = 2; taken.has(name); count++) name = `${wanted}_${count}`;
  taken.add(name);
  return name;
}
