import {
  type Cell,
  cellText,
  findColumn,
  openTable,
  type ReadOptions,
  type Table,
} from "@chalkmark/corpora";
import { listOf } from "@chalkmark/internal";
import { ScoringError } from "../errors.ts";
import { findRun, type Run } from "./run-names.ts";

/** The feature groups, and those that each run uses. */
export interface Tags {
  features: string[];
  byRun: Map<string, Set<string>>;
}

interface Listing {
  features: string[];
  entries: (readonly [run: string, features: string[]])[];
}

const RUN_HEADERS: readonly string[] = ["run", "system", "name", "id"];
const LIST_HEADERS: readonly string[] = ["tags", "features"];
const YES: RegExp = /^(yes|y|true|1|x|✓|✔)$/i;
const NO: RegExp = /^(no|n|false|0|-|)$/i;

/**
 * Reads a table with a `run` column and either a yes-or-no column for each feature or a `tags`
 * column of lists, or JSON such as `{"ets": ["semantics", "scenario"]}`. Other runs are ignored.
 */
export async function readTags(
  path: string,
  runs: readonly Run[],
  options: ReadOptions,
): Promise<Tags> {
  const refuse = (reason: string): ScoringError => new ScoringError("bad-tags", path, reason);
  const table = await openTable(path, { ...options, headers: [...RUN_HEADERS, ...LIST_HEADERS] });
  const rows: Cell[][] = [];
  for await (const { cells } of table.rows()) rows.push(cells);
  const { features, entries } = parseTags(table, rows, refuse);
  const byRun = new Map<string, Set<string>>();
  for (const [given, used] of entries) {
    const run = findRun(runs, given);
    if (!run) continue;
    if (byRun.has(run.name)) throw refuse(`it lists "${run.name}" twice.`);
    byRun.set(run.name, new Set(used));
  }
  if (byRun.size > 0 && features.length > 0) return { features, byRun };
  throw refuse(`it tags none of the runs, which are ${listOf(runs.map(({ name }) => name))}.`);
}

function parseTags(table: Table, rows: Cell[][], refuse: (reason: string) => Error): Listing {
  const { columns, format } = table;
  const fromLists = (entries: Listing["entries"]): Listing => ({
    features: [...new Set(entries.flatMap(([, used]) => used))],
    entries,
  });
  const runAt = findColumn(table, RUN_HEADERS);
  if (runAt === undefined) {
    if (format !== "json")
      throw refuse(`it has no run column; its headers are ${listOf(columns)}.`);
    return fromLists(columns.map((run, at) => [run, rows.flatMap((cells) => listIn(cells[at]))]));
  }
  const runOf = (cells: Cell[]): string => cellText(cells[runAt]).trim();
  const listAt = findColumn(table, LIST_HEADERS);
  if (listAt !== undefined)
    return fromLists(rows.map((cells) => [runOf(cells), listIn(cells[listAt])]));
  const featureAt = [...columns.keys()].filter((at) => at !== runAt && columns[at].trim() !== "");
  const uses = (cells: Cell[], at: number): boolean => {
    const text = cellText(cells[at]).trim();
    if (YES.test(text) || NO.test(text)) return YES.test(text);
    throw refuse(`${columns[at]} of ${runOf(cells)} is ${listOf([text])}. Write yes or no.`);
  };
  return {
    features: featureAt.map((at) => columns[at].trim()),
    entries: rows.map((cells) => [
      runOf(cells),
      featureAt.filter((at) => uses(cells, at)).map((at) => columns[at].trim()),
    ]),
  };
}

function listIn(cell: Cell): string[] {
  const items = Array.isArray(cell) ? cell.map(cellText) : cellText(cell).split(/[,;|]/);
  return items.map((item) => item.trim()).filter(Boolean);
}
