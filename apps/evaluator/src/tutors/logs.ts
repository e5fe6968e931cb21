import { parse } from "node:path";
import { appendColumns, type ResponseTable, readResponses } from "@chalkmark/corpora";
import type { SharedOptions } from "../shell/options.ts";
import { tableOptions } from "../shell/table-options.ts";
import type { Terminal } from "../shell/terminal.ts";
import { UNNAMED } from "./files.ts";

/** Several files as one table, in which a file that names no tutor gives its own name. */
export async function readLogs(
  files: readonly string[],
  flags: SharedOptions,
  terminal: Terminal,
): Promise<ResponseTable> {
  const tables: ResponseTable[] = [];
  const reading = { ...tableOptions(flags, terminal), turns: flags.turns };
  for (const file of files) tables.push(await readResponses(file, reading));
  if (tables.length === 1) return tables[0];
  const stems = files.map((file) => parse(file).name);
  const names = new Set(stems).size === files.length ? stems : files;
  const keys = tables.map(({ columns }) => numbered(columns));
  const all = [...new Set(keys.flat())];
  const columns = all.map((key) => key.slice(0, key.lastIndexOf("\0")));
  return {
    name: files.join(", "),
    responses: tables.flatMap(({ responses }, at) =>
      responses.map((one) => (one.tutor === UNNAMED ? { ...one, tutor: names[at] } : one)),
    ),
    columns: appendColumns(columns, ["file"]),
    rows: tables.flatMap(({ rows }, at) => {
      const places = all.map((key) => keys[at].indexOf(key));
      return rows.map((cells) => [...places.map((place) => cells[place]), files[at]]);
    }),
  };
}

/** Headers made distinct, so that two columns of one name both survive. */
function numbered(columns: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return columns.map((name) => {
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return `${name}\0${counts.get(name)}`;
  });
}
