import { createHash } from "node:crypto";
import { readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Embedder, EmbeddingSettings } from "@chalkmark/fine-tune";
import type { JobOptions } from "@chalkmark/internal";
import type { TextInput } from "@chalkmark/tokenize-augment";
import type { Context } from "../../engine/member.ts";
import { cached, cacheName, readCached } from "../cache.ts";
import { runOptionsOf, sharedWhileBusy } from "./runtime.ts";

/** A frozen model behind two caches. It is loaded only if a text is in neither. */
export interface Embeddings {
  of(texts: readonly TextInput[], job?: JobOptions): Promise<Float32Array[]>;
  close(): Promise<void>;
}

/** Vectors by a digest of the settings and the text. */
type Vectors = Map<string, Float32Array>;
type Shard = [key: string, vector: Float32Array][];

/** Texts are embedded and stored this many at a time, so a killed job loses little. */
const SHARD_TEXTS = 512;
/** About 150 MB at a width of 768. */
const REMEMBERED_TEXTS = 50_000;

const withMemory: ReturnType<typeof sharedWhileBusy<Vectors>> = sharedWhileBusy();

export function cachedEmbeddings(settings: EmbeddingSettings, context: Context): Embeddings {
  const name = cacheName("embeddings", [settings]);
  const folder = context.folder && join(context.folder, name);
  let opening: Promise<Embedder> | undefined;

  async function open(): Promise<Embedder> {
    const { openEmbedder } = await import("@chalkmark/fine-tune");
    return openEmbedder({ ...settings, ...(await runOptionsOf(context)) });
  }

  async function embed(entries: [string, TextInput][], signal?: AbortSignal): Promise<Shard> {
    opening ??= open().catch((error: unknown) => {
      opening = undefined;
      throw error;
    });
    const texts = entries.map(([, text]) => text);
    const { columns, values } = await (await opening).embed(texts, { signal });
    return entries.map(([key], row) => [key, values.slice(row * columns, (row + 1) * columns)]);
  }

  async function lookUp(
    texts: readonly TextInput[],
    job: JobOptions,
    memory: Vectors,
  ): Promise<Float32Array[]> {
    const keys = texts.map((text) => digestOf([name, text]));
    const found: Vectors = new Map();
    const missing = new Map(keys.map((key, row) => [key, texts[row]]));
    const take = (key: string, vector?: Float32Array): void => {
      if (vector && missing.delete(key)) found.set(key, vector);
    };
    for (const key of keys) take(key, memory.get(key));
    if (folder && missing.size > 0) for await (const entry of readShards(folder)) take(...entry);
    const total = missing.size;
    const waiting = [...missing];
    while (waiting.length > 0) {
      const entries = waiting.splice(0, SHARD_TEXTS);
      const work = (): Promise<Shard> => embed(entries, job.signal);
      const shard = folder ? cached(folder, cacheName("shard", [entries]), work) : work();
      for (const entry of await shard) take(...entry);
      job.onProgress?.({
        stage: `Embedding with ${settings.model}`,
        done: total - missing.size,
        total,
      });
    }
    remember(memory, found);
    return keys.map((key) => found.get(key) as Float32Array);
  }

  return {
    of: (texts: readonly TextInput[], job: JobOptions = {}): Promise<Float32Array[]> =>
      withMemory(
        () => new Map(),
        (memory) => lookUp(texts, job, memory),
      ),
    close: async (): Promise<void> => (await opening?.catch(() => undefined))?.close(),
  };
}

function digestOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("base64");
}

async function* readShards(folder: string): AsyncGenerator<Shard[number]> {
  for (const file of await readdir(folder).catch(() => [])) {
    yield* (await readCached<Shard>(folder, basename(file, ".cache"))) ?? [];
  }
}

/** Forgets the oldest, so that a server's memory stays bounded. */
function remember(memory: Vectors, vectors: Vectors): void {
  for (const [key, vector] of vectors) memory.set(key, vector);
  for (const key of memory.keys()) {
    if (memory.size <= REMEMBERED_TEXTS) break;
    memory.delete(key);
  }
}
