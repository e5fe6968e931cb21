import { constants, existsSync } from "node:fs";
import { type FileHandle, mkdir, open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { fileError } from "../file-error.ts";
import { hasChecksum } from "./checksum.ts";
import { type Connection, DownloadError, networkFault, request } from "./connection.ts";

/** A file to download. Its address must always give the same bytes. */
export interface Wanted {
  url: string;
  path: string;
  /** A SHA-256 or a Git object id. */
  checksum: string;
  size?: number;
  /** Where the size is not known, the most that it may be. */
  mostBytes?: number;
  onBytes?(done: number, total: number): void;
}

/** Tries in a row that may add nothing to the file. */
const FRUITLESS_TRIES: number = 3;

/**
 * Downloads to `path`, which appears only once the whole file is verified. What arrived before a
 * failure stays beside it, and a later call goes on from there. Two runs may fetch one file at once,
 * since both write the same bytes to the same places.
 */
export async function download(wanted: Wanted, connection: Connection): Promise<void> {
  const partial = `${wanted.path}.part.incomplete`;
  try {
    await mkdir(dirname(partial), { recursive: true });
    const isResumed = existsSync(partial);
    await fetchVerified(wanted, partial, connection).catch((error: unknown) => {
      // The fault may lie in what an earlier run left, which is gone now.
      const mayMend =
        isResumed && !existsSync(partial) && (error as DownloadError).kind === "damaged";
      if (!mayMend) throw error;
      return fetchVerified(wanted, partial, connection);
    });
    await rename(partial, wanted.path);
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    // Another run finished first, and took the partial file with it.
    if (code === "ENOENT" && existsSync(wanted.path)) return;
    throw syscall ? fileError("write", wanted.path, error) : error;
  }
}

async function fetchVerified(
  wanted: Wanted,
  partial: string,
  connection: Connection,
): Promise<void> {
  const file = await open(partial, constants.O_RDWR | constants.O_CREAT);
  let size = 0;
  try {
    await fill(file, wanted, connection);
    await file.sync();
  } finally {
    size = (await file.stat()).size;
    await file.close();
    if (size === 0 && wanted.size !== 0) await rm(partial, { force: true });
  }
  const isWhole = size > 0 ? size === (wanted.size ?? size) : wanted.size === 0;
  if (isWhole && (await hasChecksum(partial, wanted.checksum, connection.signal))) return;
  await rm(partial, { force: true });
  throw new DownloadError(
    "damaged",
    isWhole ? "its checksum does not match" : `it has only ${size} bytes`,
  );
}

/** undici resumes a dropped connection. This also resumes a stalled one, and an earlier run's. */
async function fill(file: FileHandle, wanted: Wanted, connection: Connection): Promise<void> {
  const sizeNow = async (): Promise<number> => (await file.stat()).size;
  let [from, fruitless] = [await sizeNow(), 0];
  while (from !== wanted.size) {
    const headers: Record<string, string> = from > 0 ? { range: `bytes=${from}-` } : {};
    try {
      return await request(wanted.url, { headers }, connection, (response) =>
        save(response, file, from, wanted),
      );
    } catch (error) {
      if (!(error instanceof DownloadError) || error.kind !== "broken") throw error;
      const reached = await sizeNow();
      [from, fruitless] = [reached, reached > from ? 0 : fruitless + 1];
      if (fruitless === FRUITLESS_TRIES) throw error;
    }
  }
}

async function save(
  response: Response,
  file: FileHandle,
  from: number,
  wanted: Wanted,
): Promise<void> {
  const { status, headers, body } = response;
  // There is nothing past the bytes that are here, so the checksum can judge them.
  if (status === 416 && from > 0) return;
  if (!response.ok || !body) throw new DownloadError("unreachable", `HTTP ${status}`, { status });
  // A server that knows no ranges sends the whole file again.
  let done = status === 206 ? from : 0;
  const length = headers.has("content-encoding") ? null : headers.get("content-length");
  const total = length === null ? wanted.size : done + Number(length);
  if (wanted.size !== undefined && total !== wanted.size) {
    throw new DownloadError("damaged", `the server offers ${total} bytes, not ${wanted.size}`);
  }
  const most = wanted.size ?? wanted.mostBytes ?? Number.POSITIVE_INFINITY;
  for await (const chunk of chunksOf(body)) {
    if (done + chunk.length > most) {
      await file.truncate(0);
      throw new DownloadError("damaged", `it has more than ${most} bytes`);
    }
    for (let at = 0; at < chunk.length; ) {
      at += (await file.write(chunk, at, chunk.length - at, done + at)).bytesWritten;
    }
    done += chunk.length;
    wanted.onBytes?.(done, Math.max(total ?? 0, done));
  }
  await file.truncate(done);
}

/** Tells a fault of the network from one of the disk, which the loop that reads this may throw. */
async function* chunksOf(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  try {
    for await (const chunk of body) yield chunk;
  } catch (cause) {
    throw networkFault("broken", cause);
  }
}
