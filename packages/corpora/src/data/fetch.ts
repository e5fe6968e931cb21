import { stat } from "node:fs/promises";
import { join } from "node:path";
import type { JobOptions } from "@chalkmark/internal";
import { DownloadError, download } from "@chalkmark/internal/download";
import { CorporaError } from "../errors.ts";
import { isFolder } from "../files/source.ts";
import { LIMITS } from "../limits.ts";
import { checkOptions } from "../options.ts";
import { cacheFolder } from "./cache-folder.ts";
import { CORPUS_FILES, type CorpusFile, PUBLISHERS_HOST } from "./catalogue.ts";

export interface FetchOptions extends JobOptions {
  /** Where the files are kept. By default, `cacheFolder()`. */
  folder?: string;
  /** By default, all of `CORPUS_FILES`. */
  files?: readonly CorpusFile[];
  /** A mirror of the publishers' host, with the same paths. */
  baseUrl?: string;
  /** Takes the place of the built-in client, with its proxies, time limits and retries. */
  fetch?: typeof fetch;
}

export interface FetchedFile {
  name: string;
  path: string;
  /** False if it was there already. */
  downloaded: boolean;
}

/**
 * Where a corpus file is in a folder, if it is there. A zip may have been unpacked beside itself.
 *
 * @example
 * await findCorpusFile("data", CORPUS_FILES.semeval5way); // "data/semeval-5way.zip"
 */
export async function findCorpusFile(
  folder: string,
  { name }: CorpusFile,
): Promise<string | undefined> {
  const path = join(folder, name);
  if (await stat(path).catch(() => undefined)) return path;
  const unpacked = path.replace(/\.zip$/, "");
  return (await isFolder(unpacked)) ? unpacked : undefined;
}

/**
 * Downloads the files that a folder lacks, and verifies each before it is saved. Files that are
 * there already are left alone: `checkCorpusFile` checks those, by their counts.
 *
 * @example
 * const [{ path }] = await fetchCorpora({ files: [CORPUS_FILES.mrbenchDev] });
 */
export async function fetchCorpora(options: FetchOptions = {}): Promise<FetchedFile[]> {
  checkOptions("fetchCorpora", options, "folder files baseUrl fetch onProgress signal");
  const { folder = cacheFolder(), files = Object.values(CORPUS_FILES) } = options;
  const urlOf = ({ path }: CorpusFile): string =>
    `${(options.baseUrl ?? PUBLISHERS_HOST).replace(/\/$/, "")}/${path}`;
  const present = await Promise.all(files.map((file) => findCorpusFile(folder, file)));
  const fetched: FetchedFile[] = [];
  for (const [index, file] of files.entries()) {
    const path = present[index] ?? join(folder, file.name);
    if (!present[index]) {
      const onBytes = (done: number, total: number): void =>
        options.onProgress?.({ stage: `Downloading ${file.name}`, done, total });
      const wanted = {
        url: urlOf(file),
        path,
        checksum: file.blobId,
        mostBytes: LIMITS.fileBytes,
        onBytes,
      };
      await download(wanted, { fetch: options.fetch, signal: options.signal }).catch(
        (cause: unknown) => {
          if (!(cause instanceof DownloadError)) throw cause;
          if (cause.kind === "damaged") throw badDownload(file, wanted.url, cause);
          const missing = files.filter((_, at) => at >= index && !present[at]);
          const list = missing.map((other) => `\n  ${other.name}  from  ${urlOf(other)}`).join("");
          const reason = `it could not be downloaded (${cause.message}). Put these in ${folder}:${list}`;
          throw new CorporaError("offline", { file: file.name }, reason, { cause });
        },
      );
    }
    fetched.push({ name: file.name, path, downloaded: !present[index] });
  }
  return fetched;
}

function badDownload({ name }: CorpusFile, url: string, cause: Error): CorporaError {
  const reason =
    `what ${url} sent is not the publisher's file (${cause.message}). ` +
    "Nothing was saved. A proxy or a sign-in page may be in the way.";
  return new CorporaError("bad-download", { file: name }, reason, { cause });
}
