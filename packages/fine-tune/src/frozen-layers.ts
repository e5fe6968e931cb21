import { type Encoder, openEncoder } from "@chalkmark/backbones";
import { indicesByKey, type JobOptions, pick } from "@chalkmark/internal";
import type { Encoded } from "@chalkmark/tokenize-augment";
import type { Row } from "./batches.ts";
import { badOption, checkOptions } from "./errors.ts";
import { type Design, workloadOf } from "./network.ts";
import type { Reader, RunOptions } from "./reader.ts";

/** The output of frozen layers, by text. Training fills it; pass the same one to each fold. */
export interface LayerCache {
  readonly maxBytes: number;
  readonly entries: Map<string, Float32Array>;
}

/** The frozen layers of one run. */
export interface FrozenLayers {
  /** The rows with their hidden states: from the cache, or computed if they did not fit there. */
  through(rows: readonly Encoded[]): Promise<Row[]>;
  release(): Promise<void>;
}

export const DEFAULT_CACHE_BYTES = 1e9;

/**
 * Makes a cache for `frozenLayers`, to share between runs on the same texts. A token takes four
 * bytes times the model's width. Texts that do not fit in `maxBytes` are computed at each use.
 *
 * @example
 * const cache = createLayerCache({ maxBytes: 2e9 });
 * for (const fold of folds) await fineTune({ model, ...fold, frozenLayers: 3, cache });
 */
export function createLayerCache(options: { maxBytes?: number } = {}): LayerCache {
  checkOptions("createLayerCache", options, "maxBytes");
  const { maxBytes = DEFAULT_CACHE_BYTES } = options;
  if (!(maxBytes >= 0)) throw badOption("maxBytes", `must be at least 0, not ${maxBytes}`);
  return { maxBytes, entries: new Map() };
}

/** Computes as many of `rows` as fit in the cache, and are not there yet. */
export async function openFrozenLayers(
  reader: Reader,
  design: Design,
  rows: readonly Encoded[],
  options: RunOptions & { cache?: LayerCache },
): Promise<FrozenLayers> {
  const { frozenLayers: layer, fourBit, globalToken } = design.settings;
  if (layer === 0) {
    return {
      through: async (batch: readonly Encoded[]): Promise<Row[]> => [...batch],
      release: async (): Promise<void> => undefined,
    };
  }
  const { cache = createLayerCache(), device, threads } = options;
  const { source, revision, config } = reader.backbone;
  const keyOf = ({ ids, typeIds }: Encoded): string =>
    [source, revision, layer, fourBit, globalToken, ids, typeIds.join("")].join(" ");
  let encoder: Encoder | undefined;
  const release = async (): Promise<void> => {
    await encoder?.release();
    encoder = undefined;
  };

  /** Only rows of one length run together: with no padding, none depends on its neighbours. */
  async function compute(
    batch: readonly Encoded[],
    job: JobOptions,
  ): Promise<Map<string, Float32Array>> {
    const found = new Map<string, Float32Array>();
    for (const alike of indicesByKey(batch.map(({ ids }) => ids.length)).values()) {
      const { frozenLayers, lora, fourBit, globalToken, addedTokens } = workloadOf(reader, design);
      const options = { frozenLayers, lora, fourBit, globalToken, addedTokens, layer };
      encoder ??= await openEncoder(reader.backbone, { ...options, device, threads });
      const states = await encoder.encode(pick(batch, alike), { signal: job.signal });
      for (const [place, row] of alike.entries())
        found.set(keyOf(batch[row]), states[place].values);
      job.onProgress?.({
        stage: "Computing the frozen layers",
        done: found.size,
        total: batch.length,
      });
    }
    return found;
  }

  const wanted = makeRoom(cache, new Map(rows.map((row) => [keyOf(row), row])), config.width);
  for (const [key, values] of await compute(wanted, options).finally(release)) {
    cache.entries.set(key, values);
  }

  async function through(batch: readonly Encoded[]): Promise<Row[]> {
    const keys = batch.map(keyOf);
    const cached = keys.map((key) => cache.entries.get(key));
    const computed = await compute(
      batch.filter((_, row) => !cached[row]),
      {},
    );
    return batch.map((row, at) => ({ ...row, hidden: cached[at] ?? computed.get(keys[at]) }));
  }
  return { through, release };
}

/** Evicts other runs' entries, oldest first and only as needed, and gives the rows that then fit. */
function makeRoom(
  { entries, maxBytes }: LayerCache,
  rows: ReadonlyMap<string, Encoded>,
  width: number,
): Encoded[] {
  const bytesOf = ({ ids }: Encoded): number => ids.length * width * Float32Array.BYTES_PER_ELEMENT;
  const missing = [...rows].filter(([key]) => !entries.has(key)).map(([, row]) => row);
  const needed = missing.reduce((total, row) => total + bytesOf(row), 0);
  let free = [...entries.values()].reduce((left, values) => left - values.byteLength, maxBytes);
  for (const [key, values] of entries) {
    if (free >= needed) break;
    if (!rows.has(key) && entries.delete(key)) free += values.byteLength;
  }
  return missing.filter((row) => {
    const fits = bytesOf(row) <= free;
    if (fits) free -= bytesOf(row);
    return fits;
  });
}
