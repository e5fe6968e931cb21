import { range, sum } from "@chalkmark/internal";
import * as Plot from "@observablehq/plot";
import { printableLine } from "../shell/printable.ts";
import { percent } from "../shell/text-table.ts";
import { COLOURS, labelWords } from "./palette.ts";
import { type Drawing, plot, rowAxis, WIDTH } from "./plot.ts";
import type { ConfusionChart, HeatmapChart } from "./types.ts";

/** One square of a grid. `shade` runs from 0 to 1. */
interface Square {
  row: number;
  column: number;
  shade: number;
  text: string;
}

export function drawConfusion({ labels, counts }: ConfusionChart): Drawing {
  const squares = counts.flatMap((cells, row) =>
    cells.map((count, column) => ({
      row,
      column,
      shade: count / (sum(cells) || 1),
      text: String(count),
    })),
  );
  const names = labels.map(labelWords);
  return drawGrid(names, names, squares, labels.length > 9);
}

export function drawHeatmap(chart: HeatmapChart): Drawing {
  const largest = chart.percent ? 1 : Math.max(...chart.values.flat().filter(Number.isFinite));
  const format = chart.percent
    ? percent
    : (value: number): string => value.toFixed(largest >= 100 ? 0 : 3);
  const squares = chart.values.flatMap((cells, row) =>
    cells.map((value, column) => ({
      row,
      column,
      shade: value / largest || 0,
      text: Number.isFinite(value) ? format(value) : "",
    })),
  );
  return drawGrid(chart.rows, chart.columns, squares, true);
}

function drawGrid(
  rows: readonly string[],
  columns: readonly string[],
  squares: Square[],
  large: boolean,
): Drawing {
  const wide = large || rows.some((name) => name.length > 20);
  const width = wide ? WIDTH.full : WIDTH.half;
  const axis = rowAxis(rows, 40);
  const headers = columns.map((name) => printableLine(name, 26));
  const headerWidth = 6.5 * Math.max(...headers.map((name) => name.length));
  const slanted = headerWidth > (width - axis.marginLeft) / columns.length;
  const marginBottom = slanted ? 26 + headerWidth * 0.55 : 28;
  const at = { x: "column", y: "row" };
  const svg = plot({
    ...axis,
    width,
    height: marginBottom + rows.length * (rows.length > 5 ? 30 : 46),
    marginTop: 0,
    marginRight: 0,
    marginBottom,
    padding: 0.05,
    x: {
      type: "band",
      domain: range(columns.length),
      tickFormat: (column: number): string => headers[column],
      tickRotate: slanted ? -32 : 0,
      tickSize: 0,
      label: null,
    },
    color: { type: "linear", domain: [0, 1], range: [COLOURS.wash, "#0f5f50"], clamp: true },
    marks: [
      Plot.cell(squares, { ...at, fill: "shade", rx: 3 }),
      Plot.text(squares, { ...at, text: "text", filter: (s: Square): boolean => !isDark(s) }),
      Plot.text(squares, { ...at, text: "text", filter: isDark, fill: "white" }),
    ],
  });
  return { wide, svg };
}

function isDark({ shade }: Square): boolean {
  return shade > 0.6;
}
