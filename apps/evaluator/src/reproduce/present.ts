import type { Report, Section } from "../report/index.ts";
import { type Table, textTable } from "../shell/text-table.ts";
import type { Experiment } from "./experiment.ts";
import type { Headline } from "./result.ts";

/** Each experiment's tables, and then all the headline figures together. */
export function toText(experiments: readonly Experiment[], out: string): string {
  const parts = experiments.flatMap(({ title, preset, judge, seed, notes, tables, submission }) => [
    `== ${title}: preset ${preset}${judge ? " with the judge" : ""}, seed ${seed} ==`,
    notes.join("\n"),
    ...tables.map((table) =>
      [table.title, textTable(table).trimEnd(), table.caption ?? ""].join("\n").trimEnd(),
    ),
    ...(submission ? [`Submission for the test set: ${submission}`] : []),
  ]);
  const headlines = experiments.flatMap((experiment) => experiment.headlines);
  if (headlines.length > 0) {
    // A name ends with its system, so it is never cut.
    const table = textTable(headlineTable(headlines), { maxWidth: Number.POSITIVE_INFINITY });
    parts.push("== Headline figures ==", table.trimEnd());
  }
  return [...parts, `Every prediction, with the seed and settings, is in ${out}.`].join("\n\n");
}

export function toReport(experiments: readonly Experiment[]): Report {
  const [{ preset, judge, seed }] = experiments;
  return {
    title: "Chalkmark beside the papers",
    notes: [
      `Preset ${preset}${judge ? " with the judge" : ""}, seed ${seed}. Intervals are 95% bootstrap intervals.`,
    ],
    sections: experiments.flatMap((experiment) => [overview(experiment), ...experiment.sections]),
  };
}

function overview({ title, notes, headlines, tables }: Experiment): Section {
  const rows = headlines.map(({ estimate, ...rest }) => ({ ...rest, value: estimate }));
  return {
    title,
    notes,
    blocks: [
      ...(rows.length > 0 ? [{ kind: "scores", measure: "F1", rows } as const] : []),
      ...tables.map((table) => ({ kind: "table", ...table }) as const),
    ],
  };
}

function headlineTable(headlines: readonly Headline[]): Table {
  return {
    columns: ["Figure", "Accuracy", "F1", "95% from", "to", "Published", "By"],
    rows: headlines.map(({ name, accuracy, estimate, low, high, published, source }) => [
      ...[name, accuracy, estimate, low, high],
      ...[published?.toString(), source],
    ]),
  };
}
