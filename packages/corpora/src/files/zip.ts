import { crc32 } from "node:zlib";
import { isChalkmarkError } from "@chalkmark/internal";
import type { UnzipFileInfo } from "fflate";
import { CorporaError } from "../errors.ts";
import { checkEntries, checkSize } from "../limits.ts";
import type { InputFile } from "./source.ts";

const DIRECTORY_ENTRY: Buffer = Buffer.from("PK\x01\x02", "latin1");
const CHECKSUM_OFFSET: number = 16;

export function isZip({ head }: InputFile): boolean {
  return head.toString("latin1", 0, 2) === "PK" && head[2] < 9 && head[3] < 9;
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
): Promise<Map<string, Uint8Array>> {
  const { unzipSync } = await import("fflate");
  const bytes = await file.bytes();
  let [count, size] = [0, 0];
  const filter = ({ name, originalSize }: UnzipFileInfo): boolean => {
    checkEntries(file.name, ++count);
    if (!wanted(name)) return false;
    size += originalSize;
    checkSize(file.name, size, "unpackedBytes");
    return true;
  };
  try {
    const entries = new Map(Object.entries(unzipSync(bytes, { filter })));
    const checksums = statedChecksums(bytes);
    for (const [name, content] of entries) {
      if (!checksums.has(crc32(content))) throw new Error(`${name} fails its checksum`);
    }
    return entries;
  } catch (cause) {
    if (isChalkmarkError(cause)) throw cause;
    const reason = "it is damaged, cut short or locked with a password. Save or download it again.";
    throw new CorporaError("damaged-file", { file: file.name }, reason, { cause });
  }
}

/** fflate neither checks nor reports checksums, so a changed byte would pass for data. */
function statedChecksums(bytes: Buffer): Set<number> {
  const checksums = new Set<number>();
  const last = bytes.length - CHECKSUM_OFFSET - 4;
  let at = bytes.indexOf(DIRECTORY_ENTRY);
  for (; at >= 0 && at <= last; at = bytes.indexOf(DIRECTORY_ENTRY, at + 1)) {
    checksums.add(bytes.readUInt32LE(at + CHECKSUM_OFFSET));
  }
  return checksums;
}
