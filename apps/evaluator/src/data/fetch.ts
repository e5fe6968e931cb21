import { CORPUS_FILES } from "@chalkmark/corpora";
import type { Terminal } from "../shell/terminal.ts";
import { CORPUS_NAMES, type DataOptions, dataFolder, locateCorpora } from "./locate.ts";

const CREDIT: string =
  "MRBench is by Maurya, Srivatsa, Petukhova and Kochmar (CC BY-SA 4.0).\n" +
  "SemEval-2013 Task 7 is by Dzikovska, Nielsen and colleagues (CC BY-SA 3.0).";

export async function runFetch(options: DataOptions, terminal: Terminal): Promise<void> {
  const paths = await locateCorpora(CORPUS_NAMES, options, terminal);
  const folder = dataFolder(options);
  const files = CORPUS_NAMES.map((name) => ({ name: CORPUS_FILES[name].name, path: paths[name] }));
  await terminal.result(options, { folder, files }, () =>
    [`The corpora are in ${folder}:`, ...files.map(({ name }) => `  ${name}`), CREDIT].join("\n"),
  );
}
