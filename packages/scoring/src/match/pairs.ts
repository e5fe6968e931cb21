import { counted, listOf, option } from "@chalkmark/internal";
import { ScoringError } from "../errors.ts";
import type { Warn } from "../options.ts";
import { indicesWhere, type LabelFile, type Rows } from "../read/label-file.ts";
import { Numbering, Numbers } from "../read/packed.ts";

/** Gold rows, and in the same order the prediction for each. */
export interface Pairs {
  gold: Rows;
  predicted: Rows;
}

/** Gives what a row is joined on, as a number from 1. */
type KeyOf = (row: number) => number;

/** The most rows that a message names. */
const NAMED: number = 10;

/** Joins on id. Without ids it joins on text, and without that it goes by order. */
export async function pairUp(gold: Rows, predicted: Rows, warn: Warn): Promise<Pairs> {
  const inOrder = { gold, predicted };
  const isAsLong = gold.rows.length === predicted.rows.length;
  if (gold.file.name === predicted.file.name && isAsLong) return inOrder;
  const files = [gold.file, predicted.file];
  const idless = files.find(({ ids }) => ids.isEmpty);
  if (!idless) {
    const pairs = await join(inOrder, idKeys(inOrder));
    await checkTexts(pairs, warn);
    return pairs;
  }
  if (files.every(({ texts }) => !texts.isEmpty)) {
    if (isAsLong && differingTexts(inOrder).length === 0) return inOrder;
    warn(
      `${idless.name} has no ids, so rows were matched by their question and text.`,
      "matched-by-text",
    );
    return join(inOrder, textKeys(inOrder));
  }
  if (!isAsLong) {
    const sizes = `it has ${counted(predicted.rows.length, "row")} and ${gold.file.name} has ${gold.rows.length}`;
    const reason = `${sizes}. Give both an id column to join on.`;
    throw new ScoringError("no-ids", predicted.file.name, reason);
  }
  warn(`${idless.name} has no ids, so rows were matched in order.`, "matched-in-order");
  return inOrder;
}

/** The pairs at some positions. */
export function pickPairs({ gold, predicted }: Pairs, positions: Int32Array): Pairs {
  if (positions.length === gold.rows.length) return { gold, predicted };
  const pickFrom = ({ file, rows }: Rows): Rows => ({
    file,
    rows: positions.map((at) => rows[at]),
  });
  return { gold: pickFrom(gold), predicted: pickFrom(predicted) };
}

/** The ids of some rows, or else their texts or numbers, for a message. */
export async function namesOf({ file, rows }: Rows): Promise<string> {
  const found = await file.lookUp(rows.subarray(0, NAMED));
  const names = listOf(found.map(({ id, text, number }) => id || text || `row ${number}`));
  return rows.length > NAMED ? `${names} and ${rows.length - NAMED} more` : names;
}

async function idsInWords(some: Rows): Promise<string> {
  const noun = some.file.ids.isEmpty ? "row" : "id";
  const lead = some.rows.length === 1 ? `the ${noun}` : `${counted(some.rows.length, noun)}:`;
  return `${lead} ${await namesOf(some)}`;
}

/** Where each test set numbers its own rows, the set is part of the id. */
function idKeys({ gold, predicted }: Pairs): KeyOf[] {
  const plain = [gold, predicted].map(
    ({ file }): KeyOf =>
      (row: number): number =>
        file.ids.get(row),
  );
  const hasSets = [gold, predicted].every(({ file, rows }) =>
    rows.every((row) => file.testSets.get(row)),
  );
  if (!hasSets || indexOf(gold, plain[0]).repeats.length === 0) return plain;
  const numbering = new Numbering();
  return [gold, predicted].map(
    ({ file }): KeyOf =>
      (row: number): number =>
        numbering.of(`${file.testSets.get(row)?.name}/${file.ids.get(row)}`),
  );
}

/** Students repeat each other's answers, and the copies are matched in order. */
function textKeys({ gold, predicted }: Pairs): KeyOf[] {
  const numbering = new Numbering();
  const hasGroups = !gold.file.groups.isEmpty && !predicted.file.groups.isEmpty;
  return [gold, predicted].map(({ file, rows }): KeyOf => {
    const [copies, keys] = [new Numbers("whole"), new Numbers("whole")];
    for (const row of rows) {
      const text = numbering.of(`${hasGroups && file.groups.get(row)}: ${file.texts.get(row)}`);
      copies.set(text, copies.get(text) + 1);
      keys.set(row, copies.get(text) === 1 ? text : numbering.of(`${text}#${copies.get(text)}`));
    }
    return (row: number): number => keys.get(row);
  });
}

