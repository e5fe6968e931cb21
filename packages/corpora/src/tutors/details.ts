import { type JsonObject, objectOrEmpty } from "@chalkmark/internal";
import { CorporaError, type Place, quote } from "../errors.ts";
import { isSplitName } from "../splits.ts";
import { type Cell, cellText } from "../tables/cell.ts";
import { cleanText } from "../text.ts";
import { expectedAnswer } from "./expected.ts";
import { savedJson } from "./paths.ts";
import type { TutorRoles } from "./roles.ts";
import type { TutorResponse } from "./types.ts";

export type Details = Pick<
  TutorResponse,
  "expectedAnswer" | "studentCorrect" | "split" | "labelledBy"
>;

/** What a row says about its replies, in any format. What it leaves blank is left out. */
export function detailsOf(cells: readonly Cell[], roles: TutorRoles, where: Place): Details {
  const text = (at?: number): string => cleanText(cellText(cells[at ?? -1]));
  const details: Details = {
    expectedAnswer: expectedAnswer(cells[roles.expected ?? -1], where),
    studentCorrect: correctness(text(roles.studentCorrect), where),
    split: text(roles.split ?? roles.vagueSplits.find((at) => isSplitName(text(at)))),
    labelledBy: text(roles.labelledBy),
  };
  return Object.fromEntries(
    Object.entries(details).filter(([, value]) => value || value === false),
  );
}

function correctness(text: string, where: Place): boolean | undefined {
  if (text === "") return undefined;
  if (/^(?:true|yes|1|correct|right)$/i.test(text)) return true;
  if (/^(?:false|no|0|incorrect|wrong)$/i.test(text)) return false;
  const reason = `student_correct must be true, false or blank, not ${quote(text)}.`;
  throw new CorporaError("bad-record", where, reason);
}

/** A row's labels: those of its `annotation` object, and those with a column of their own. */
export function annotationOf(cells: readonly Cell[], roles: TutorRoles): JsonObject {
  const nested = objectOrEmpty(savedJson(cells[roles.annotation ?? -1]));
  const own = roles.labels.map(([dimension, at]) => [dimension, cellText(cells[at])]);
  return { ...nested, ...Object.fromEntries(own.filter(([, label]) => label)) };
}
