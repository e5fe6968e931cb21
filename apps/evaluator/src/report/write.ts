import { writeFileAtomic } from "@chalkmark/internal/node";
import type { Report } from "./types.ts";

/** Writes a report as one HTML page. Only this call loads the charting library. */
export async function writeReport(path: string, report: Report): Promise<void> {
  const { renderReport } = await import("./render.ts");
  await writeFileAtomic(path, renderReport(report));
}
