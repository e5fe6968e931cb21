import { indicesByKey, pick } from "@chalkmark/internal";
import { counted } from "../shell/text-table.ts";
import { LabelsError, someOf } from "./errors.ts";
import { type Pair, pairUp } from "./pairs.ts";
import { inPaperOrder } from "./test-sets.ts";
import type { LabelFile, LabelRow, Matched, Warn } from "./types.ts";

/** Pairs each gold label with its prediction, and divides the pairs into test sets and dimensions. */
export function match(gold: LabelFile, predicted: LabelFile, warn: Warn): Matched[] {
  const pairs = sharedDimensions(gold, predicted, warn).flatMap(([golds, predictions]) =>
    pairUp({ ...gold, rows: golds }, { ...predicted, rows: predictions }, warn),
  );
  const labelled = pairs.filter(([{ label }]) => label !== "");
  if (labelled.length === 0) {
    throw new LabelsError("no-labels", gold.name, "it has no gold labels for these predictions.");
  }
  if (labelled.length < pairs.length) {
    const rows = counted(pairs.length - labelled.length, "row");
    warn(`${gold.name}: left out ${rows} with no gold label.`);
  }
  const blank = labelled.filter(([, { label }]) => label === "");
  if (blank.length > 0) {
    const ids = blank.map(([one, other]) => other.id ?? one.id ?? other.text ?? "");
    throw new LabelsError(
      "no-prediction",
      predicted.name,
      `no label is predicted for ${someOf(ids)}.`,
    );
  }
  const sets = [...indicesByKey(labelled.map(nameOf))].map(([name, rows]): Matched => {
    const members = pick(labelled, rows);
    return {
      ...testSetOf(members[0]),
      name,
      gold: members.map(([row]) => row),
      predicted: members.map(([, row]) => row),
    };
  });
  return inPaperOrder(sets);
}

/** Gold decides, unless only the predictions know the scenario. */
function testSetOf([{ testSet: ours }, { testSet: theirs }]: Pair): LabelRow["testSet"] {
  return !ours || (ours.corpus && !ours.scenario && theirs?.scenario) ? theirs : ours;
}

function nameOf(pair: Pair): string {
  const dimension = pair[0].dimension ?? pair[1].dimension;
  return [testSetOf(pair)?.name, dimension].filter(Boolean).join(" ") || "all";
}

/** The gold and predicted rows of each dimension that both files have. */
function sharedDimensions(
  gold: LabelFile,
  predicted: LabelFile,
  warn: Warn,
): [LabelRow[], LabelRow[]][] {
  const [golds, predictions] = [gold, predicted].map(({ rows }) =>
    indicesByKey(rows.map(({ dimension = "" }) => dimension)),
  );
  const isUnnamed = (found: Map<string, unknown>): boolean => found.size === 1 && found.has("");
  if (isUnnamed(golds) && predictions.size === 1) return [[gold.rows, predicted.rows]];
  if (isUnnamed(predictions)) {
    // Predictions that name no dimension belong to the only one whose labels they use.
    const used = new Set(predicted.rows.map(({ label }) => label));
    const all = [...golds.values()].map((rows) => pick(gold.rows, rows));
    const fitting = all.filter(
      (rows) => all.length === 1 || rows.some(({ label }) => used.has(label)),
    );
    if (fitting.length === 1) return [[fitting[0], predicted.rows]];
  }
  const shared = [...golds.keys()].filter((dimension) => predictions.has(dimension));
  const listed = (found: Map<string, unknown>): string =>
    found.has("") ? "no named dimension" : someOf(found.keys());
  if (shared.length === 0) {
    const reason = `it predicts ${listed(predictions)}, and ${gold.name} labels ${listed(golds)}.`;
    const advice = golds.has("") || predictions.has("") ? " Choose one with --dimension." : "";
    throw new LabelsError("no-dimension", predicted.name, reason + advice);
  }
  const unscored = [...predictions.keys()].filter((dimension) => !golds.has(dimension));
  if (unscored.length > 0) warn(`${gold.name} has no labels for ${someOf(unscored)}: not scored.`);
  return shared.map((dimension) => [
    pick(gold.rows, golds.get(dimension) ?? []),
    pick(predicted.rows, predictions.get(dimension) ?? []),
  ]);
}
