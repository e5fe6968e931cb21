import {
  CORPUS_FILES,
  type CorpusCheck,
  type CorpusName,
  checkCorpusFile,
  findCorpusFile,
} from "@chalkmark/corpora";
import { isChalkmarkError } from "@chalkmark/internal";
import type { Terminal } from "../shell/terminal.ts";
import { textTable } from "../shell/text-table.ts";
import { UsageError } from "../shell/usage-error.ts";
import { mrBenchTable, semEvalTables } from "./count-tables.ts";
import { CORPUS_NAMES, type DataOptions, dataFolder } from "./locate.ts";

interface FileCheck extends CorpusCheck {
  name: string;
  status: "as published" | "differs" | "missing";
}

/** Exits with 1 if a file differs from the published counts, and with 2 if there is none at all. */
export async function runCheck(options: DataOptions, terminal: Terminal): Promise<void> {
  const folder = dataFolder(options);
  const files: FileCheck[] = [];
  for (const name of CORPUS_NAMES) {
    terminal.signal.throwIfAborted();
    terminal.job.onProgress({ stage: "Counting", done: files.length, total: CORPUS_NAMES.length });
    files.push(await checkFile(folder, name));
  }
  const missing = files.filter(({ status }) => status === "missing").map(({ name }) => name);
  const advice = `${folder} lacks ${missing.join(", ")}. Run "chalkmark data fetch", or name another folder with --data.`;
  if (missing.length === files.length) throw new UsageError(advice);
  const ok = files.every(({ status }) => status === "as published");
  await terminal.result(options, { folder, ok, files }, () => describe(files));
  if (missing.length > 0) terminal.warn(advice);
  for (const { name, problems } of files) {
    for (const problem of problems) terminal.failGate(`${name}: ${problem}`);
  }
}

async function checkFile(folder: string, corpus: CorpusName): Promise<FileCheck> {
  const { name } = CORPUS_FILES[corpus];
  const path = await findCorpusFile(folder, CORPUS_FILES[corpus]);
  if (!path) return { name, status: "missing", problems: [] };
  const check = await checkCorpusFile(corpus, path).catch((error: unknown): CorpusCheck => {
    if (!isChalkmarkError(error)) throw error;
    return { problems: [error.message] };
  });
  return { name, status: check.problems.length === 0 ? "as published" : "differs", ...check };
}

function describe(files: FileCheck[]): string {
  const semeval = files.findLast((file) => file.semeval)?.semeval;
  const tables = [
    ...(semeval ? semEvalTables(semeval) : []),
    ...files.flatMap(({ name, mrbench }) => (mrbench ? [mrBenchTable(name, mrbench)] : [])),
    { title: "Files", columns: ["File", "Counts"], rows: files.map((f) => [f.name, f.status]) },
  ];
  return tables
    .map((table) => (table.rows.length > 0 ? `${table.title}\n${textTable(table)}` : table.title))
    .join("\n\n");
}
