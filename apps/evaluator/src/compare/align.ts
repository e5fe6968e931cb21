import { type Way, wayOf } from "@chalkmark/metrics-sra";
import { LabelsError, someOf } from "../score/errors.ts";
import { match } from "../score/match.ts";
import { scorable } from "../score/measure.ts";
import { chooseWay, labelsOf, schemeOf } from "../score/scheme.ts";
import type { LabelFile, LabelRow, Matched, TestSetName, Warn } from "../score/types.ts";
import type { Run } from "./run-names.ts";

/** A test set in one label scheme, with every run's predictions in gold's order. */
export interface AlignedSet extends TestSetName {
  labels: string[];
  gold: string[];
  /** [runs, rows]. */
  predicted: string[][];
}

export interface AlignedScheme {
  way?: Way;
  sets: AlignedSet[];
}

/** One file of a run, matched with gold, and the finest scheme that it can be scored in. */
interface Candidate {
  file: LabelFile;
  sets: Matched[];
  way?: Way;
}

/**
 * The test sets that all runs cover, in each scheme that all can be scored in. A run's own file for
 * a scheme is used where it has one, and a finer file is collapsed where it has not.
 */
export function align(
  { gold, files }: { gold: LabelFile; files: readonly LabelFile[] },
  runs: readonly Run[],
  asked: Way | undefined,
  warn: Warn,
): AlignedScheme[] {
  const goldWay = wayOf(labelsOf(gold.rows).filter(Boolean));
  const candidates = runs.map((run) =>
    run.files.map(({ path, way: marked }): Candidate => {
      const file = files.find(({ name }) => name === path) as LabelFile;
      const sets = match(gold, file, warn);
      const wanted = marked ? (Math.min(marked, asked ?? goldWay ?? 5) as Way) : asked;
      return { file, sets, way: chooseWay(sets, { gold, predicted: file }, wanted, warn) };
    }),
  );
  const names = commonSets(candidates.flat(), warn);
  return waysOf(candidates, asked).map((way) => {
    const chosen = candidates.map(
      (own) =>
        own
          .filter((one) => (one.way ?? 0) >= (way ?? 0))
          .sort((one, other) => (one.way ?? 0) - (other.way ?? 0))[0],
    );
    return { way, sets: names.map((name) => alignSet(name, chosen, way, warn)) };
  });
}

function waysOf(candidates: Candidate[][], asked: Way | undefined): (Way | undefined)[] {
  const finest = candidates.map((own) => Math.max(...own.map(({ way = 0 }) => way)));
  const limit = Math.min(...finest);
  if (asked && limit < asked) {
    const [{ file }] = candidates[finest.indexOf(limit)];
    throw new LabelsError(
      "wrong-way",
      file.name,
      `its ${limit}-way labels have no ${asked}-way form.`,
    );
  }
  return limit === 0 ? [undefined] : ([5, 3, 2] as const).filter((way) => way <= limit);
}

function commonSets(candidates: readonly Candidate[], warn: Warn): string[] {
  const all = [...new Set(candidates.flatMap(({ sets }) => sets.map(({ name }) => name)))];
  let common = all;
  for (const { file, sets } of candidates) {
    const lacking = common.filter((name) => !sets.some((set) => set.name === name));
    common = common.filter((name) => !lacking.includes(name));
    if (common.length === 0) {
      throw new LabelsError(
        "no-common-set",
        file.name,
        `it lacks ${someOf(lacking)}, so no test set is common to all runs.`,
      );
    }
    if (lacking.length > 0)
      warn(`${file.name} lacks ${someOf(lacking)}, so no run is compared there.`);
  }
  return common;
}

function alignSet(
  name: string,
  chosen: readonly Candidate[],
  way: Way | undefined,
  warn: Warn,
): AlignedSet {
  const own = chosen.map(({ file, sets }) => {
    const set = sets.find((candidate) => candidate.name === name) as Matched;
    return scorable(set, schemeOf(set, file, way, warn));
  });
  const [first] = own;
  // Runs may name the test sets themselves, and so divide the same gold rows differently.
  const isSameRow = (row: LabelRow, at: number): boolean => row.label === first.set.gold[at].label;
  const odd = own.findIndex(
    ({ set }) => set.gold.length !== first.gold.length || !set.gold.every(isSameRow),
  );
  if (odd >= 0) {
    const reason = `its rows of ${name} are not those of ${chosen[0].file.name}.`;
    throw new LabelsError("different-rows", chosen[odd].file.name, reason);
  }
  return {
    name,
    corpus: first.set.corpus,
    scenario: first.set.scenario,
    labels: [...new Set(own.flatMap(({ scheme }) => scheme.labels))],
    gold: first.gold,
    predicted: own.map(({ predicted }) => predicted),
  };
}
