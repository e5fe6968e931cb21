import { type Fold, groupKFold, stratifiedGroupKFold, stratifiedKFold } from "@chalkmark/cv-splits";
import { createRandom, indicesByKey, pick, range, shuffle } from "@chalkmark/internal";
import type { Training } from "../engine/member.ts";
import { hasReference } from "./input.ts";
import type { AnswerInput, Scenario } from "./types.ts";

/** Above this many rows, three folds give steady figures in less time than five. */
const MANY_ROWS = 3_000;
/** What is held out when a member is fitted only once: whole questions, then single answers. */
const QUESTION_SHARE = 0.08;
const ANSWER_SHARE = 0.06;

export interface FoldSettings {
  seed: number;
  folds?: number;
  /** Each row's group, such as its student, where the caller gave them. */
  units?: readonly string[];
}

/** Folds that test a scenario; none where the rows cannot. */
export function foldsFor(
  scenario: Scenario,
  training: Training<AnswerInput>,
  { seed, folds: wanted, units }: FoldSettings,
): Fold[] {
  const { inputs, groups: questions, targets } = training;
  const labels = targets[0].classes;
  const most = wanted ?? (inputs.length > MANY_ROWS ? 3 : 5);
  // Groups that cut across the questions, as students do, cannot be held out together with them.
  const nested =
    units &&
    [...indicesByKey(questions).values()].every((rows) => new Set(pick(units, rows)).size === 1);
  const groups = scenario === "seen" || nested ? units : questions;
  const folds = Math.min(most, groups ? new Set(groups).size : inputs.length);
  if (folds < 2) return [];
  const all = !groups
    ? stratifiedKFold({ labels, folds, seed })
    : scenario === "seen"
      ? stratifiedGroupKFold({ labels, groups, folds, seed })
      : groupKFold({ groups, folds, seed });
  return all.map((fold) => testing(scenario, fold, training));
}

/** One split that tests both scenarios, for members that are too slow to fit more than once. */
export function singleSplit(
  { groups }: Training<AnswerInput>,
  { seed, units }: FoldSettings,
): Fold {
  const random = createRandom(seed);
  const rows = range(groups.length);
  const questions = shuffle([...indicesByKey(groups).values()], random);
  const held = new Set(questions.slice(0, Math.round(QUESTION_SHARE * questions.length)).flat());
  const others = shuffle(
    rows.filter((row) => !held.has(row)),
    random,
  );
  const wanted =
    held.size + Math.max(ANSWER_SHARE * others.length, Math.min(40, others.length / 5));
  for (const unit of indicesByKey<string | number>(units ? pick(units, others) : others).values()) {
    if (held.size < wanted) for (const place of unit) held.add(others[place]);
  }
  return { train: rows.filter((row) => !held.has(row)), test: rows.filter((row) => held.has(row)) };
}

/** The split with only those of its test rows that belong to the scenario. */
export function testing(
  scenario: Scenario,
  { train, test }: Fold,
  { inputs, groups }: Training<AnswerInput>,
): Fold {
  const keyOf = (row: number): string =>
    scenario === "seen" ? inputs[row].questionKey : groups[row];
  const known = new Set(train.map(keyOf));
  const fits = (row: number): boolean =>
    scenario === "seen"
      ? known.has(keyOf(row))
      : !known.has(keyOf(row)) && hasReference(inputs[row]);
  return { train, test: test.filter(fits) };
}
