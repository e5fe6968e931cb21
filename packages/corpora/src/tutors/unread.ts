import { option } from "@chalkmark/internal";
import { CorporaError, quote } from "../errors.ts";
import { headerName } from "../tables/roles.ts";
import type { Log } from "./log.ts";
import { pathAdvice, savedJson } from "./paths.ts";
import { isTutorHeader } from "./roles.ts";

/** Fields that describe a conversation, and are never its reply. */
const DESCRIPTIVE: RegExp =
  /title|name|topic|subject|system|instruction|question|description|profile|tools|^(notes?|tags|comments?)$|(time|date|timestamp|edat)$/;
const PROSE: RegExp = /\p{L}\S{0,30} \S/u;

/**
 * Where every chat ends with the student, prose in an unknown field may well be the reply.
 * Going on would assess an earlier turn in its place.
 */
export function refuseUnreadProse({ rows, roles, columns }: Log): void {
  if (roles.isNamed || roles.message) return;
  const read = new Set([
    roles.expected,
    roles.labelledBy,
    ...roles.tutors,
    ...roles.labels.map(([, at]) => at),
  ]);
  for (const [at, header] of columns.entries()) {
    if (read.has(at) || isTutorHeader(header) || DESCRIPTIVE.test(headerName(header))) continue;
    const row = rows.find(({ cells }) => holdsProse(savedJson(cells[at])));
    if (!row) continue;
    const history = option("columns.history", columns[roles.histories[0]]);
    const reason =
      `the chat ends with the student, and ${quote(header)} may hold the tutor's reply. ` +
      `If no field does, give ${history}. ${pathAdvice("response", [row.record])}`;
    throw new CorporaError("ambiguous-column", row.where, reason);
  }
}

function holdsProse(value: unknown): boolean {
  if (typeof value === "string") return PROSE.test(value);
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(value).some(
    ([key, inner]) => !DESCRIPTIVE.test(headerName(key)) && holdsProse(inner),
  );
}
