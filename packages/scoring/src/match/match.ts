import { counted, listOf, option } from "@chalkmark/internal";
import { ScoringError } from "../errors.ts";
import type { Warn } from "../options.ts";
import { indicesWhere, type LabelFile, partition, type Rows } from "../read/label-file.ts";
import { refuseCopiedGold } from "../read/slips.ts";
import { inPaperOrder } from "../read/test-sets.ts";
import type { TestSetName } from "../read/types.ts";
import { namesOf, type Pairs, pairUp, pickPairs } from "./pairs.ts";

/** A test set or dimension: gold rows, and a prediction for each. */
export interface Matched extends TestSetName, Pairs {
  dimension?: string;
}

/** Pairs each gold label with its prediction, and divides the pairs into test sets and dimensions. */
export async function match(gold: LabelFile, predicted: LabelFile, warn: Warn): Promise<Matched[]> {
  const dimensions: Pairs[] = [];
  let unlabelled = 0;
  for (const shared of sharedDimensions(gold, predicted, warn)) {
    const pairs = await pairUp(shared.gold, shared.predicted, warn);
    const { rows } = pairs.gold;
    const labelled = indicesWhere(rows.length, (at) => gold.labels.get(rows[at]) !== undefined);
    unlabelled += rows.length - labelled.length;
    if (labelled.length > 0) dimensions.push(pickPairs(pairs, labelled));
  }
  if (dimensions.length === 0) {
    throw new ScoringError("no-labels", gold.name, "it has no gold labels for these predictions.");
  }
  if (unlabelled > 0)
    warn(
      `${gold.name}: left out ${counted(unlabelled, "row")} with no gold label.`,
      "no-gold-label",
    );
  for (const pairs of dimensions) {
    const rows = pairs.predicted.rows.filter((row) => predicted.labels.get(row) === undefined);
    if (rows.length === 0) continue;
    const reason = `no label is predicted for ${await namesOf({ file: predicted, rows })}.`;
    throw new ScoringError("no-prediction", predicted.name, reason);
  }
  await refuseCopiedGold(dimensions, warn);
  return inPaperOrder(dimensions.flatMap(testSetsOf));
}

/** Says which of gold's test sets a run leaves out. Training splits are expected to be. */
export function warnOfSkipped(run: string, sets: readonly Matched[], warn: Warn): void {
  const { testSets } = sets[0].gold.file;
  const scored = new Set<string | undefined>();
  for (const { gold } of sets) for (const row of gold.rows) scored.add(testSets.get(row)?.name);
  const skipped = testSets.others.filter(
    ({ name, isTraining }) => !isTraining && !scored.has(name),
  );
  if (skipped.length === 0) return;
  warn(
    `${run} predicts nothing for ${listOf(skipped.map(({ name }) => name))}: not scored.`,
    "unscored-set",
  );
}

function testSetsOf(pairs: Pairs): Matched[] {
  const { gold, predicted } = pairs;
  const dimension =
    gold.file.dimensions.get(gold.rows[0]) ?? predicted.file.dimensions.get(predicted.rows[0]);
  // Gold decides, unless only the predictions know the scenario.
  const setAt = (at: number): TestSetName | undefined => {
    const ours = gold.file.testSets.get(gold.rows[at]);
    const theirs = predicted.file.testSets.get(predicted.rows[at]);
    return !ours || (ours.corpus && !ours.scenario && theirs?.scenario) ? theirs : ours;
  };
  const all = indicesWhere(gold.rows.length, () => true);
  return [...partition(all, (at) => setAt(at)?.name)].map(([name, positions]) => ({
    ...setAt(positions[0]),
    ...pickPairs(pairs, positions),
    name: [name, dimension].filter(Boolean).join(" ") || "all",
    dimension,
  }));
}

/** The gold and predicted rows of each dimension that both files have. */
function sharedDimensions(gold: LabelFile, predicted: LabelFile, warn: Warn): Pairs[] {
  const [golds, predictions] = [gold, predicted].map((file): Map<string, Rows> => {
    const all = indicesWhere(file.length, () => true);
    const parts = partition(all, (row) => file.dimensions.get(row) ?? "");
    return new Map([...parts].map(([dimension, rows]) => [dimension, { file, rows }]));
  });
  const isUnnamed = (found: Map<string, unknown>): boolean => found.size === 1 && found.has("");
  const [only] = predictions.values();
  if (isUnnamed(predictions) || (isUnnamed(golds) && predictions.size === 1)) {
    // Predictions that name no dimension belong to the only one whose labels they use.
    const used =
      golds.size > 1 && new Set(Array.from(only.rows, (row) => predicted.labels.get(row)));
    const fitting = [...golds.values()].filter(
      ({ rows }) => !used || rows.some((row) => used.has(gold.labels.get(row) ?? "")),
    );
    if (fitting.length === 1) return [{ gold: fitting[0], predicted: only }];
  }
  const shared = [...golds.keys()].filter((dimension) => predictions.has(dimension));
  const listed = (found: Map<string, unknown>): string =>
    found.has("") ? "no named dimension" : listOf(found.keys());
  if (shared.length === 0) {
    const reason = `it predicts ${listed(predictions)}, and ${gold.name} labels ${listed(golds)}.`;
    const advice =
      golds.has("") || predictions.has("") ? ` Choose one with ${option("dimension")}.` : "";
    throw new ScoringError("no-dimension", predicted.name, reason + advice);
  }
  const unscored = [...predictions.keys()].filter((dimension) => !golds.has(dimension));
  if (unscored.length > 0)
    warn(`${gold.name} has no labels for ${listOf(unscored)}: not scored.`, "unscored-dimension");
  return shared.map((dimension) => ({
    gold: golds.get(dimension) as Rows,
    predicted: predictions.get(dimension) as Rows,
  }));
}
