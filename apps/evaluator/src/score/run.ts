import { breathe, sum } from "@chalkmark/internal";
import { writeReport } from "../report/index.ts";
import { guardOutputs } from "../shell/guard-outputs.ts";
import type { SharedOptions } from "../shell/options.ts";
import type { Terminal } from "../shell/terminal.ts";
import { textTable } from "../shell/text-table.ts";
import { adviceOn, type MacroOver, type Unit } from "./figures.ts";
import { labelNamer } from "./label-names.ts";
import { match, warnOfSkipped } from "./match.ts";
import { type Means, meansOver, measure, type SetResult } from "./measure.ts";
import { probabilitiesOf } from "./probabilities.ts";
import { type ReadFlags, readFiles, warnOnce } from "./read.ts";
import { type Measured, scoreReport } from "./report.ts";
import { scorable } from "./scheme.ts";
import { classTable, confusionTable, notesOn, summaryTables } from "./tables.ts";
import { chooseGrain } from "./ways.ts";

export interface ScoreFlags
  extends ReadFlags,
    Pick<SharedOptions, "seed" | "json" | "report" | "force"> {
  macroOver?: string;
  byClass?: boolean;
  unit: Unit;
}

/** A confusion matrix of more marks than this is printed only when asked for. */
const MOST_MARKS_SHOWN: number = 12;

export async function runScore(
  goldPath: string,
  predictedPath: string,
  flags: ScoreFlags,
  terminal: Terminal,
): Promise<void> {
  const { seed, unit, report, force } = flags;
  await guardOutputs({ inputs: [goldPath, predictedPath], outputs: [report], force }, terminal);
  const warn = warnOnce(terminal);
  const reading = { onWarning: warn, signal: terminal.signal };
  const { gold, runs } = await readFiles(goldPath, [predictedPath], flags, reading);
  const matched = await match(gold, runs[0], warn);
  warnOfSkipped(predictedPath, matched, warn);
  const grain = chooseGrain(matched, flags.way, warn);
  const macroOver = parseMacroOver(flags);
  const sets: Measured[] = [];
  for (const set of matched) {
    const scored = await scorable(set, grain, warn);
    const probabilities = probabilitiesOf(scored, warn);
    const result = measure(scored, probabilities, { seed, unit, macroOver });
    sets.push({ scored, probabilities, result });
    await breathe(terminal.signal);
  }
  const results = sets.map(({ result }) => result);
  const means = meansOver(
    sets.map(({ scored }) => scored),
    results,
  );
  const labels = grain === "levels" ? "three levels of label" : `${grain}-way labels`;
  const summary = `${predictedPath} against ${goldPath}${grain ? `, on ${labels}` : ""}.`;
  if (report) {
    await writeReport(report, await scoreReport(summary, sets, means));
    terminal.note(`Wrote ${report}`);
  }
  await terminal.result(flags, { n: sum(results.map(({ n }) => n)), results, means, seed }, () =>
    scoreText(summary, results, means, flags),
  );
}

function parseMacroOver({ macroOver, labels }: ScoreFlags): MacroOver | undefined {
  if (macroOver === undefined || macroOver === "observed" || macroOver === "declared")
    return macroOver;
  const labelOf = labelNamer(labels);
  return macroOver.split(",").map((text) => labelOf(text) ?? "");
}

function scoreText(
  summary: string,
  results: SetResult[],
  means: Means | undefined,
  { byClass }: ScoreFlags,
): string {
  const byLabel = results.flatMap(({ name, classes, confusion, marks }) => {
    if (!classes || !confusion) return [];
    const isShown = results.length === 1 && !(marks && classes.length > MOST_MARKS_SHOWN);
    if (!byClass && !isShown) return [];
    const tables = [classTable(classes), confusionTable(confusion)];
    return [...(results.length > 1 ? [name] : []), ...tables.map((table) => textTable(table))];
  });
  const tables = summaryTables(results, means).map((table) => textTable(table));
  return [
    summary,
    ...tables,
    ...byLabel,
    [...notesOn(results), ...adviceOn(results)].join("\n"),
  ].join("\n\n");
}
