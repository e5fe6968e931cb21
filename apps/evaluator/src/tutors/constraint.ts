import type { ResponseTable } from "@chalkmark/corpora";
import { indicesByKey, pick } from "@chalkmark/internal";
import { UNNAMED } from "./files.ts";

/**
 * The dialogues that the file shows to have distinct authors: each response has a name, if only a
 * stand-in such as `Tutor_1`, and none repeats. Unnamed responses may be samples from one model.
 */
export function exclusiveDialogues({ responses }: ResponseTable): Set<number> {
  const authors = responses.map(({ tutor }) => tutor.toLowerCase());
  const dialogues = [...indicesByKey(responses.map(({ dialogue }) => dialogue))];
  return new Set(
    dialogues
      .filter(([, rows]) => new Set([UNNAMED, ...pick(authors, rows)]).size > rows.length)
      .map(([dialogue]) => dialogue),
  );
}
