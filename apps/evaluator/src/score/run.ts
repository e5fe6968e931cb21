import {
  classTable,
  confusionTable,
  type FileScores,
  notesOn,
  scoreFiles,
  summaryTables,
} from "@chalkmark/scoring";
import { writeReport } from "../report/index.ts";
import { guardOutputs } from "../shell/guard-outputs.ts";
import type { Terminal } from "../shell/terminal.ts";
import { textTable } from "../shell/text-table.ts";
import { type ScoringFlags, scoringOptions, UNIT_ADVICE } from "./flags.ts";
import { scoreReport } from "./report.ts";

export interface ScoreFlags extends ScoringFlags {
  macroOver?: string;
  byClass?: boolean;
}

/** A confusion matrix of more marks than this is printed only when asked for. */
const MOST_MARKS_SHOWN: number = 12;

export async function runScore(
  goldPath: string,
  predictedPath: string,
  flags: ScoreFlags,
  terminal: Terminal,
): Promise<void> {
  const { macroOver, report, force } = flags;
  await guardOutputs({ inputs: [goldPath, predictedPath], outputs: [report], force }, terminal);
  const {
    scheme,
    rows = [],
    ...scores
  } = await scoreFiles(goldPath, predictedPath, {
    ...scoringOptions(flags, terminal),
    macroOver:
      macroOver === "observed" || macroOver === "declared" ? macroOver : macroOver?.split(","),
    withRows: Boolean(report),
  });
  const labels = scheme === "levels" ? "three levels of label" : `${scheme}-way labels`;
  const summary = `${predictedPath} against ${goldPath}${scheme ? `, on ${labels}` : ""}.`;
  if (report) {
    await writeReport(report, scoreReport(summary, scores, rows));
    terminal.note(`Wrote ${report}`);
  }
  await terminal.result(flags, scores, () => scoreText(summary, scores, flags));
}

function scoreText(summary: string, scores: FileScores, { byClass }: ScoreFlags): string {
  const { results } = scores;
  const byLabel = results.flatMap(({ name, classes, confusion, marks }) => {
    if (!classes || !confusion) return [];
    const isShown = results.length === 1 && !(marks && classes.length > MOST_MARKS_SHOWN);
    if (!byClass && !isShown) return [];
    const tables = [classTable(classes), confusionTable(confusion)];
    return [...(results.length > 1 ? [name] : []), ...tables.map((table) => textTable(table))];
  });
  const tables = summaryTables(scores).map((table) => textTable(table));
  const advice = results.some(({ tooFewGroups }) => tooFewGroups) ? [UNIT_ADVICE] : [];
  return [summary, ...tables, ...byLabel, [...notesOn(results), ...advice].join("\n")].join("\n\n");
}
