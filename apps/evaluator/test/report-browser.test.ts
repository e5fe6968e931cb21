import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describeWith, scratchFolder } from "@chalkmark/internal/test";
import { expect, test } from "vitest";
import { writeReport } from "../src/report/index.ts";
import { overflow, useChromium } from "./browser.ts";
import { hostileReport, MARKUP } from "./hostile-report.ts";

describeWith("browser", "the reports in Chromium", () => {
  const open = useChromium();

  test.each([1280, 390])(
    "a report draws every chart at %i pixels, from one file",
    async (width) => {
      const path = join(scratchFolder(), "report.html");
      await writeReport(path, hostileReport());
      const page = await open(pathToFileURL(path).href, width);
      const heights = await page
        .locator("svg")
        .evaluateAll((charts) => charts.map((chart) => chart.clientHeight));
      expect(heights.map((height) => height > 40)).toEqual(Array(8).fill(true));
      expect(await page.locator("img, script").count()).toBe(0);
      expect(await page.title()).toBe(MARKUP);
      expect(await overflow(page)).toBe(0);
    },
  );
});
