import { isObject, type JsonObject } from "../files/json.ts";
import type { Cell } from "../tables/cell.ts";
import { responsesKey } from "./mrbench.ts";
import type { MrBench } from "./types.ts";

/** An MRBench file with a row for each response: its dialogue's fields, its own and its labels. */
export function mrBenchTable({ dialogues }: MrBench): { columns: string[]; rows: Cell[][] } {
  const records = dialogues.flatMap((dialogue) => {
    const { [responsesKey(dialogue) as string]: responses, ...shared } = dialogue;
    return Object.entries(responses as JsonObject).map(([tutor, entry]) => {
      const { annotation, ...own }: JsonObject = isObject(entry) ? entry : { response: entry };
      const fields = { ...shared, tutor, ...own, ...(isObject(annotation) ? annotation : {}) };
      return new Map(Object.entries(fields as Record<string, Cell>));
    });
  });
  const columns = [...new Set(records.flatMap((record) => [...record.keys()]))];
  return { columns, rows: records.map((record) => columns.map((name) => record.get(name))) };
}
