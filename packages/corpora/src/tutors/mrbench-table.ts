import { isObject, type JsonObject, objectOrEmpty } from "@chalkmark/internal";
import { tabulate } from "../tables/columns.ts";
import { namedHeaders } from "../tables/roles.ts";
import { detailsOf } from "./details.ts";
import type { Log } from "./log.ts";
import { parseMrBench, responsesKey } from "./mrbench.ts";
import { tutorRoles } from "./roles.ts";
import type { ResponsesOptions, ResponseTable } from "./types.ts";

/** An MRBench file with a row for each response: its dialogue's fields, its own and its labels. */
export function mrBenchTable(
  { name, rows: records }: Log,
  options: ResponsesOptions,
): ResponseTable {
  const mrbench = parseMrBench(
    records.map(({ record }) => record),
    name,
    options,
  );
  const { columns, rows } = tabulate(mrbench.dialogues.flatMap(responseRecords));
  const wanted = ["expected_answer", "split", "labelled_by"].map(
    (role) => [role, namedHeaders(options.columns, role)] as const,
  );
  const roles = tutorRoles(
    { name, columns },
    new Map(wanted.filter(([, headers]) => headers.length > 0)),
    [],
  );
  // In V1 and V2, `Split` tells where MathDial or Bridge kept the dialogue, and divides nothing here.
  const isOrigin = columns[roles.split ?? -1] === "Split" && columns.includes("Data");
  if (isOrigin && namedHeaders(options.columns, "split").length === 0) roles.split = undefined;
  for (const [at, response] of mrbench.responses.entries()) {
    const where = { file: name, place: `dialogue ${response.dialogue + 1}` };
    Object.assign(response, detailsOf(rows[at], roles, where));
  }
  return { name, responses: mrbench.responses, columns, rows, mrbench };
}

function responseRecords(dialogue: JsonObject): JsonObject[] {
  const { [responsesKey(dialogue) as string]: responses, ...shared } = dialogue;
  return Object.entries(responses as JsonObject).map(([tutor, entry]) => {
    const { annotation, ...own }: JsonObject = isObject(entry) ? entry : { response: entry };
    return { ...shared, tutor, ...own, ...objectOrEmpty(annotation) };
  });
}
