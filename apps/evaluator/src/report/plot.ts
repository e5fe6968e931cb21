import { range } from "@chalkmark/internal";
import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { printableLine } from "../shell/printable.ts";

/** A chart's SVG, and the key to its colours. */
export interface Drawing {
  svg: string;
  wide: boolean;
  legend?: { name: string; colour: string; shape?: "dot" | "diamond" }[];
}

/** The widths at which half- and full-width charts are drawn; the page scales them from there. */
export const WIDTH = { half: 480, full: 1020 } as const;

const CHARACTER_WIDTH: number = 7;

/** Draws with Observable Plot, with no browser. */
export function plot(options: Plot.PlotOptions): string {
  const { document } = parseHTML("<!doctype html><html></html>");
  return Plot.plot({ document, className: "chart", ...options }).outerHTML;
}

/**
 * A vertical axis with a row for each name, and a margin that fits them. Marks give the row's
 * index, so names that are equal, or become so when cut, keep their own rows.
 */
export function rowAxis(
  names: readonly string[],
  limit: number,
): { marginLeft: number; y: Plot.ScaleOptions } {
  const shown = names.map((name) => printableLine(name, limit));
  return {
    marginLeft: 16 + CHARACTER_WIDTH * Math.max(2, ...shown.map((name) => name.length)),
    y: {
      type: "band",
      domain: range(names.length),
      tickFormat: (row: number): string => shown[row],
      tickSize: 0,
      label: null,
    },
  };
}
