import { markOf } from "@chalkmark/assess";
import { pick } from "@chalkmark/internal";
import { cohenKappa, MIN_GROUPS, rmse, scoreInterval } from "@chalkmark/metrics-sra";
import { type Block, predictionSection, type Section } from "../report/index.ts";
import { type Table, tableOfColumns } from "../shell/text-table.ts";
import type { Fitted } from "./fitted.ts";

export interface HeldOutScores {
  name: string;
  n: number;
  accuracy: number;
  macroF1: number;
  weightedF1: number;
  /** The 95% interval of `macroF1`, where there are enough questions or dialogues to resample. */
  interval?: { low: number; high: number };
  /** For marks: the error of the expected mark, and the agreement of the predicted one. */
  rmse?: number;
  quadraticKappa?: number;
  /** For answers: whether the trained members, the bundled grader or a blend grade this case. */
  source?: string;
}

const CASES: ReadonlyMap<string, string> = new Map([
  ["seen", "seen questions"],
  ["unseen", "unseen questions"],
]);

export function scoreHeldOut({ model, groups: all, marks }: Fitted, seed: number): HeldOutScores[] {
  return model.heldOut.map((heldOut) => {
    const { name, rows, gold, predicted, expected, accuracy, macroF1, weightedF1, source } =
      heldOut;
    const scores: HeldOutScores = { name, n: rows.length, accuracy, macroF1, weightedF1, source };
    const groups = pick(all, rows);
    const enough = new Set(groups).size >= MIN_GROUPS;
    // New answers to these very questions vary by row, however few the questions are.
    if (enough || name === "seen") {
      const { low, high } = scoreInterval(gold, predicted, {
        groups: enough ? groups : undefined,
        seed,
      });
      scores.interval = { low, high };
    }
    if (!marks || !expected) return scores;
    const given = predicted.map(markOf);
    const quadraticKappa = cohenKappa(pick(marks, rows), given, { weights: "quadratic" });
    return { ...scores, rmse: rmse(pick(marks, rows), expected), quadraticKappa };
  });
}

export function scoreTable(results: readonly HeldOutScores[]): Table {
  const spelled = ({ interval }: HeldOutScores): string =>
    interval
      ? `${interval.low.toFixed(3)} to ${interval.high.toFixed(3)}`
      : `under ${MIN_GROUPS} groups`;
  return tableOfColumns({
    "tested on": results.map(({ name }) => titleOf(name)),
    n: results.map(({ n }) => n),
    accuracy: results.map(({ accuracy }) => accuracy.toFixed(3)),
    "macro F1": results.map(({ macroF1 }) => macroF1.toFixed(3)),
    "95% interval": results.map(spelled),
    "weighted F1": results.map(({ weightedF1 }) => weightedF1.toFixed(3)),
    RMSE: results.map(({ rmse }) => rmse?.toFixed(3)),
    "quadratic kappa": results.map(({ quadraticKappa }) => quadraticKappa?.toFixed(3)),
    model: results.map(({ source }) => source),
  });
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
