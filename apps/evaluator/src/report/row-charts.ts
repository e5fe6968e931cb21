import { range, sum } from "@chalkmark/internal";
import * as Plot from "@observablehq/plot";
import { percent } from "../shell/text-table.ts";
import { COLOURS, labelColour, labelWords } from "./palette.ts";
import { type Drawing, plot, rowAxis, WIDTH } from "./plot.ts";
import type { BarsChart, ScoresChart, SharesChart } from "./types.ts";

const ROW_HEIGHT: number = 28;
/** A longer name needs the page's full width. */
const SHORT_NAME: number = 24;

export function drawScores({ rows, measure, domain, threshold }: ScoresChart): Drawing {
  const { wide, layout } = rowLayout(rows);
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
  const x = { label: measure, domain, grid: true, nice: true, inset: 8, ticks: 6, ...CENTRED };
  const legend: Drawing["legend"] = [
    { name: "This run", colour: COLOURS.accent, shape: "dot" },
    { name: "Published", colour: COLOURS.published, shape: "diamond" },
  ];
  return {
    wide,
    svg: plot({ ...layout, x, marks }),
    legend: rows.some((row) => row.published !== undefined) ? legend : undefined,
  };
}

export function drawBars({ rows, measure }: BarsChart): Drawing {
  const { wide, layout } = rowLayout(rows);
  const marks = [
    Plot.barX(rows, { y: range(rows.length), x: "value", fill: COLOURS.accent, rx: 2, ...SLIM }),
    valueColumn(rows),
  ];
  const x = { label: measure, grid: true, ticks: 5, ...CENTRED };
  return { wide, svg: plot({ ...layout, x, marks }) };
}

export function drawShares({ rows, labels }: SharesChart): Drawing {
  const { wide, layout } = rowLayout(rows);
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
  const x = { domain: [0, 1], tickFormat: percent, ticks: 5, label: null };
  return {
    wide,
    svg: plot({ ...layout, x, color: { type: "identity" }, marks }),
    legend: labels.map((label, at) => ({
      name: labelWords(label),
      colour: labelColour(label, at),
    })),
  };
}

const CENTRED = { labelAnchor: "center", labelArrow: false } as const;
const SLIM = { insetTop: 3, insetBottom: 3 } as const;

function rowLayout(rows: readonly { name: string }[]): { wide: boolean; layout: Plot.PlotOptions } {
  const names = rows.map((row) => row.name);
  const wide = names.some((name) => name.length > SHORT_NAME);
  const margins = { marginTop: 6, marginBottom: 42, marginRight: 56 };
  const height = margins.marginTop + margins.marginBottom + ROW_HEIGHT * rows.length;
  const width = wide ? WIDTH.full : WIDTH.half;
  return { wide, layout: { width, height, ...margins, ...rowAxis(names, 60) } };
}

/** Each row's figure, in the right margin, where it can hide no mark. */
function valueColumn(rows: readonly { value: number }[]): Plot.Markish {
  const whole = rows.every(({ value }) => Number.isInteger(value) || Math.abs(value) >= 100);
  const text = rows.map(({ value }) => value.toFixed(whole ? 0 : 3));
  return Plot.text(rows, { y: range(rows.length), text, frameAnchor: "right", dx: 52 });
}
