import { joinOnId, MetricsError } from "@chalkmark/metrics-sra";
import { counted } from "../shell/text-table.ts";
import { LabelsError, someOf } from "./errors.ts";
import { copyNumberer } from "./read-table.ts";
import type { LabelFile, LabelRow, Warn } from "./types.ts";

export type Pair = readonly [gold: LabelRow, predicted: LabelRow];

/** Joins on id. Without ids it joins on text, and without that it goes by order. */
export function pairUp(gold: LabelFile, predicted: LabelFile, warn: Warn): Pair[] {
  const inOrder = (): Pair[] => gold.rows.map((row, at) => [row, predicted.rows[at]]);
  const isAsLong = gold.rows.length === predicted.rows.length;
  if (gold.name === predicted.name && isAsLong) return inOrder();
  const files = [gold, predicted];
  const idless = files.find(({ rows }) => rows.every(({ id }) => id === undefined));
  if (!idless) {
    const pairs = pairById(gold, predicted, warn);
    const odd = pairs.filter(textsDiffer).map(([{ id = "" }]) => id);
    if (odd.length > 0) warn(`${predicted.name} has another text than gold for ${someOf(odd)}.`);
    return pairs;
  }
  if (files.every(({ rows }) => rows.every(({ text }) => text !== undefined))) {
    if (isAsLong && !inOrder().some(textsDiffer)) return inOrder();
    warn(`${idless.name} has no ids, so rows were matched by their question and text.`);
    return pairById(withTextIds(gold), withTextIds(predicted), warn);
  }
  if (!isAsLong) {
    const sizes = `it has ${counted(predicted.rows.length, "row")} and ${gold.name} has ${gold.rows.length}`;
    throw new LabelsError("no-ids", predicted.name, `${sizes}. Give both an id column to join on.`);
  }
  warn(`${idless.name} has no ids, so rows were matched in order.`);
  return inOrder();
}

function withTextIds(file: LabelFile): LabelFile {
  const numbered = copyNumberer();
  const idOf = ({ group, text }: LabelRow): string =>
    numbered([group, text].filter(Boolean).join(": "));
  return { ...file, rows: file.rows.map((row) => ({ ...row, id: idOf(row) })) };
}

/** Readers tidy spaces and accents differently, which does not make it another text. */
function textsDiffer([{ text: one }, { text: other }]: Pair): boolean {
  if (one === undefined || other === undefined || one === other) return false;
  const letters = (text: string): string =>
    text
      .normalize()
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, "");
  return letters(one) !== letters(other);
}

function pairById(gold: LabelFile, predicted: LabelFile, warn: Warn): Pair[] {
  // Where each test set numbers its own rows, the set is part of the id.
  const bySet =
    new Set(gold.rows.map(({ id }) => id)).size < gold.rows.length &&
    [gold, predicted].every(({ rows }) => rows.every(({ testSet }) => testSet));
  const keyOf = ({ id = "", testSet }: LabelRow): string => (bySet ? `${testSet?.name}/${id}` : id);
  const predictedKeys = predicted.rows.map(keyOf);
  const offered = new Set(predictedKeys);
  const isOffered = (row: LabelRow): boolean => offered.has(keyOf(row));
  const attempted = new Set(gold.rows.filter(isOffered).map(({ testSet }) => testSet?.name));
  const isAttempted = ({ testSet }: LabelRow): boolean =>
    attempted.size === 0 || attempted.has(testSet?.name);
  const skipped = gold.rows.filter((row) => !isAttempted(row) && !row.testSet?.isTraining);
  if (skipped.length > 0) {
    const names = skipped.map(({ testSet }) => testSet?.name ?? "rows of no test set");
    warn(`${predicted.name} predicts nothing for ${someOf(names)}: not scored.`);
  }
  const wanted = gold.rows.filter(
    (row) => isOffered(row) || (isAttempted(row) && row.label !== ""),
  );
  try {
    const found = joinOnId(wanted.map(keyOf), predictedKeys);
    return wanted.map((row, at): Pair => [row, predicted.rows[found[at]]]);
  } catch (cause) {
    if (!(cause instanceof MetricsError)) throw cause;
    const advice =
      cause.code === "repeated-id" ? " Name another column with --column id=HEADER." : "";
    const reason = `it does not match ${gold.name}. ${cause.message}${advice}`;
    throw new LabelsError(cause.code, predicted.name, reason, { cause });
  }
}