/** For each key, its row plus 1; and the rows whose key an earlier one has. */
function indexOf({ rows }: Rows, keyOf: KeyOf): { index: Numbers; repeats: Int32Array } {
  const index = new Numbers("whole");
  for (const row of rows) if (index.get(keyOf(row)) === 0) index.set(keyOf(row), row + 1);
  return { index, repeats: rows.filter((row) => index.get(keyOf(row)) !== row + 1) };
}

/** A gold row needs a prediction if it has a label, and the run attempts its test set. */
async function join({ gold, predicted }: Pairs, [goldKey, runKey]: KeyOf[]): Promise<Pairs> {
  const offered = indexOf(predicted, runKey);
  const predictionOf = (row: number): number => offered.index.get(goldKey(row)) - 1;
  const setOf = (row: number): string | undefined => gold.file.testSets.get(row)?.name;
  const attempted = new Set<string | undefined>();
  for (const row of gold.rows) if (predictionOf(row) >= 0) attempted.add(setOf(row));
  const isDue = (row: number): boolean =>
    gold.file.labels.get(row) !== undefined && (attempted.size === 0 || attempted.has(setOf(row)));
  const wanted = { ...gold, rows: keep(gold.rows, (row) => predictionOf(row) >= 0 || isDue(row)) };
  const known = indexOf(wanted, goldKey);
  const refuse = (code: string, faults: string): ScoringError =>
    new ScoringError(code, predicted.file.name, `it does not match ${gold.file.name}. ${faults}`);
  for (const [subject, file, rows] of [
    ["The gold labels", gold.file, known.repeats],
    ["The predictions", predicted.file, offered.repeats],
  ] as [string, LabelFile, Int32Array][]) {
    if (rows.length === 0) continue;
    const advice = `Each row needs an id of its own. Name another column with ${option("columns.id", "HEADER")}.`;
    throw refuse("repeated-id", `${subject} repeat ${await idsInWords({ file, rows })}. ${advice}`);
  }
  const missing = wanted.rows.filter((row) => predictionOf(row) < 0);
  const extra = predicted.rows.filter((row) => known.index.get(runKey(row)) === 0);
  if (missing.length + extra.length > 0) {
    const faults = [
      missing.length > 0 &&
        `There is no prediction for ${await idsInWords({ ...gold, rows: missing })}.`,
      extra.length > 0 &&
        `There is no gold label for ${await idsInWords({ ...predicted, rows: extra })}.`,
    ];
    throw refuse(missing.length > 0 ? "missing-id" : "extra-id", faults.filter(Boolean).join(" "));
  }
  return { gold: wanted, predicted: { ...predicted, rows: wanted.rows.map(predictionOf) } };
}

function keep(rows: Int32Array, holds: (row: number) => boolean): Int32Array {
  return rows.every(holds)
    ? rows
    : indicesWhere(rows.length, (at) => holds(rows[at])).map((at) => rows[at]);
}

function differingTexts({ gold, predicted }: Pairs): Int32Array {
  return indicesWhere(
    gold.rows.length,
    // NaN, for no text, is neither.
    (at) =>
      Math.abs(gold.file.texts.get(gold.rows[at]) - predicted.file.texts.get(predicted.rows[at])) >
      0,
  );
}

/** A run may have tidied the texts. If it has those of other rows, its ids are not gold's. */
async function checkTexts(pairs: Pairs, warn: Warn): Promise<void> {
  const odd = pickPairs(pairs, differingTexts(pairs));
  if (odd.gold.rows.length === 0) return;
  const { file, rows } = odd.predicted;
  const unmet = new Set(Array.from(odd.gold.rows, (row) => odd.gold.file.texts.get(row)));
  const moved = rows.filter((row) => unmet.has(file.texts.get(row)));
  if (moved.length > rows.length / 2) {
    const reason =
      `under ${await idsInWords({ file, rows: moved })} it has texts that ${odd.gold.file.name} ` +
      "has under other ids. Number both files alike, or drop its id column to match by text.";
    throw new ScoringError("other-ids", file.name, reason);
  }
  warn(
    `${file.name} has another text than gold for ${await idsInWords(odd.gold)}.`,
    "different-text",
  );
}
