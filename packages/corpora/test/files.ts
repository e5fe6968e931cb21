import { readFileSync } from "node:fs";
import { isChalkmarkError } from "@chalkmark/internal";
import { mutate } from "@chalkmark/internal/test";
import { zipSync } from "fflate";
import { expect } from "vitest";
import { cellText, type OpenTableOptions, openTable, type Source } from "../src/index.ts";

/** A file in memory. */
export function file(name: string, content: string | Uint8Array) {
  return { name, bytes: typeof content === "string" ? Buffer.from(content) : content };
}

/** One of the package's fixtures, in memory. */
export function fixture(path: string) {
  return file(path, readFileSync(new URL(`../fixtures/${path}`, import.meta.url)));
}

export function jsonFile(name: string, value: unknown) {
  return file(name, JSON.stringify(value, null, 1));
}

export function jsonLines(...records: unknown[]) {
  return file("log.jsonl", records.map((record) => `${JSON.stringify(record)}\n`).join(""));
}

export function zipFile(name: string, entries: Record<string, string>) {
  const packed = Object.entries(entries).map(([path, text]) => [path, Buffer.from(text)]);
  return file(name, zipSync(Object.fromEntries(packed), { mtime: "2020-01-02" }));
}

/** A table as text: its header, then its rows. */
export async function grid(source: Source, options?: OpenTableOptions) {
  const table = await openTable(source, options);
  const rows = [table.columns];
  for await (const { cells } of table.rows()) rows.push(cells.map(cellText));
  return rows;
}

/** Options that collect warnings. The list is not enumerable, or a reader would refuse it as an option. */
export function listening(options = {}) {
  const warnings: string[] = [];
  const onWarning = (message: string) => void warnings.push(message);
  return Object.defineProperty({ ...options, onWarning }, "warnings", { value: warnings });
}

/** Reads seeded mutations of a file. Each must give a result or a typed error. */
export async function fuzz(
  { name, bytes }: ReturnType<typeof file>,
  read: (source: ReturnType<typeof file>) => Promise<unknown>,
) {
  await read({ name, bytes });
  let refused = 0;
  for (let seed = 0; seed < Number(process.env.CHALKMARK_FUZZ ?? 100); seed++) {
    await read({ name, bytes: mutate(bytes, seed) }).catch((error) => {
      if (!isChalkmarkError(error)) throw new Error(`Seed ${seed} crashed`, { cause: error });
      refused++;
    });
  }
  expect(refused).toBeGreaterThan(0);
}
