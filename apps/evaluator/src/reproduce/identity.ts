import type { Outcome, Study } from "@chalkmark/assess";
import { vote } from "@chalkmark/ensemble-optimize";
import { breathe } from "@chalkmark/internal";
import type { Cell } from "../shell/text-table.ts";
import { type Decoder, decoded, GROWTHS, importanceOf, metaModel } from "./identity-systems.ts";
import type { Monitor, Task } from "./options.ts";
import { PHAEDRUS, PHAEDRUS_MEMBERS } from "./published.ts";
import type { Findings, TitledTable } from "./result.ts";
import { meanOf, PROTOCOL, TutorRun } from "./tutor-run.ts";

interface System {
  name: string;
  outcome: Outcome;
  /** The paper's figure for its system of this kind, and the decoder that it was measured with. */
  published?: readonly [number | undefined, "argmax" | "greedy"];
}

const TARGET = "identity";

const DECODERS: ReadonlyMap<Decoder, string> = new Map([
  ["argmax", "argmax"],
  ["greedy", "greedy (Algorithm 1)"],
  ["sum", "exact, sum of probabilities (equation 2)"],
  ["log", "exact, sum of log-probabilities"],
  ["required", "the same, with the regular tutors required"],
]);

/** BEA 2025, Track 5: which of nine tutors wrote each response. */
export async function identity(task: Task, monitor: Monitor): Promise<Findings> {
  const run = await TutorRun.open(task, monitor);
  const study = await run.study();
  const stacks = await metaModels(study, task.preset, monitor);
  await breathe(monitor.signal);
  const ours = study.evaluate(TARGET);
  await breathe(monitor.signal);
  const flattered = study.evaluate(TARGET, { onScoredRows: true });
  await run.record(`${task.preset} preset, paper's protocol`, flattered);
  const systems: System[] = [
    ...study.members.map(({ name }) => memberAlone(study, name, false)),
    ...study.members
      .filter(({ kind }) => kind === "fine-tuned")
      .map(({ name }) => memberAlone(study, name, true)),
    ...stacks,
    {
      name: `${task.preset} preset`,
      outcome: ours,
      published: [PHAEDRUS.identity.final, "greedy"],
    },
  ];
  const importance = importanceOf(stacks[0].outcome);
  const published = { published: PHAEDRUS.identity.final, source: "Phaedrus, dev CV" };
  return {
    title: "Tutor identity (BEA 2025, Track 5)",
    notes: [PROTOCOL],
    headlines: [
      { ...run.headline("Identity, cross-fitted macro F1", ours), ...published },
      { ...run.headline("Identity, macro F1 by the paper's protocol", flattered), ...published },
    ],
    tables: [await systemsTable(run, systems), await decodersTable(run, ours), importance.table],
    sections: [run.section("Identity: the preset's predictions", ours), importance.section],
    ...(await run.finish(study)),
  };
}

/** With `onScoredRows`, a fine-tuned member takes the epoch that is best on the scored fold. */
function memberAlone(study: Study, name: string, onScoredRows: boolean): System {
  return {
    name: onScoredRows ? `${name}, paper's protocol` : name,
    outcome: study.evaluate(TARGET, { ...meanOf([name]), ...(onScoredRows && { onScoredRows }) }),
    published: [PHAEDRUS_MEMBERS[TARGET].get(name), "argmax"],
  };
}

/** The three boosters, the same with pseudolabels, and the vote of those. */
async function metaModels(study: Study, preset: string, monitor: Monitor): Promise<System[]> {
  const systems: System[] = [];
  for (const pseudolabels of [false, true]) {
    for (const growth of GROWTHS) {
      await breathe(monitor.signal);
      systems.push({
        name: `${growth} stack${pseudolabels ? " + pseudolabels" : ""}`,
        outcome: study.evaluate(TARGET, { recipe: metaModel(growth, preset, pseudolabels) }),
      });
    }
  }
  const voters = systems.slice(GROWTHS.length);
  systems[0].published = [PHAEDRUS.identity.stack, "argmax"];
  voters[0].published = [PHAEDRUS.identity.pseudolabels, "greedy"];
  const unconstrained = vote(voters.map(({ outcome }) => outcome.unconstrained));
  const outcome = { ...voters[0].outcome, unconstrained };
  const published = [PHAEDRUS.identity.final, "greedy"] as const;
  return [...systems, { name: "vote of the three with pseudolabels", outcome, published }];
}

async function systemsTable(run: TutorRun, systems: readonly System[]): Promise<TitledTable> {
  const rows: Cell[][] = [];
  for (const { name, outcome, published: [figure, decoder] = [] } of systems) {
    const free = await run.record(`${name}, argmax`, decoded(run, outcome, "argmax"));
    const bound = await run.record(name, decoded(run, outcome, "required"));
    const paper = figure && `${figure.toFixed(4)} (${decoder})`;
    rows.push([name, free.accuracy, free.macroF1, bound.accuracy, bound.macroF1, paper]);
  }
  return {
    title: "Members and ensembles",
    columns: ["System", "Argmax accuracy", "Macro F1", "Assigned accuracy", "Macro F1", "Paper"],
    rows,
  };
}

async function decodersTable(run: TutorRun, outcome: Outcome): Promise<TitledTable> {
  const { stack, greedy } = PHAEDRUS.identity;
  const published = new Map([
    ["argmax", stack.toFixed(4)],
    ["greedy", greedy.toFixed(4)],
  ]);
  const rows: Cell[][] = [];
  for (const [decoder, name] of DECODERS) {
    const { accuracy, macroF1 } = await run.record(
      `decoder ${decoder}`,
      decoded(run, outcome, decoder),
    );
    rows.push([name, accuracy, macroF1, published.get(decoder)]);
  }
  return {
    title: "Decoders, on the preset's probabilities",
    caption:
      "The paper's figures are for its leaf-wise meta-model. The greedy one is from its notebooks.",
    columns: ["Decoder", "Accuracy", "Macro F1", "Paper"],
    rows,
  };
}
