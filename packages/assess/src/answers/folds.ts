import { type Fold, groupKFold, stratifiedKFold } from "@chalkmark/cv-splits";
import { createRandom, indicesByKey, range, shuffle } from "@chalkmark/internal";
import type { Training } from "../engine/member.ts";
import type { AnswerInput, Scenario } from "./types.ts";

/** Above this many rows, three folds give steady figures in less time than five. */
const MANY_ROWS = 3_000;
/** What is held out when a member is fitted only once: whole questions, then single answers. */
const QUESTION_SHARE = 0.08;
const ANSWER_SHARE = 0.06;

/** Folds that test a scenario; none where the rows cannot. */
export function foldsFor(
  scenario: Scenario,
  training: Training<AnswerInput>,
  seed: number,
): Fold[] {
  const { inputs, groups, targets } = training;
  const most = inputs.length > MANY_ROWS ? 3 : 5;
  if (scenario === "unseen") {
    const folds = Math.min(most, new Set(groups).size);
    return folds < 2 ? [] : groupKFold({ groups, folds, seed });
  }
  return stratifiedKFold({ labels: targets[0].classes, folds: Math.min(most, inputs.length), seed })
    .map((fold) => testing("seen", fold, training))
    .filter(({ test }) => test.length > 0);
}

/** One split that tests both scenarios, for members that are too slow to fit more than once. */
export function singleSplit({ groups }: Training<AnswerInput>, seed: number): Fold {
  const random = createRandom(seed);
  const questions = shuffle([...indicesByKey(groups).values()], random);
  const held = new Set(questions.slice(0, Math.round(QUESTION_SHARE * questions.length)).flat());
  const others = shuffle(
    range(groups.length).filter((row) => !held.has(row)),
    random,
  );
  const answers = Math.max(ANSWER_SHARE * others.length, Math.min(40, others.length / 5));
  for (const row of others.slice(0, Math.ceil(answers))) held.add(row);
  const rows = range(groups.length);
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
  return { train, test: test.filter((row) => known.has(keyOf(row)) === (scenario === "seen")) };
}
