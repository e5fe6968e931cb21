import { listOf } from "@chalkmark/internal";
import { MetricsError } from "./errors.ts";

type Id = string | number;

/**
 * For each gold id, the index of its prediction. A missing, extra or repeated id is an error.
 *
 * @example
 * joinOnId(["a", "b"], ["b", "a"]).map((row) => predicted[row]); // predictions in gold's order
 */
export function joinOnId(goldIds: readonly Id[], predictedIds: readonly Id[]): number[] {
  const goldRows = rowsById(goldIds, "The gold labels");
  const predictedRows = rowsById(predictedIds, "The predictions");
  const missing = goldIds.filter((id) => !predictedRows.has(id));
  const extra = predictedIds.filter((id) => !goldRows.has(id));
  const faults = [
    ...(missing.length > 0 ? [`There is no prediction for ${idsInWords(missing)}.`] : []),
    ...(extra.length > 0 ? [`There is no gold label for ${idsInWords(extra)}.`] : []),
  ].join(" ");
  if (missing.length > 0) throw new MetricsError("missing-id", faults, { ids: missing });
  if (extra.length > 0) throw new MetricsError("extra-id", faults, { ids: extra });
  return goldIds.map((id) => predictedRows.get(id) as number);
}

function rowsById(ids: readonly Id[], subject: string): Map<Id, number> {
  const rows = new Map<Id, number>();
  const repeats = new Set<Id>();
  ids.forEach((id, row) => {
    if (rows.has(id)) repeats.add(id);
    else rows.set(id, row);
  });
  if (repeats.size === 0) return rows;
  throw new MetricsError(
    "repeated-id",
    `${subject} repeat ${idsInWords([...repeats])}. Each row needs an id of its own.`,
    { ids: [...repeats] },
  );
}

function idsInWords(ids: readonly Id[]): string {
  return `${ids.length === 1 ? "the id" : `${ids.length} ids:`} ${listOf(ids)}`;
}
