import { CORPUS_FILES, type CorpusName, cacheFolder, fetchCorpora } from "@chalkmark/corpora";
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

/** The paths of some corpus files. Those that the folder lacks are downloaded into it first. */
export async function locateCorpora<Name extends CorpusName>(
  names: readonly Name[],
  options: DataOptions,
  terminal: Terminal,
): Promise<Record<Name, string>> {
  const found = await fetchCorpora({
    ...terminal.job,
    folder: dataFolder(options),
    files: names.map((name) => CORPUS_FILES[name]),
    baseUrl: options.mirror ?? (process.env.CHALKMARK_DATA_MIRROR || undefined),
  });
  for (const { path, downloaded } of found) {
    if (downloaded) terminal.note(`Downloaded and verified ${path}.`);
  }
  const entries = names.map((name, index) => [name, found[index].path]);
  return Object.fromEntries(entries);
}
