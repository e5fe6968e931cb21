import type { Row } from "./measure.ts";

const HEADER: readonly string[] = [
  "Work",
  "Ours",
  "Peer",
  "Theirs",
  "Ours / theirs",
  "Target",
  "Result",
  "Answers",
];

export function markdownTable(rows: readonly Row[]): string {
  const cells = rows.map((row) => [
    row.work,
    duration(row.seconds),
    row.peer ?? "",
    duration(row.peerSeconds),
    row.ratio === undefined ? "" : `${Number(row.ratio.toPrecision(2))}`,
    row.target ?? "",
    row.status,
    row.note.replaceAll("|", "\\|").replaceAll("\n", " "),
  ]);
  return [HEADER, HEADER.map(() => "---"), ...cells]
    .map((line) => `| ${line.join(" | ")} |`)
    .join("\n");
}

function duration(seconds?: number): string {
  if (seconds === undefined) return "";
  const [amount, unit] = seconds < 1 ? [seconds * 1000, "ms"] : [seconds, "s"];
  return `${Number(amount.toPrecision(3))} ${unit}`;
}
