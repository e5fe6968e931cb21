import { range, sum } from "@chalkmark/internal";
import * as Plot from "@observablehq/plot";
import { percent } from "../shell/text-table.ts";
import { COLOURS, labelWords } from "./palette.ts";
import {
  CHARACTER_WIDTH,
  type Drawing,
  LINE_HEIGHT,
  plot,
  rowAxis,
  WIDTH,
  wrapped,
} from "./plot.ts";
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
  return drawGrid(names, names, squares);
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
  return drawGrid(chart.rows, chart.columns, squares);
}

/** Columns that do not fit side by side go on in further grids. */
function drawGrid(rows: readonly string[], columns: readonly string[], squares: Square[]): Drawing {
  const cellWidth = 6 + CHARACTER_WIDTH * Math.max(2, ...squares.map(({ text }) => text.length));
  const room = WIDTH - rowAxis(rows, 0).marginLeft;
  const grids = Math.ceil(columns.length / Math.floor(room / cellWidth));
  const each = Math.ceil(columns.length / grids);
  const svgs = range(grids).map((grid) => {
    const own = squares
      .map((square) => ({ ...square, column: square.column - grid * each }))
      .filter(({ column }) => column >= 0 && column < each);
    return drawColumns(rows, columns.slice(grid * each, (grid + 1) * each), own, room / each);
  });
  return { svg: svgs.join("") };
}

function drawColumns(
  rows: readonly string[],
  columns: readonly string[],
  squares: Square[],
  cellWidth: number,
): string {
  const { rowHeight, ...axis } = rowAxis(rows, rows.length > 5 ? 26 : 38);
  const letters = Math.floor(cellWidth / CHARACTER_WIDTH);
  const isUpright = columns.some((name) =>
    name.split(/[ _-]/).some((word) => word.length > letters),
  );
  const longest = Math.max(...columns.map((name) => Math.min(name.length, 120)));
  const lines = Math.max(1, Math.floor(cellWidth / LINE_HEIGHT) - 1);
  const uprightWidth = lines === 1 ? longest : Math.max(14, Math.ceil((1.3 * longest) / lines));
  const headers = columns.map((name) =>
    wrapped(name, Math.max(2, isUpright ? uprightWidth : letters)),
  );
  const depths = headers.map((header) =>
    isUpright
      ? CHARACTER_WIDTH * Math.max(...header.map((line) => line.length))
      : LINE_HEIGHT * header.length,
  );
  const marginBottom = 16 + Math.max(...depths);
  const at = { x: "column", y: "row" };
  return plot({
    ...axis,
    height: marginBottom + rows.length * rowHeight,
    marginTop: 0,
    marginRight: 0,
    marginBottom,
    padding: 0.05,
    x: {
      type: "band",
      domain: range(columns.length),
      tickFormat: (column: number): string => headers[column].join("\n"),
      tickRotate: isUpright ? -90 : 0,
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
}

function isDark({ shade }: Square): boolean {
  return shade > 0.6;
}
