import type { Cell } from "@chalkmark/corpora";
import { pick } from "@chalkmark/internal";
import { UsageError } from "../shell/usage-error.ts";
import type { Fitted } from "./fitted.ts";
import { writePredictions } from "./predictions.ts";

/**
 * Writes `--predictions`: a row for each response and dimension, or for each answer. An answer is
 * predicted as one to a seen question wherever its fold allowed that.
 */
export async function writeOutOfFold(path: string, fitted: Fitted): Promise<void> {
  const { model, noun, names, marks } = fitted;
  const labels = [...new Set(model.heldOut.flatMap((heldOut) => heldOut.labels))];
  const byKey = new Map<
    string,
    { row: number; heldOut: Fitted["model"]["heldOut"][number]; at: number }
  >();
  for (const heldOut of model.heldOut.toReversed()) {
    const task = noun === "answer" ? "" : heldOut.name;
    for (const [at, row] of heldOut.rows.entries())
      byKey.set(`${row} ${task}`, { row, heldOut, at });
  }
  const found = [...byKey.values()].reverse().sort((a, b) => a.row - b.row);
  if (found.length === 0)
    throw new UsageError(`There are too few rows to hold any out for ${path}.`);
  const rows = found.map(({ row }) => row);
  const first: Record<string, Cell[]> = {};
  for (const [name, all] of Object.entries(names)) {
    if (all.some(Boolean)) first[name] = pick(all, rows).map((cell) => cell ?? "");
  }
  first.fold = found.map(({ heldOut, at }) => heldOut.folds[at]);
  if (noun === "answer") first.seen = found.map(({ heldOut }) => heldOut.name === "seen");
  else first.dimension = found.map(({ heldOut }) => heldOut.name);
  if (marks)
    first.expected = found.map(({ heldOut, at }) => Number(heldOut.expected?.[at].toPrecision(6)));
  const predictions = {
    labels,
    gold: found.map(({ row, heldOut, at }) => String(marks?.[row] ?? heldOut.gold[at])),
    predicted: found.map(({ heldOut, at }) => heldOut.predicted[at]),
    probabilities: found.map(({ heldOut, at }) =>
      labels.map((label) => heldOut.probabilities[at][heldOut.labels.indexOf(label)] ?? 0),
    ),
  };
  await writePredictions(path, predictions, first);
}
