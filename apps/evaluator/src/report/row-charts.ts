import { range, sum } from "@chalkmark/internal";
import * as Plot from "@observablehq/plot";
import { percent } from "../shell/text-table.ts";
import { COLOURS, labelColour, labelWords } from "./palette.ts";
import { type Drawing, LINE_HEIGHT, plot, rowAxis, wrapped } from "./plot.ts";
import type { BarsChart, ScoresChart, SharesChart } from "./types.ts";

const ROW_HEIGHT: number = 28;
/** The characters in a line of an axis's title. */
const MEASURE_WIDTH: number = 36;

export function drawScores({ rows, measure, domain, threshold }: ScoresChart): Drawing {
  const layout = rowLayout(rows, measure);
  const y = range(rows.length);
  const marks = [
    Plot.ruleX(threshold === undefined ? [] : [threshold], { strokeDasharray: "4 3" }),
    Plot.ruleY(rows, {
      y,
      x1: "low",
      x2: "high",
      stroke: COLOURS.accent,
      strokeOpacity: 0.35,
      strokeWidth: 6,
      strokeLinecap: "round",
    }),
    Plot.dot(rows, { y, x: "published", symbol: "diamond2", r: 4, fill: COLOURS.published }),
    Plot.dot(rows, { y, x: "value", r: 4.5, fill: COLOURS.accent }),
    valueColumn(rows),
  ];
  const x = {
    label: wrapped(measure, MEASURE_WIDTH).join("\n"),
    domain,
    grid: true,
    nice: true,
    inset: 8,
    ticks: 4,
    ...CENTRED,
  };
  const legend: Drawing["legend"] = [
    { name: "This run", colour: COLOURS.accent, shape: "dot" },
    { name: "Published", colour: COLOURS.published, shape: "diamond" },
  ];
  return {
    svg: plot({ ...layout, x, marks }),
    legend: rows.some((row) => row.published !== undefined) ? legend : undefined,
  };
}

export function drawBars({ rows, measure }: BarsChart): Drawing {
  const layout = rowLayout(rows, measure);
  const marks = [
    Plot.barX(rows, { y: range(rows.length), x: "value", fill: COLOURS.accent, rx: 2, ...SLIM }),
    valueColumn(rows),
  ];
  const x = { label: wrapped(measure, MEASURE_WIDTH).join("\n"), grid: true, ticks: 4, ...CENTRED };
  return { svg: plot({ ...layout, x, marks }) };
}

export function drawShares({ rows, labels }: SharesChart): Drawing {
  const layout = rowLayout(rows);
  const pieces = rows.flatMap(({ counts }, row) => {
    const total = sum(counts) || 1;
    return labels.map((label, at) => ({
      row,
      from: sum(counts.slice(0, at)) / total,
      to: sum(counts.slice(0, at + 1)) / total,
      colour: labelColour(label, at),
    }));
  });
  const marks = [
    Plot.barX(pieces, { y: "row", x1: "from", x2: "to", fill: "colour", ...SLIM }),
    valueColumn(rows.map(({ counts }) => ({ value: sum(counts) }))),
  ];
  const x = { domain: [0, 1], tickFormat: percent, ticks: 4, label: null };
  return {
    svg: plot({ ...layout, x, color: { type: "identity" }, marks }),
    legend: labels.map((label, at) => ({
      name: labelWords(label),
      colour: labelColour(label, at),
    })),
  };
}

const CENTRED = { labelAnchor: "center", labelArrow: false } as const;
const SLIM = { insetTop: 3, insetBottom: 3 } as const;

function rowLayout(rows: readonly { name: string }[], measure: string = ""): Plot.PlotOptions {
  const names = rows.map((row) => row.name);
  const { rowHeight, ...axis } = rowAxis(names, ROW_HEIGHT);
  const marginBottom = 29 + LINE_HEIGHT * wrapped(measure, MEASURE_WIDTH).length;
  const height = 6 + marginBottom + rowHeight * rows.length;
  return { height, marginTop: 6, marginBottom, marginRight: 56, ...axis };
}

/** Each row's figure, in the right margin, where it can hide no mark. */
function valueColumn(rows: readonly { value: number }[]): Plot.Markish {
  const whole = rows.every(({ value }) => Number.isInteger(value) || Math.abs(value) >= 100);
  const text = rows.map(({ value }) => value.toFixed(whole ? 0 : 3));
  return Plot.text(rows, { y: range(rows.length), text, frameAnchor: "right", dx: 52 });
}
