import { type Cell, cellText } from "../tables/cell.ts";
import type { RoleFinder } from "../tables/roles.ts";
import { cleanText } from "../text.ts";
import { USUAL_HEADERS } from "./headers.ts";

/** The columns that say who answered. */
export interface StudentColumns {
  name: number[];
  id?: number;
}

/** A column `student` is used alone. Otherwise an id or address tells two of one name apart. */
export function studentColumns(finder: RoleFinder): StudentColumns {
  const own = finder.mapped("student") ?? first(finder, ["student"]);
  if (own.length > 0) return { name: own };
  const whole = first(finder, USUAL_HEADERS.studentName);
  const parts = [
    ...first(finder, USUAL_HEADERS.firstName),
    ...first(finder, USUAL_HEADERS.lastName),
  ];
  return { name: whole.length > 0 ? whole : parts, id: first(finder, USUAL_HEADERS.studentId)[0] };
}

export function studentOf(cells: readonly Cell[], columns: StudentColumns): string | undefined {
  const text = (at: number): string => cleanText(cellText(cells[at]));
  const name = columns.name.map(text).join(" ").trim();
  const id = text(columns.id ?? -1).replace(/^anonymous$/i, "");
  return (name && id ? `${name} (${id})` : name || id) || undefined;
}

/** Forms often ask for a name twice, so a repeated header is no fault here. */
function first(finder: RoleFinder, usual: readonly string[]): number[] {
  return finder.take(usual.flatMap((alias) => finder.free((name) => name === alias)).slice(0, 1));
}
