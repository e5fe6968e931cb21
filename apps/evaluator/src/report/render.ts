import { sum } from "@chalkmark/internal";
import { printable } from "../shell/printable.ts";
import { formatTable } from "../shell/text-table.ts";
import { drawCalibration, drawCoverage } from "./curve-charts.ts";
import { drawConfusion, drawHeatmap } from "./grid-charts.ts";
import type { Drawing } from "./plot.ts";
import { drawBars, drawScores, drawShares } from "./row-charts.ts";
import { REPORT_STYLE, TABLE_WIDTHS } from "./style.ts";
import type { Block, Chart, FiguresBlock, Report, Section, TableBlock } from "./types.ts";

/** One HTML page that needs no other file, runs no script and asks the network for nothing. */
export function renderReport({ title, notes = [], sections }: Report): string {
  const shown = sections.filter(({ blocks, notes }) => blocks.length > 0 || notes?.length);
  const links = shown.map((section, at) => `<a href="#s${at}">${text(section.title)}</a>`);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${text(title)}</title>
<style>${REPORT_STYLE}</style>
</head>
<body>
<header><div>
<div class="brand">Chalkmark</div>
<h1>${text(title)}</h1>
${notes.map((note) => `<p>${text(note)}</p>`).join("\n")}
${links.length > 2 ? `<nav>${links.join("")}</nav>` : ""}
</div></header>
<main>
${shown.map(renderSection).join("\n")}
</main>
</body>
</html>
`;
}

function renderSection({ title, notes = [], blocks }: Section, at: number): string {
  return `<section id="s${at}">
<h2>${text(title)}</h2>
${notes.map((note) => `<p class="note">${text(note)}</p>`).join("\n")}
<div class="blocks">${blocks.map(renderBlock).join("\n")}</div>
</section>`;
}

function renderBlock(block: Block): string {
  if (block.kind === "figures") return renderFigures(block);
  if ("rows" in block && block.rows.length === 0) return "";
  if (block.kind === "table") return card(block, renderTable(block));
  const { svg, legend = [] } = draw(block);
  const keys = legend.map(
    ({ name, colour, shape = "square" }) =>
      `<span><i class="${shape}" style="background:${colour}"></i>${text(name)}</span>`,
  );
  const key = keys.length ? `<div class="legend">${keys.join("")}</div>` : "";
  return card(block, `${key}<div class="charts">${svg}</div>`);
}

function draw(chart: Chart): Drawing {
  switch (chart.kind) {
    case "scores":
      return drawScores(chart);
    case "bars":
      return drawBars(chart);
    case "shares":
      return drawShares(chart);
    case "confusion":
      return drawConfusion(chart);
    case "heatmap":
      return drawHeatmap(chart);
    case "calibration":
      return drawCalibration(chart);
    case "coverage":
      return drawCoverage(chart);
  }
}

function card(block: TableBlock | Chart, content: string): string {
  const { title, caption } = block;
  return `<figure class="card${block.kind === "table" ? " wide" : ""}" data-kind="${block.kind}">
${title ? `<h3>${text(title)}</h3>` : ""}
${content}
${caption ? `<figcaption>${text(caption)}</figcaption>` : ""}
</figure>`;
}

function renderFigures({ figures }: FiguresBlock): string {
  const tiles = figures.map(({ name, value, detail }) => {
    const [[shown]] = formatTable({ columns: [name], rows: [[value]] }).rows;
    const small = detail ? `<small>${text(detail)}</small>` : "";
    return `<div class="card"><dt>${text(name)}</dt><dd>${text(shown)}${small}</dd></div>`;
  });
  return `<dl class="figures wide">${tiles.join("")}</dl>`;
}

function renderTable(table: TableBlock): string {
  const { rows, numeric } = formatTable(table);
  const line = (tag: "th" | "td", cells: readonly string[]): string => {
    const tagged = cells.map((cell, at) => {
      const header = tag === "td" ? ` data-header="${text(table.columns[at])}"` : "";
      const kind = /\S{31}/.test(cell) ? ' class="long"' : numeric[at] ? ' class="number"' : "";
      return `<${tag}${kind}${header}>${text(cell)}</${tag}>`;
    });
    return `<tr>${tagged.join("")}</tr>`;
  };
  const body = rows.map((row) => line("td", row)).join("\n");
  const needed = sum(
    table.columns.map((header, at) =>
      columnWidth(
        header,
        rows.map((row) => row[at]),
        numeric[at],
      ),
    ),
  );
  const size = TABLE_WIDTHS.find((width) => width >= needed) ?? TABLE_WIDTHS.at(-1);
  return `<table class="needs-${size}"><thead>${line("th", table.columns)}</thead><tbody>${body}</tbody></table>`;
}

/** The pixels that a column needs: for its figures and words unbroken, and for texts to be readable. */
function columnWidth(header: string, cells: readonly string[], isNumeric: boolean): number {
  const longest = (parts: readonly string[]): number =>
    parts.reduce((most, part) => Math.max(most, Math.min(part.length, 30)), 0);
  const words = longest([header, ...cells].flatMap((cell) => cell.split(/\s+/)));
  return 20 + 8 * Math.max(words, Math.min(longest(cells), isNumeric ? 30 : 16));
}

function text(content: string): string {
  return printable(content.replaceAll("\r\n", "\n")).replace(
    /[&<>"']/g,
    (character) => `&#${character.charCodeAt(0)};`,
  );
}
