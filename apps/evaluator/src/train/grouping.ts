import { type Cell, cellText, findColumn } from "@chalkmark/corpora";
import { UsageError } from "../shell/usage-error.ts";

/** Reads each row's group for `--group-by`, which names one of a task's `roles` or any column. */
export function grouping<Row>(
  name: string | undefined,
  table: { name: string; columns: string[] },
  roles: Record<string, (row: Row) => string | undefined>,
): (row: Row, cells: readonly Cell[], place: string) => string | undefined {
  if (name === undefined) return () => undefined;
  const role = name.toLowerCase().replace(/[ -]/g, "_");
  const column = Object.hasOwn(roles, role) ? undefined : findColumn(table, [name]);
  if (column === undefined && !Object.hasOwn(roles, role)) {
    throw new UsageError(
      `--group-by takes ${Object.keys(roles).join(", ")} or a header, and ${table.name} has no column "${name}".`,
    );
  }
  return (row: Row, cells: readonly Cell[], place: string): string => {
    const group = column === undefined ? roles[role](row) : cellText(cells[column]).trim();
    if (group) return group;
    throw new UsageError(`${table.name}, ${place}: --group-by needs a ${name}, and there is none.`);
  };
}
