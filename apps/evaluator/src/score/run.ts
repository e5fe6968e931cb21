import { breathe } from "@chalkmark/internal";
import { canonicalLabel } from "@chalkmark/metrics-sra";
import { writeReport } from "../report/index.ts";
import { guardOutputs } from "../shell/guard-outputs.ts";
import type { SharedOptions } from "../shell/options.ts";
import type { Terminal } from "../shell/terminal.ts";
import { textTable } from "../shell/text-table.ts";
import { match } from "./match.ts";
import { type MacroOver, measure, type SetResult, scorable } from "./measure.ts";
import { probabilitiesOf } from "./probabilities.ts";
import { type ReadFlags, readFiles, warnOnce } from "./read.ts";
import { scoreReport } from "./report.ts";
import { chooseWay, schemeOf } from "./scheme.ts";
import {
  classTable,
  confusionTable,
  detailTable,
  headlineTable,
  meansOf,
  meansTable,
  notesOn,
} from "./tables.ts";

export interface ScoreFlags extends ReadFlags, Pick<SharedOptions, "seed" | "json" | "report"> {
  macroOver?: string;
  byClass?: boolean;
}

export async function runScore(
  goldPath: string,
  predictedPath: string,
  flags: ScoreFlags,
  terminal: Terminal,
): Promise<void> {
  await guardOutputs({ inputs: [goldPath, predictedPath], outputs: [flags.report] });
  const warn = warnOnce(terminal);
  const {
    gold,
    runs: [predicted],
  } = await readFiles(goldPath, [predictedPath], flags, warn);
  const matched = match(gold, predicted, warn);
  if (
    goldPath === predictedPath &&
    predicted.rows.every(({ label }, at) => label === gold.rows[at]?.label)
  ) {
    warn(`${goldPath} agrees with itself in every row. Does it have a predicted column?`);
  }
  const way = chooseWay(matched, { gold, predicted }, flags.way, warn);
  const sets = matched.map((set) => {
    const scheme = schemeOf(set, predicted, way, warn);
    return {
      ...scorable(set, scheme),
      probabilities: probabilitiesOf(set, predicted, scheme, warn),
    };
  });
  const results: SetResult[] = [];
  for (const set of sets) {
    results.push(measure(set, { seed: flags.seed, macroOver: parseMacroOver(flags.macroOver) }));
    await breathe(terminal.signal);
  }
  const summary = `${predictedPath} against ${goldPath}${way ? `, on ${way}-way labels` : ""}.`;
  if (flags.report) {
    await writeReport(flags.report, scoreReport(summary, sets, results));
    terminal.note(`Wrote ${flags.report}`);
  }
  const data = { results, means: meansOf(results), seed: flags.seed };
  await terminal.result(flags, data, () => scoreText(summary, results, flags));
}

function parseMacroOver(text: string | undefined): MacroOver | undefined {
  if (text === undefined || text === "observed" || text === "declared") return text;
  return text.split(",").map(canonicalLabel);
}

function scoreText(summary: string, results: SetResult[], { byClass }: ScoreFlags): string {
  const means = meansOf(results);
  const detailed = byClass || results.length === 1 ? results : [];
  return [
    summary,
    textTable(headlineTable(results)),
    means && textTable(meansTable(means)),
    textTable(detailTable(results)),
    ...detailed.flatMap((result) => [
      results.length > 1 && result.name,
      textTable(classTable(result)),
      textTable(confusionTable(result)),
    ]),
    notesOn(results).join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}
