import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { StackCache, StackCombiner } from "@chalkmark/ensemble-optimize";
import { fileError } from "@chalkmark/internal/node";

/** Raise it when a stack's results change for the same rows and settings: it is in every key. */
const VERSION = 1;

/**
 * Fits each meta-model once, and keeps it in `folder` if there is one, for this run and any other.
 * Fitting is synchronous, so the files cannot be archives like the other cached results.
 */
export function createStackCache(folder: string | undefined): StackCache {
  const inMemory = new Map<string, StackCombiner>();
  return (key: readonly (string | Float64Array)[], fit: () => StackCombiner): StackCombiner => {
    const hash = createHash("sha256").update(String(VERSION));
    for (const part of key) hash.update(`${part.length};`).update(part);
    const name = `meta-model-${hash.digest("hex").slice(0, 24)}.cache`;
    const known = folder === undefined ? inMemory.get(name) : read(join(folder, name));
    if (known) return known;
    const stack = fit();
    if (folder === undefined) inMemory.set(name, stack);
    else write(join(folder, name), stack);
    return stack;
  };
}

/** Nothing where the file is missing or damaged, and the work must be done again. */
function read(path: string): StackCombiner | undefined {
  try {
    const bytes = readFileSync(path);
    const [stored, content] = [bytes.subarray(0, 32), bytes.subarray(32)];
    return digestOf(content).equals(stored) ? deserialize(content) : undefined;
  } catch {
    return undefined;
  }
}

function write(path: string, stack: StackCombiner): void {
  const content = serialize(stack);
  const partial = `${path}.${randomUUID()}.tmp`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(partial, Buffer.concat([digestOf(content), content]));
    renameSync(partial, path);
  } catch (error) {
    throw fileError("write", path, error);
  }
}

function digestOf(content: Uint8Array): Buffer {
  return createHash("sha256").update(content).digest();
}
