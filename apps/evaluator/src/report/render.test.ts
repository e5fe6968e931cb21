import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { hostileReport, MARKUP } from "../../test/hostile-report.ts";
import { predictionSection } from "./index.ts";
import { renderReport } from "./render.ts";

const kindsIn = (html) =>
  [...parseHTML(html).document.querySelectorAll("figure")].map((figure) => figure.dataset.kind);

test("every kind of chart is static SVG, and users' text stays text in each", () => {
  const html = renderReport(hostileReport());
  const { document } = parseHTML(html);
  expect(new Set(kindsIn(html))).toEqual(
    new Set([
      "table",
      "scores",
      "heatmap",
      "shares",
      "bars",
      "confusion",
      "calibration",
      "coverage",
    ]),
  );
  expect(document.querySelectorAll("svg").length).toBe(
    kindsIn(html).filter((kind) => kind !== "table").length,
  );
  expect(document.querySelectorAll("script, img, link").length).toBe(0);
  expect(document.querySelector("h1").textContent).toBe(MARKUP);
  expect(html).not.toMatch(/NaN|undefined/);
});

test("without confidences there are no charts of them, and without mistakes no table", () => {
  const rows = { title: "t", gold: ["a", "b"], predicted: ["a", "b"] };
  const kinds = (more) =>
    kindsIn(renderReport({ title: "", sections: [predictionSection({ ...rows, ...more })] }));
  expect(kinds({})).toEqual(["confusion", "bars"]);
  expect(kinds({ confidence: [0.9, 0.6] })).toEqual([
    "confusion",
    "bars",
    "calibration",
    "coverage",
  ]);
});
