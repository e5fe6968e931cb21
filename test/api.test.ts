import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { apiReport, reportPath } from "../scripts/api-report.ts";
import { PACKAGES } from "../scripts/workspace.ts";

const ADVICE = "The public API changed. If that is meant, run `pnpm api` and `pnpm changeset`";

it.each(PACKAGES)("$name has the API that its report announces", async (one) => {
  expect(await apiReport(one), ADVICE).toBe(readFileSync(reportPath(one), "utf8"));
});
