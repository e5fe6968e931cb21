import type { ResponseTable } from "@chalkmark/corpora";
import { indicesByKey, pick } from "@chalkmark/internal";
import { UNNAMED } from "./files.ts";

/**
 * The dialogues whose responses are by different tutors, as far as the file shows. Names, even
 * stand-ins such as `Tutor_1`, settle it. A table with no names is taken to list rival replies
 * unless one repeats; a chat log with none is not, since it may hold samples from one model.
 */
export function exclusiveDialogues({ responses, columns }: ResponseTable): Set<number> {
  const isNamed = responses.some(({ tutor }) => tutor !== UNNAMED);
  if (!isNamed && columns.includes("turn")) return new Set();
  const authors = responses.map(({ tutor, response }) => (isNamed ? tutor : response));
  const dialogues = [...indicesByKey(responses.map(({ dialogue }) => dialogue))];
  return new Set(
    dialogues
      .filter(([, rows]) => new Set(pick(authors, rows)).size === rows.length)
      .map(([dialogue]) => dialogue),
  );
}
