import { relative } from "node:path";
import { type CorpusName, DATA_SETS, type DataSetName } from "@chalkmark/corpora";
import type { Terminal } from "../shell/terminal.ts";
import { UsageError } from "../shell/usage-error.ts";
import { type DataOptions, dataFolder, locateCorpora } from "./locate.ts";

interface Choice {
  parts: (CorpusName | DataSetName)[];
  credit: string;
}

const PAPERS: Readonly<Record<string, Choice>> = {
  mrbench: {
    parts: ["mrbenchDev", "mrbenchTest", "mrbenchV2"],
    credit: "MRBench is by Maurya, Srivatsa, Petukhova and Kochmar (CC BY-SA 4.0).",
  },
  semeval: {
    parts: ["semeval3way", "semeval5way"],
    credit: "SemEval-2013 Task 7 is by Dzikovska, Nielsen and colleagues (CC BY-SA 3.0).",
  },
};

const CHOICES: ReadonlyMap<string, Choice> = new Map([
  ...Object.entries(PAPERS),
  ...Object.entries(DATA_SETS).map(([name, { credit }]): [string, Choice] => [
    name.replace(/[A-Z]/g, "-$&").toLowerCase(),
    { parts: [name as DataSetName], credit },
  ]),
]);

export async function runFetch(
  sets: readonly string[],
  options: DataOptions,
  terminal: Terminal,
): Promise<void> {
  const chosen = [...new Set((sets.length > 0 ? sets : Object.keys(PAPERS)).map(choiceOf))];
  const parts = chosen.flatMap((choice) => choice.parts);
  const paths = await locateCorpora(parts, options, terminal);
  const folder = dataFolder(options);
  const files = parts.map((part) => ({ name: relative(folder, paths[part]), path: paths[part] }));
  await terminal.result(options, { folder, files }, () =>
    [
      `The corpora are in ${folder}:`,
      ...files.map(({ name }) => `  ${name}`),
      ...chosen.map(({ credit }) => credit),
    ].join("\n"),
  );
}

function choiceOf(name: string): Choice {
  const choice = CHOICES.get(name.toLowerCase());
  if (choice) return choice;
  throw new UsageError(`There is no data set "${name}". Use ${[...CHOICES.keys()].join(", ")}.`);
}
