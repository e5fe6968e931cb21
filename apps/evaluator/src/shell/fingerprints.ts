import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { stateFolder } from "./state-folder.ts";

/*
 * A table's columns cannot show whether a person has typed in it since it was written, and a CSV
 * file has no room for a checksum. So the checksums are kept apart, one empty file for each.
 */

/** Remembers that a command wrote this file's content, under whatever name it is later found. */
export async function rememberOutput(command: string, path: string): Promise<void> {
  const record = await recordOf(command, path);
  await mkdir(dirname(record), { recursive: true, mode: 0o700 });
  await writeFile(record, "");
}

/** Whether the file is, byte for byte, one that this command wrote for this user. */
export async function isRememberedOutput(command: string, path: string): Promise<boolean> {
  return existsSync(await recordOf(command, path));
}

async function recordOf(command: string, path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return join(stateFolder("written"), `v1-${command}-${hash.digest("hex")}`);
}
