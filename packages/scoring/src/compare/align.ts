import { indicesByKey, listOf, pick } from "@chalkmark/internal";
import { type Label, type Way, wayOf } from "@chalkmark/metrics-sra";
import { ScoringError } from "../errors.ts";
import { type Matched, match, warnOfSkipped } from "../match/match.ts";
import { type Scorable, scorable } from "../match/scheme.ts";
import { chooseGranularity, type Granularity } from "../match/ways.ts";
import type { Warn } from "../options.ts";
import type { LabelFiles } from "../read/read.ts";
import { inPaperOrder } from "../read/test-sets.ts";
import type { Run } from "./run-names.ts";

export interface AlignedScheme {
  way?: Way;
  /** [test sets, runs]. The runs of a set have the same gold rows and classes. */
  sets: Scorable[][];
}

/** A run's files for one label scheme, matched with gold, and the finest that they can be scored in. */
interface Candidate {
  name: string;
  sets: Matched[];
  granularity?: Granularity;
}

/**
 * The test sets that all runs cover, in each scheme that all can be scored in. A run's own file for
 * a scheme is used where it has one, and a finer file is collapsed where it has not.
 */
export async function align(
  files: LabelFiles,
  runs: readonly Run[],
  asked: Way | undefined,
  warn: Warn,
): Promise<AlignedScheme[]> {
  const candidates: Candidate[][] = [];
  for (const run of runs) candidates.push(await candidatesOf(run, files, asked, warn));
  const names = commonSets(candidates.flat(), warn);
  const schemes: AlignedScheme[] = [];
  for (const granularity of granularitiesOf(candidates, asked)) {
    const chosen = candidates.map(
      (own) =>
        own
          .filter((one) => wayIn(one.granularity) >= wayIn(granularity))
          .sort((one, other) => wayIn(one.granularity) - wayIn(other.granularity))[0],
    );
    const sets: Scorable[][] = [];
    for (const name of names) sets.push(await alignSet(name, chosen, granularity, warn));
    schemes.push({ way: granularity === "levels" ? undefined : granularity, sets });
  }
  return schemes;
}

async function candidatesOf(
  run: Run,
  { gold, runs: files }: LabelFiles,
  asked: Way | undefined,
  warn: Warn,
): Promise<Candidate[]> {
  const limit = asked ?? wayOf(gold.labels.others);
  const candidates: Candidate[] = [];
  for (const [marked, parts] of indicesByKey(run.files.map(({ way }) => way))) {
    const paths = pick(run.files, parts).map(({ path }) => path);
    const sets: Matched[] = [];
    for (const file of files)
      if (paths.includes(file.name)) sets.push(...(await match(gold, file, warn)));
    const name = paths.length > 1 ? `The run ${run.name}` : paths[0];
    const repeated = sets.find((set, at) => sets.findIndex((one) => one.name === set.name) < at);
    if (repeated)
      throw new ScoringError("repeated-set", name, `two of its files hold ${repeated.name}.`);
    warnOfSkipped(name, sets, warn);
    const wanted = marked && limit ? (Math.min(marked, limit) as Way) : asked;
    candidates.push({
      name,
      sets: inPaperOrder(sets),
      granularity: chooseGranularity(sets, wanted, warn),
    });
  }
  return candidates;
}

/** Three levels of correctness can be collapsed only to the 2-way scheme. */
function wayIn(granularity: Granularity | undefined): number {
  return granularity === "levels" ? 2 : (granularity ?? 0);
}

function granularitiesOf(
  candidates: Candidate[][],
  asked: Way | undefined,
): (Granularity | undefined)[] {
  if (candidates.flat().every(({ granularity }) => granularity === "levels")) return ["levels"];
  const finest = candidates.map((own) =>
    Math.max(...own.map(({ granularity }) => wayIn(granularity))),
  );
  const limit = Math.min(...finest);
  if (asked && limit < asked) {
    const [{ name }] = candidates[finest.indexOf(limit)];
    throw new ScoringError("wrong-way", name, `its ${limit}-way labels have no ${asked}-way form.`);
  }
  return limit === 0 ? [undefined] : ([5, 3, 2] as const).filter((way) => way <= limit);
}

/** Training rows show nothing of a system, so they count only where there are no others. */
function commonSets(candidates: readonly Candidate[], warn: Warn): string[] {
  const all = candidates.flatMap(({ sets }) => sets);
  const tests = all.filter(({ isTraining }) => !isTraining);
  let common = [...new Set((tests.length > 0 ? tests : all).map(({ name }) => name))];
  for (const { name: file, sets } of candidates) {
    const lacking = common.filter((name) => !sets.some((set) => set.name === name));
    common = common.filter((name) => !lacking.includes(name));
    if (common.length === 0) {
      const reason = `it lacks ${listOf(lacking)}, so no test set is common to all runs.`;
      throw new ScoringError("no-common-set", file, reason);
    }
    if (lacking.length > 0)
      warn(`${file} lacks ${listOf(lacking)}, so no run is compared there.`, "unscored-set");
  }
  return common;
}

async function alignSet(
  name: string,
  chosen: readonly Candidate[],
  granularity: Granularity | undefined,
  warn: Warn,
): Promise<Scorable[]> {
  const runs: Scorable[] = [];
  for (const { name: file, sets } of chosen) {
    const set = sets.find((candidate) => candidate.name === name) as Matched;
    const { rows } = (runs[0]?.set ?? set).gold;
    // Runs may name the test sets themselves, and so divide the same gold rows differently.
    if (rows.length !== set.gold.rows.length || rows.some((row, at) => row !== set.gold.rows[at])) {
      const reason = `its rows of ${name} are not those of ${chosen[0].name}.`;
      throw new ScoringError("different-rows", file, reason);
    }
    runs.push(await scorable(set, granularity, warn));
  }
  const hasClasses = runs.every(({ labels }) => labels.length > 0);
  const labels: Label[] = hasClasses ? [...new Set(runs.flatMap((run) => run.labels))] : [];
  return runs.map((run) => ({ ...run, labels }));
}
