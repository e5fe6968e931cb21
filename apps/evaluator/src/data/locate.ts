import { join } from "node:path";
import {
  CORPUS_FILES,
  type CorpusName,
  cacheFolder,
  DATA_SETS,
  type DataSet,
  type DataSetName,
  fetchCorpora,
} from "@chalkmark/corpora";
import type { Terminal } from "../shell/terminal.ts";

export interface DataOptions {
  data?: string;
  mirror?: string;
  json?: boolean;
}

export const CORPUS_NAMES: CorpusName[] = Object.keys(CORPUS_FILES) as CorpusName[];

/** `--data`, or else `CHALKMARK_DATA`, or else the cache. */
export function dataFolder({ data }: DataOptions): string {
  return data ?? (process.env.CHALKMARK_DATA || cacheFolder());
}

/**
 * The paths of some corpus files, or of data sets' files or folders. What the data folder lacks is
 * downloaded into it first.
 */
export async function locateCorpora<Name extends CorpusName | DataSetName>(
  names: readonly Name[],
  options: DataOptions,
  terminal: Terminal,
): Promise<Record<Name, string>> {
  const folder = dataFolder(options);
  const sets = names.map(setOf);
  const found = await fetchCorpora({
    ...terminal.job,
    folder,
    files: sets.flatMap(({ files }) => files),
    baseUrl: options.mirror ?? (process.env.CHALKMARK_DATA_MIRROR || undefined),
  });
  const entries = sets.map(({ name, files }, index) => {
    const own = found.splice(0, files.length);
    // A single file may be a zip that was unpacked beside itself.
    const path = own.length === 1 ? own[0].path : join(folder, name);
    if (own.some(({ downloaded }) => downloaded)) terminal.note(`Downloaded and verified ${path}.`);
    return [names[index], path];
  });
  return Object.fromEntries(entries);
}

function setOf(name: CorpusName | DataSetName): Pick<DataSet, "name" | "files"> {
  if (name in DATA_SETS) return DATA_SETS[name as DataSetName];
  const file = CORPUS_FILES[name as CorpusName];
  return { name: file.name, files: [file] };
}
