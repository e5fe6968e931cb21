import { range } from "@chalkmark/internal";
import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { printableLine } from "../shell/printable.ts";

/** A chart's SVG, and the key to its colours. */
export interface Drawing {
  svg: string;
  legend?: { name: string; colour: string; shape?: "dot" | "diamond" }[];
}

/** Every chart is drawn to fit a phone. A larger page scales it up, and sets two side by side. */
export const WIDTH: number = 380;

export const CHARACTER_WIDTH: number = 7.2;
export const LINE_HEIGHT: number = 13;
/** A name takes at most this much of a chart's width, in characters. */
const NAME_WIDTH: number = 19;
/** Anything longer is a text, and no name. */
const LONGEST_NAME: number = 120;

/** Draws with Observable Plot, with no browser. */
export function plot(options: Plot.PlotOptions): string {
  const { document } = parseHTML("<!doctype html><html></html>");
  return Plot.plot({ document, width: WIDTH, className: "chart", ...options }).outerHTML;
}

/** A name in lines of at most `width` characters, broken between words where it can be. */
export function wrapped(name: string, width: number): string[] {
  const line = new RegExp(
    `.{1,${width}}$|.{1,${width}}(?= )|.{1,${width - 1}}[-_/]|.{1,${width}}`,
    "gu",
  );
  return (
    printableLine(name, LONGEST_NAME)
      .match(line)
      ?.map((part) => part.trim()) ?? [""]
  );
}

/**
 * A vertical axis with a row for each name, and the margin and row height that fit them. Marks give
 * the row's index, so equal names keep their own rows.
 */
export function rowAxis(
  names: readonly string[],
  leastHeight: number,
): { marginLeft: number; rowHeight: number; y: Plot.ScaleOptions } {
  const shown = names.map((name) => wrapped(name, NAME_WIDTH));
  return {
    marginLeft: 14 + CHARACTER_WIDTH * Math.max(2, ...shown.flat().map((line) => line.length)),
    rowHeight: Math.max(leastHeight, ...shown.map((lines) => 6 + LINE_HEIGHT * lines.length)),
    y: {
      type: "band",
      domain: range(names.length),
      tickFormat: (row: number): string => shown[row].join("\n"),
      tickSize: 0,
      label: null,
    },
  };
}
