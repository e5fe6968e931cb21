import { type Cell, cellText } from "../tables/cell.ts";
import { headerName } from "../tables/roles.ts";
import { cleanText } from "../text.ts";
import type { FieldReader } from "../tools/types.ts";

/** Reads a row's cells by header for a quiz tool, looking first among a question's own fields. */
export function fieldReaders(
  columns: readonly string[],
): (cells: readonly Cell[], own?: ReadonlyMap<string, number>) => FieldReader {
  const found = new Map<string, number>();
  const columnOf = (name: string | RegExp): number => {
    const at =
      found.get(String(name)) ??
      columns.findIndex((header) =>
        typeof name === "string"
          ? headerName(header) === headerName(name)
          : name.test(header.trim()),
      );
    found.set(String(name), at);
    return at;
  };
  return (cells: readonly Cell[], own?: ReadonlyMap<string, number>): FieldReader =>
    (name: string | RegExp): string =>
      cleanText(cellText(cells[own?.get(String(name)) ?? columnOf(name)]));
}
