import { createHash } from "node:crypto";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { isChalkmarkError, type JobOptions, messageOf } from "@chalkmark/internal";
import { writeFileAtomic } from "@chalkmark/internal/node";
import { CorporaError } from "../errors.ts";
import { isFolder } from "../files/source.ts";
import { checkSize } from "../limits.ts";
import { adoptEarlierCache, cacheFolder } from "./cache-folder.ts";
import { CORPUS_FILES, type CorpusFile, PUBLISHERS_HOST } from "./catalogue.ts";

export interface FetchOptions extends JobOptions {
  /** Where the files are kept. By default, `cacheFolder()`. */
  folder?: string;
  /** By default, all of `CORPUS_FILES`. */
  files?: readonly CorpusFile[];
  /** A mirror of the publishers' host, with the same paths. */
  baseUrl?: string;
  fetch?: typeof fetch;
}

export interface FetchedFile {
  name: string;
  path: string;
  /** False if it was there already. */
  downloaded: boolean;
}

/** A download that sends nothing for this long has stalled. */
const PATIENCE_MS: number = 20_000;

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
  const { folder = cacheFolder(), files = Object.values(CORPUS_FILES) } = options;
  const urlOf = ({ path }: CorpusFile): string =>
    `${(options.baseUrl ?? PUBLISHERS_HOST).replace(/\/$/, "")}/${path}`;
  if (folder === cacheFolder()) await adoptEarlierCache();
  const present = await Promise.all(files.map((file) => findCorpusFile(folder, file)));
  const fetched: FetchedFile[] = [];
  for (const [index, file] of files.entries()) {
    const path = present[index] ?? join(folder, file.name);
    if (!present[index]) {
      const bytes = await download(file.name, urlOf(file), options).catch((cause: unknown) => {
        options.signal?.throwIfAborted();
        if (isChalkmarkError(cause)) throw cause;
        const missing = files.filter((_, at) => at >= index && !present[at]);
        const list = missing.map((other) => `\n  ${other.name}  from  ${urlOf(other)}`).join("");
        const reason = `it could not be downloaded (${faultOf(cause)}). Put these in ${folder}:${list}`;
        throw new CorporaError("offline", { file: file.name }, reason, { cause });
      });
      verify(file, bytes, urlOf(file));
      await writeFileAtomic(path, bytes);
    }
    fetched.push({ name: file.name, path, downloaded: !present[index] });
  }
  return fetched;
}

async function download(name: string, url: string, options: FetchOptions): Promise<Buffer> {
  const stalled = new AbortController();
  const timer = setTimeout(() => stalled.abort(new Error("no answer")), PATIENCE_MS);
  try {
    const signal = AbortSignal.any([stalled.signal, ...(options.signal ? [options.signal] : [])]);
    const response = await (options.fetch ?? fetch)(url, { signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const stated = Number(response.headers.get("content-length"));
    const chunks: Uint8Array[] = [];
    let done = 0;
    for await (const chunk of response.body) {
      timer.refresh();
      chunks.push(chunk);
      done += chunk.length;
      checkSize(name, done, "fileBytes");
      options.onProgress?.({ stage: `Downloading ${name}`, done, total: Math.max(stated, done) });
    }
    return Buffer.concat(chunks);
  } finally {
    clearTimeout(timer);
    stalled.abort();
  }
}

function verify(file: CorpusFile, bytes: Buffer, url: string): void {
  const found = createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
  if (found === file.blobId) return;
  const reason =
    `what ${url} sent is not the publisher's file (its blob id is ${found}, not ${file.blobId}). ` +
    "Nothing was saved. A proxy or a sign-in page may be in the way.";
  throw new CorporaError("bad-download", { file: file.name }, reason);
}

/** `fetch` says only "fetch failed", and keeps the reason in its cause. */
function faultOf(error: unknown): string {
  return messageOf((error as Error).cause ?? error) || messageOf(error);
}
