import * as Plot from "@observablehq/plot";
import { percent } from "../shell/text-table.ts";
import { COLOURS } from "./palette.ts";
import { type Drawing, plot } from "./plot.ts";
import type { CalibrationChart, CoverageChart } from "./types.ts";

export function drawCalibration({ bins }: CalibrationChart): Drawing {
  const at = { x: "confidence", y: "accuracy" };
  return drawSquare("Confidence", "Accuracy", [
    Plot.line([0, 1], { x: [0, 1], y: [0, 1], stroke: COLOURS.muted, strokeDasharray: "4 4" }),
    Plot.line(bins, { ...at, stroke: COLOURS.accent }),
    Plot.dot(bins, { ...at, r: "count", fill: COLOURS.accent, stroke: "white" }),
  ]);
}

export function drawCoverage({ points, chosen, expected }: CoverageChart): Drawing {
  const at = { x: "share", y: "accuracy" };
  return drawSquare("Share graded automatically", expected ? "Expected accuracy" : "Accuracy", [
    Plot.areaY(points, { ...at, fill: COLOURS.accent, fillOpacity: 0.08 }),
    Plot.line(points, { ...at, stroke: COLOURS.accent, strokeWidth: 2.25 }),
    Plot.dot(points.slice(-1), { ...at, r: 3, fill: COLOURS.accent }),
    Plot.dot(chosen ? [chosen] : [], { ...at, r: 6, fill: COLOURS.published, stroke: "white" }),
  ]);
}

/** Both axes run from 0 to 100%. */
function drawSquare(across: string, up: string, marks: Plot.Markish[]): Drawing {
  const axis = { domain: [0, 1], grid: true, ticks: 5, tickFormat: percent, tickSize: 0 };
  const label = { labelAnchor: "center", labelArrow: false } as const;
  const svg = plot({
    height: 260,
    marginTop: 14,
    marginLeft: 60,
    marginBottom: 42,
    x: { ...axis, ...label, label: across },
    y: { ...axis, ...label, label: up },
    r: { range: [2, 10] },
    marks,
  });
  return { svg };
}
