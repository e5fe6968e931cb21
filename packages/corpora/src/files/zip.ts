import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { isChalkmarkError } from "@chalkmark/internal";
import { CorporaError } from "../errors.ts";
import { checkCount, checkSize, type SizeLimit } from "../limits.ts";
import type { InputFile } from "./source.ts";

export function isZip({ head }: InputFile): boolean {
  return head.toString("latin1", 0, 2) === "PK" && head[2] < 9 && head[3] < 9;
}

/** Whether a zip is a workbook or some other office document. */
export async function isOfficeZip(file: InputFile): Promise<boolean> {
  const isOffice = /^(\[Content_Types\]\.xml|mimetype|xl\/workbook\.xml|Index\/.*)$/i;
  return (await zipNames(file)).some((name) => isOffice.test(name));
}

/** The names in a zip, without unpacking anything. */
export async function zipNames(file: InputFile): Promise<string[]> {
  const names: string[] = [];
  await unzip(file, (name) => {
    names.push(name);
    return false;
  });
  return names;
}

/** Unpacks the wanted entries into memory, within the limits. Nothing is written to disk. */
export async function unzip(
  file: InputFile,
  wanted: (name: string) => boolean,
  limit: SizeLimit = "unpackedBytes",
): Promise<Map<string, Uint8Array>> {
  const { fromBufferPromise } = await import("yauzl");
  const entries = new Map<string, Uint8Array>();
  let size = 0;
  try {
    const zip = await fromBufferPromise(await file.bytes());
    checkCount(file.name, zip.entryCount, "entries");
    for await (const entry of zip.eachEntry()) {
      if (!wanted(entry.fileName)) continue;
      size += entry.uncompressedSize;
      checkSize(file.name, size, limit);
      const content = await buffer(await zip.openReadStreamPromise(entry));
      if (crc32(content) !== entry.crc32) throw new Error(`${entry.fileName} fails its checksum`);
      entries.set(entry.fileName, content);
    }
    return entries;
  } catch (cause) {
    if (isChalkmarkError(cause)) throw cause;
    const reason = "it is damaged, cut short or locked with a password. Save or download it again.";
    throw new CorporaError("damaged-file", { file: file.name }, reason, { cause });
  }
}
