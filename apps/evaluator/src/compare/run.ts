import type { trainGrader } from "@chalkmark/assess";
import {
  asCsv,
  asLatex,
  asMarkdown,
  type Comparison,
  compareFiles,
  comparisonTables,
  legend,
  plainTable,
} from "@chalkmark/scoring";
import { locateCorpora } from "../data/locate.ts";
import { writeReport } from "../report/index.ts";
import { type ScoringFlags, scoringOptions, UNIT_ADVICE } from "../score/flags.ts";
import { guardOutputs } from "../shell/guard-outputs.ts";
import type { Terminal } from "../shell/terminal.ts";
import { textTable } from "../shell/text-table.ts";
import { withPublished } from "./published.ts";
import { comparisonReport } from "./report.ts";

export interface CompareFlags extends ScoringFlags {
  baseline?: string[];
  tags?: string;
  metric?: string[];
  intervals?: boolean;
  published?: boolean;
  iterations: number;
  format: "text" | "markdown" | "latex" | "csv" | "json";
}

export async function runCompare(
  goldPath: string,
  runPaths: readonly string[],
  flags: CompareFlags,
  terminal: Terminal,
): Promise<void> {
  const { baseline: baselines = [], tags, intervals, iterations, report, force, format } = flags;
  const inputs = [goldPath, ...runPaths, ...baselines, tags];
  await guardOutputs({ inputs, outputs: [report], force }, terminal);
  const comparison = await compareFiles(goldPath, runPaths, {
    ...scoringOptions(flags, terminal),
    ...{ baselines, tags, intervals, iterations },
    metrics: flags.metric?.flatMap((names) => names.split(",")),
    trainGrader: async (...given: Parameters<typeof trainGrader>) =>
      (await import("@chalkmark/assess")).trainGrader(...given),
    locateSemEval: async () => (await locateCorpora(["semeval5way"], flags, terminal)).semeval5way,
  });
  const { schemes, metric } = comparison;
  if (schemes[0].runs[0].results.some((set) => set.tooFewGroups)) terminal.note(UNIT_ADVICE);
  if (flags.published) comparison.schemes = withPublished(schemes, metric);
  if (report) {
    await writeReport(report, comparisonReport(comparison, goldPath));
    terminal.note(`Wrote ${report}`);
  }
  if (format === "csv") return void (await terminal.stream(asCsv(comparison)));
  const draw = format === "markdown" ? asMarkdown : format === "latex" ? asLatex : asText;
  await terminal.result({ json: flags.json || format === "json" }, comparison, () =>
    draw(comparison),
  );
}

function asText(comparison: Comparison): string {
  const tables = comparisonTables(comparison).map(
    (table) => `${table.title}\n${textTable(plainTable(table))}`,
  );
  return [...tables, legend(comparison, "^", "+")].join("\n\n");
}
