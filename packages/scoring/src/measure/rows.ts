import type { Scorable } from "../match/scheme.ts";
import type { Probabilities } from "./probabilities.ts";

/** The rows of a test set as they were scored, column by column, for an analysis of errors. */
export interface ScoredRows {
  gold: string[];
  predicted: string[];
  /** The classes, in the order of each row of `probabilities`. */
  labels: string[];
  probabilities?: number[][];
  /** The run's own confidence, if it states one for every row. */
  confidence?: number[];
  ids: (string | undefined)[];
  questions: (string | undefined)[];
  texts: (string | undefined)[];
}

/** Reads both files again, since only numbers were kept of their rows. */
export async function rowsOf(scored: Scorable, probabilities?: Probabilities): Promise<ScoredRows> {
  const { gold, predicted } = scored.set;
  const golds = await gold.file.lookUp(gold.rows);
  const rows = await predicted.file.lookUp(predicted.rows);
  const [ids, questions, texts] = (["id", "context", "text"] as const).map((field) =>
    golds.map((row, at) => row[field] ?? rows[at][field]),
  );
  // A stated confidence belongs to the label as predicted, and not to a collapsed one.
  const isStated = rows.every(
    ({ label, confidence = -1 }, at) =>
      label === scored.predicted[at] && confidence >= 0 && confidence <= 1,
  );
  return {
    gold: Array.from(scored.gold, String),
    predicted: Array.from(scored.predicted, String),
    labels: (probabilities?.labels ?? scored.labels).map(String),
    probabilities: probabilities && rows.map((_, at) => probabilities.at(at)),
    confidence: isStated ? rows.map(({ confidence }) => confidence as number) : undefined,
    ids,
    questions,
    texts,
  };
}
