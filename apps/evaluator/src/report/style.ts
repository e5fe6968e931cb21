import { COLOURS } from "./palette.ts";

/** The steps in which a table states the width that it needs. The last is wider than any page. */
export const TABLE_WIDTHS: readonly number[] = [
  260, 340, 420, 500, 580, 660, 760, 850, 940, 1020, 1200, 1400, 9999,
];

/** The share of its width that a table needs in small type. */
const COMPACT: number = 0.7;

/** A table short of room takes small type. Shorter still, each row is a list of headers and values. */
function stacked(width: number): string {
  const table = `.needs-${width}`;
  const least = Math.round(COMPACT * width);
  return `@container (${least}px <= width < ${width}px) {
  ${table} th, ${table} td { padding: 5px 3px; font-size: 11px; }
}
@container (width < ${least}px) {
  ${table}, ${table} tbody { display: block; }
  ${table} thead, ${table} td:empty { display: none; }
  ${table} tr { display: flex; flex-wrap: wrap; gap: 4px 18px; padding: 10px 0; border-top: 1px solid var(--line); }
  ${table} td { min-width: min(70px, 100%); max-width: 100%; padding: 0; border: 0; text-align: left; white-space: normal; overflow-wrap: anywhere; }
  ${table} td:first-child { flex-basis: 100%; font-weight: 600; }
  ${table} td::before { content: attr(data-header); display: block; color: var(--muted); font-size: 12px; font-weight: 400; }
}`;
}

export const REPORT_STYLE: string = `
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
header > div, main { max-width: 1120px; margin: 0 auto; padding: 24px 28px; }
h1 { margin: 6px 0 10px; font-size: 28px; line-height: 1.2; letter-spacing: -0.02em; overflow-wrap: anywhere; }
h2 { margin: 0 0 4px; font-size: 20px; letter-spacing: -0.01em; overflow-wrap: anywhere; }
h3 { margin: 0 0 10px; font-size: 15px; overflow-wrap: anywhere; }
.brand { color: #8fd3bf; font-size: 12px; font-weight: 600; letter-spacing: 0.12em; text-transform: uppercase; }
.card { margin: 0; min-width: 0; padding: 18px 20px; background: #fff; border: 1px solid var(--line); border-radius: 10px; }
.note { margin: 2px 0; max-width: 90ch; color: var(--muted); }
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
.charts { display: flex; flex-wrap: wrap; justify-content: center; gap: 16px; }
svg.chart { width: 100%; max-width: 460px; height: auto; font: inherit; font-size: 12px; overflow: visible; break-inside: avoid; }
.legend { display: flex; flex-wrap: wrap; gap: 2px 16px; margin-bottom: 8px; font-size: 13px; }
.legend i { display: inline-block; width: 10px; height: 10px; margin-right: 6px; border-radius: 2px; }
.legend .dot { border-radius: 50%; }
.legend .diamond { transform: rotate(45deg) scale(0.85); border-radius: 0; }
figure.card { container-type: inline-size; overflow-wrap: anywhere; }
table { width: 100%; border-collapse: collapse; font-size: 14px; overflow-wrap: break-word; }
th, td { padding: 7px 10px; text-align: left; vertical-align: top; }
th { color: var(--muted); font-size: 13px; font-weight: 600; vertical-align: bottom; }
td { border-top: 1px solid var(--line); overflow-wrap: break-word; max-width: 46ch; }
tbody tr:hover { background: var(--wash); }
.number { text-align: right; font-variant-numeric: tabular-nums; }
td.number { white-space: nowrap; }
${TABLE_WIDTHS.map(stacked).join("\n")}
.long, .note, nav a, .figures, .legend { overflow-wrap: anywhere; }
@media screen and (max-width: 760px) {
  .blocks > * { flex-basis: 100%; }
  header > div, main { padding: 20px 10px; }
  .card { padding: 14px; }
}
@media print {
  * { print-color-adjust: exact; }
  nav { display: none; }
  main { padding-inline: 0; }
  .card { padding: 10px; }
  .card:not(.wide), tr { break-inside: avoid; }
  h2, h3, .note { break-after: avoid; }
}
`;
