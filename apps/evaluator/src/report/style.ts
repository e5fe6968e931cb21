import { COLOURS } from "./palette.ts";

/** The look that reports and the server's page share. */
export const BASE_STYLE: string = `
:root {
  --ink: ${COLOURS.ink}; --muted: ${COLOURS.muted}; --line: ${COLOURS.line};
  --accent: ${COLOURS.accent}; --wash: ${COLOURS.wash}; --board: #17332e;
}
* { box-sizing: border-box; }
body {
  margin: 0; background: #f7f8f6; color: var(--ink);
  font: 15px/1.5 Inter, system-ui, -apple-system, "Segoe UI", sans-serif;
}
header { background: var(--board); color: #fff; }
header p { color: #c5d8d2; margin: 6px 0 0; max-width: 80ch; overflow-wrap: anywhere; }
header > div, main, footer { max-width: 1120px; margin: 0 auto; padding: 24px 28px; }
footer { color: var(--muted); font-size: 13px; }
h1 { margin: 0; font-size: 28px; line-height: 1.2; letter-spacing: -0.02em; overflow-wrap: anywhere; }
h2 { margin: 0 0 4px; font-size: 20px; letter-spacing: -0.01em; overflow-wrap: anywhere; }
h3 { margin: 0 0 10px; font-size: 15px; overflow-wrap: anywhere; }
.brand { color: #8fd3bf; font-size: 12px; font-weight: 600; letter-spacing: 0.12em; text-transform: uppercase; }
.card { margin: 0; min-width: 0; padding: 18px 20px; background: #fff; border: 1px solid var(--line); border-radius: 10px; }
.note { margin: 2px 0; max-width: 90ch; color: var(--muted); }
`;

export const REPORT_STYLE: string = `${BASE_STYLE}
header h1 { margin: 6px 0 10px; }
nav { margin-top: 16px; display: flex; flex-wrap: wrap; gap: 6px; }
nav a { padding: 3px 11px; border-radius: 20px; background: #ffffff1a; color: #fff; font-size: 13px; text-decoration: none; }
section { margin: 8px 0 36px; }
.blocks { display: flex; flex-wrap: wrap; gap: 16px; margin-top: 14px; }
.blocks > * { flex: 1 1 40%; min-width: 0; }
.blocks > .wide { flex-basis: 100%; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(170px, 1fr)); gap: 16px; margin: 0; }
.figures dt, .figures small { display: block; color: var(--muted); font-size: 13px; font-weight: 400; }
.figures dd { margin: 0; font-size: 30px; font-weight: 650; line-height: 1.3; }
figcaption { margin-top: 10px; color: var(--muted); font-size: 13px; }
svg.chart { width: 100%; height: auto; font: inherit; font-size: 12px; overflow: visible; }
.card:not(.wide) svg.chart { display: block; max-width: 560px; margin-inline: auto; }
.legend { display: flex; flex-wrap: wrap; gap: 2px 16px; margin-bottom: 8px; font-size: 13px; }
.legend i { display: inline-block; width: 10px; height: 10px; margin-right: 6px; border-radius: 2px; }
.legend .dot { border-radius: 50%; }
.legend .diamond { transform: rotate(45deg) scale(0.85); border-radius: 0; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 14px; }
th, td { padding: 7px 10px; text-align: left; vertical-align: top; }
th { color: var(--muted); font-size: 13px; font-weight: 600; vertical-align: bottom; }
td { border-top: 1px solid var(--line); overflow-wrap: break-word; max-width: 46ch; }
tbody tr:hover { background: var(--wash); }
.number { text-align: right; font-variant-numeric: tabular-nums; }
td.number { white-space: nowrap; }
@media (max-width: 760px) {
  .blocks > * { flex-basis: 100%; }
  .wide svg.chart { min-width: 720px; }
}
@media print { .card { break-inside: avoid; } nav { display: none; } * { print-color-adjust: exact; } }
`;
