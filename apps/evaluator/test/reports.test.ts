import { range } from "@chalkmark/internal";
import { describeWith } from "@chalkmark/internal/test";
import { expect, test } from "vitest";
import { renderReport } from "../src/report/render.ts";
import { useChromium } from "./browser.ts";
import { hostileReport } from "./hostile-report.ts";

/** The hostile report, with tables and charts far wider than a phone. */
function wideReport() {
  const report = hostileReport();
  const names = range(12).map((at) => `partially_correct_incomplete ${at}`);
  const figures = names.map(() => "0.512 [0.480, 0.544]");
  const long = "SRA 5-way, mean weighted F1, in the style of SoftCardinality 1";
  const blocks = [
    ...[1, 2, 4, 12].map((count) => ({
      kind: "table",
      columns: ["Run", ...names.slice(0, count)],
      rows: [[long, ...figures.slice(0, count)]],
    })),
    { kind: "table", columns: ["Id", "Text"], rows: [["a", "x".repeat(300)]] },
    { kind: "scores", measure: "Weighted F1", rows: [{ name: long, value: -0.512 }] },
    { kind: "confusion", labels: names, counts: names.map(() => names.map(() => 1234)) },
  ];
  return { ...report, sections: [...report.sections, { title: "Wide", blocks }] };
}

/** Runs in the page: the cells and chart labels that leave their card, or are too small to read. */
function cutOff() {
  return [...document.querySelectorAll("td, th, svg text")].flatMap((element) => {
    const box = element.getBoundingClientRect();
    const card = element.closest("figure").getBoundingClientRect();
    const isOutside = box.left < card.left || box.right > Math.min(card.right, innerWidth);
    const isTiny = element.closest("svg")?.clientWidth < 300;
    const isClipped = element.tagName === "TD" && element.scrollWidth > element.clientWidth + 1;
    return box.width > 0 && (isOutside || isTiny || isClipped) ? [element.textContent] : [];
  });
}

describeWith("browser", "reports in Chromium", () => {
  const open = useChromium();

  test("nothing is cut off on a phone, on a desktop or on paper", async () => {
    const page = await open("about:blank");
    await page.setContent(renderReport(wideReport()));
    for (const [media, width] of [
      ["screen", 390],
      ["screen", 1280],
      ["print", 717],
    ] as const) {
      await page.emulateMedia({ media });
      await page.setViewportSize({ width, height: 800 });
      expect({ width, cut: await page.evaluate(cutOff) }).toEqual({ width, cut: [] });
    }
  });
});
