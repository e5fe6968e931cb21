import { pick } from "@chalkmark/internal";
import { scoreInterval } from "@chalkmark/metrics-sra";
import { type Block, predictionSection, type Section } from "../report/index.ts";
import type { Table } from "../shell/text-table.ts";
import type { Fitted } from "./fitted.ts";

export interface HeldOutScores {
  name: string;
  n: number;
  accuracy: number;
  macroF1: number;
  weightedF1: number;
  /** The 95% interval of `macroF1`. */
  interval: { low: number; high: number };
  /** For answers: whether the trained members, the bundled grader or a blend grade this case. */
  source?: string;
}

/** With fewer questions or dialogues than this, resampling them says little, so rows are drawn. */
const FEWEST_GROUPS: number = 5;

const CASES: ReadonlyMap<string, string> = new Map([
  ["seen", "seen questions"],
  ["unseen", "unseen questions"],
]);

export function scoreHeldOut({ model, groups: all }: Fitted, seed: number): HeldOutScores[] {
  return model.heldOut.map(
    ({ name, rows, gold, predicted, source, accuracy, macroF1, weightedF1 }) => {
      const n = rows.length;
      const own = pick(all, rows);
      const groups = new Set(own).size >= FEWEST_GROUPS ? own : undefined;
      const { low, high } = scoreInterval(gold, predicted, { groups, seed });
      return { name, n, accuracy, macroF1, weightedF1, interval: { low, high }, source };
    },
  );
}

export function scoreTable(results: readonly HeldOutScores[]): Table {
  const sourced = results.some(({ source }) => source);
  return {
    columns: [
      "tested on",
      "n",
      "accuracy",
      "macro F1",
      "95% interval",
      "weighted F1",
      ...(sourced ? ["model"] : []),
    ],
    rows: results.map(({ name, n, accuracy, macroF1, weightedF1, interval, source }) => [
      titleOf(name),
      n,
      accuracy.toFixed(3),
      macroF1.toFixed(3),
      `${interval.low.toFixed(3)} to ${interval.high.toFixed(3)}`,
      weightedF1.toFixed(3),
      source,
    ]),
  };
}

export function scoreSections(
  { model, details }: Fitted,
  results: readonly HeldOutScores[],
): Section[] {
  const rows = results.map(({ name, macroF1, interval }) => ({
    name: titleOf(name),
    value: macroF1,
    ...interval,
  }));
  const overview: Block[] = [
    { kind: "table", ...scoreTable(results) },
    { kind: "scores", title: "Macro F1, with its 95% interval", measure: "Macro F1", rows },
  ];
  const each = model.heldOut.map((heldOut) => {
    const columns = Object.entries(details).map(([name, texts]) => [
      name,
      pick(texts, heldOut.rows),
    ]);
    const title = titleOf(heldOut.name).replace(/^./, (first) => first.toUpperCase());
    return predictionSection({ ...heldOut, title, details: Object.fromEntries(columns) });
  });
  const notes = ["Every score is for rows that the scored model was not trained on."];
  return [{ title: "Scores", notes, blocks: overview }, ...each];
}

function titleOf(name: string): string {
  return CASES.get(name) ?? name;
}
