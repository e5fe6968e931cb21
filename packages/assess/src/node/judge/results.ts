import { createHash } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { JobOptions } from "@chalkmark/internal";
import { fileError } from "@chalkmark/internal/node";
import { cached, readCached } from "../cache.ts";

/** Results that stay in memory, so that folds do not read their files again. */
const REMEMBERED = 10_000;

/** Works out the results that are missing, and yields each with its place as soon as it has it. */
type Compute<Item, Result> = (missing: Item[]) => AsyncIterable<[at: number, result?: Result]>;

/** Gives each item's result, and computes only those that are not kept under `scope` and the item. */
export type ResultCache = <Item, Result>(
  scope: unknown,
  items: readonly Item[],
  job: JobOptions,
  compute: Compute<Item, Result>,
) => Promise<(Result | undefined)[]>;

/**
 * Each result is a file of its own, named by a digest and written at once, so a run that is stopped
 * loses nothing and two runs can share a folder. No file holds any text.
 */
export function resultCache(parent: string | undefined): ResultCache {
  const folder = parent && join(parent, "judge");
  const memory = new Map<string, unknown>();
  const placeOf = (key: string): [string, string] => [join(folder ?? "", key.slice(0, 2)), key];

  function remember(key: string, result: unknown): void {
    memory.set(key, result);
    if (memory.size > REMEMBERED) memory.delete(memory.keys().next().value as string);
  }

  async function store(key: string, result: unknown): Promise<void> {
    remember(key, result);
    if (!folder) return;
    await mkdir(folder, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
      throw fileError("write", folder, error);
    });
    await cached(...placeOf(key), async () => result);
  }

  return async <Item, Result>(
    scope: unknown,
    items: readonly Item[],
    { onProgress, signal }: JobOptions,
    compute: Compute<Item, Result>,
  ): Promise<(Result | undefined)[]> => {
    const keys = items.map((item) => resultKey(scope, item));
    const results = new Map<string, Result | undefined>();
    const missing = new Map<string, Item>();
    for (const [key, item] of new Map(keys.map((key, at) => [key, items[at]]))) {
      signal?.throwIfAborted();
      const kept = memory.get(key) ?? (folder ? await readCached(...placeOf(key)) : undefined);
      if (kept === undefined) missing.set(key, item);
      else remember(key, kept);
      results.set(key, kept as Result | undefined);
    }
    const waiting = [...missing.keys()];
    let done = 0;
    for await (const [at, result] of waiting.length > 0 ? compute([...missing.values()]) : []) {
      results.set(waiting[at], result);
      if (result !== undefined) await store(waiting[at], result);
      onProgress?.({ stage: "The judge is reading", done: ++done, total: waiting.length });
    }
    return keys.map((key) => results.get(key));
  };
}

function resultKey(scope: unknown, item: unknown): string {
  return createHash("sha256")
    .update(JSON.stringify([scope, item]))
    .digest("hex")
    .slice(0, 32);
}
