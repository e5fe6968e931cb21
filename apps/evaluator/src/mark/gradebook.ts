import type { GradebookSystem, TableContent } from "@chalkmark/corpora";
import { type GradebookOptions, gradebookOf as gradebook } from "@chalkmark/marking/node";
import type { ClassTotals } from "./totals.ts";

export function gradebookOf(
  system: GradebookSystem,
  _: unknown,
  __: unknown,
  { marked }: ClassTotals,
  options: Omit<GradebookOptions, "system">,
): TableContent {
  return gradebook(marked, { system, ...options });
}
