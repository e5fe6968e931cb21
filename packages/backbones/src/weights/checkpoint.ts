import { readFile } from "node:fs/promises";
import { type JobOptions, sum } from "@chalkmark/internal";
import { z } from "zod";
import { damagedWeights } from "../errors.ts";
import type { Repository } from "../hub/repository.ts";
import { indexPytorch } from "./pytorch.ts";
import { indexSafetensors } from "./safetensors.ts";
import { type Checkpoint, withFile } from "./stored-tensor.ts";

const WEIGHT_FILES: readonly string[] = [
  "model.safetensors",
  "model.safetensors.index.json",
  "pytorch_model.bin",
  "pytorch_model.bin.index.json",
];

/** A model with a head keeps its body under one of these names. */
const BODY_PREFIX: RegExp = /^(bert|roberta|mpnet|deberta|longformer|model)\./;

/** Chooses weights by their names in the body. */
type WeightFilter = (name: string) => boolean;

/** Fetches a model's weights, whole or in shards, and lists them by their names in the body. */
export async function openCheckpoint(
  repository: Repository,
  job: JobOptions,
  isNeeded: WeightFilter = (): boolean => true,
): Promise<Checkpoint> {
  const checkpoint: Checkpoint = new Map();
  const first = await repository.need(WEIGHT_FILES, job);
  const paths = first.endsWith(".json") ? [] : [first];
  for (const shard of await shardsOf(first, isNeeded))
    paths.push(await repository.need([shard], job));
  for (const path of paths) {
    refusePointer(path);
    const tensors = path.endsWith(".safetensors")
      ? indexSafetensors(path)
      : await indexPytorch(path);
    for (const [name, tensor] of tensors)
      if (isNeeded(plainName(name))) checkpoint.set(plainName(name), tensor);
  }
  return checkpoint;
}

/** The bytes of the shards that `openCheckpoint` would have to download. */
export async function shardBytes(
  repository: Repository,
  job: JobOptions,
  isNeeded: WeightFilter,
): Promise<number> {
  const shards = await shardsOf(await repository.need(WEIGHT_FILES, job), isNeeded);
  return sum(await Promise.all(shards.map((name) => repository.bytesToFetch(name, job))));
}

async function shardsOf(indexPath: string, isNeeded: WeightFilter): Promise<string[]> {
  if (!indexPath.endsWith(".json")) return [];
  const schema = z.object({ weight_map: z.record(z.string(), z.string()) });
  const index = await readFile(indexPath, "utf8")
    .then((text) => schema.parse(JSON.parse(text)))
    .catch(() => {
      throw damagedWeights(indexPath, "it is not JSON with a weight_map");
    });
  const needed = Object.entries(index.weight_map).filter(([name]) => isNeeded(plainName(name)));
  return [...new Set(needed.map(([, file]) => file))];
}

/** What a clone of a model holds in place of its weights, where Git LFS is not installed. */
function refusePointer(path: string): void {
  const start = withFile(path, (file) => file.read(0, Math.min(file.size, 64)).toString());
  if (/^version \S+git-lfs/.test(start)) {
    throw damagedWeights(path, 'it is only a Git LFS pointer, which "git lfs pull" replaces');
  }
}

function plainName(name: string): string {
  return name
    .replace(BODY_PREFIX, "")
    .replace(/LayerNorm\.gamma$/, "LayerNorm.weight")
    .replace(/LayerNorm\.beta$/, "LayerNorm.bias");
}
