// Rewrites each package's API.md from its build.
import { writeFile } from "node:fs/promises";
import { apiReport, reportPath } from "./api-report.ts";
import { PACKAGES } from "./workspace.ts";

for (const one of PACKAGES) await writeFile(reportPath(one), await apiReport(one));
