import { createHash } from "node:crypto";
import { existsSync, readdirSync, statSync } from "node:fs";
import { mkdir, readFile, statfs } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { JobOptions } from "@chalkmark/internal";
import { hasChecksum } from "@chalkmark/internal/download";
import { fileError, writeFileAtomic } from "@chalkmark/internal/node";
import type { ModelConfig } from "./config.ts";
import { BackboneError } from "./errors.ts";
import { gigabytes, weightCount } from "./estimate.ts";
import { modelFolder } from "./hub/cache.ts";
import type { Repository } from "./hub/repository.ts";
import { type HubOptions, hubSettings } from "./hub/settings.ts";
import { openCheckpoint, shardBytes } from "./weights/checkpoint.ts";
import { convertTo8Bit } from "./weights/convert.ts";
import { indexSafetensors } from "./weights/safetensors.ts";
import type { Checkpoint } from "./weights/stored-tensor.ts";

/** It is part of a converted file's name, so a change to the layout or the rounding converts again. */
const FORMAT_VERSION = 1;

/** The weights of a decoder's first layers in 8 bits. The first call downloads and converts them. */
export async function convertedCheckpoint(
  repository: Repository,
  config: ModelConfig,
  layers: number,
  hub: HubOptions,
): Promise<Checkpoint> {
  const path = convertedPath(repository, layers, hub);
  if (!(await isIntact(path, hub))) {
    const isNeeded = neededBy(config, layers);
    const download = await shardBytes(repository, hub, isNeeded);
    await checkDisk(repository.source, path, download + weightCount(config, layers));
    const weights = await openCheckpoint(repository, hub, isNeeded);
    await writeFileAtomic(`${path}.sha256`, await convertTo8Bit(weights, path, hub));
  }
  return indexSafetensors(path);
}

/** Whether a weight, by its name in the model's body, is used on the way through `layers` layers. */
export function neededBy(config: ModelConfig, layers: number): (name: string) => boolean {
  return (name: string): boolean => {
    const [part, index] = name.split(".");
    if (part === "layers") return Number(index) < layers;
    return part === "embed_tokens" || (part === "norm" && layers === config.layers);
  };
}

/** Whether a conversion has finished. Its checksum is compared only when it is opened. */
export function isConverted(repository: Repository, layers: number, hub: HubOptions): boolean {
  const path = convertedPath(repository, layers, hub);
  return existsSync(path) && existsSync(`${path}.sha256`);
}

/** Beside the download, in the hub's cache. A folder's files are known by their sizes and times. */
function convertedPath(
  { source, revision, folder }: Repository,
  layers: number,
  hub: HubOptions,
): string {
  const stamp = (): string => {
    const files = readdirSync(folder).map((name) => {
      const { size, mtimeMs } = statSync(join(folder, name));
      return [name, size, mtimeMs];
    });
    return createHash("sha1")
      .update(JSON.stringify([folder, files]))
      .digest("hex");
  };
  const name = `${revision ?? stamp()}-${layers}-layers-int8-v${FORMAT_VERSION}.safetensors`;
  return join(
    modelFolder(hubSettings(hub), revision ? source : "local/folders"),
    "chalkmark",
    name,
  );
}

async function isIntact(path: string, { signal }: JobOptions): Promise<boolean> {
  const checksum = await readFile(`${path}.sha256`, "utf8").catch(() => "");
  return /^[0-9a-f]{64}$/.test(checksum) && existsSync(path) && hasChecksum(path, checksum, signal);
}

async function checkDisk(source: string, path: string, bytes: number): Promise<void> {
  const folder = dirname(path);
  const { bavail, bsize } = await mkdir(folder, { recursive: true })
    .then(() => statfs(folder))
    .catch((error: unknown) => {
      throw fileError("write", folder, error);
    });
  if (bytes <= bavail * bsize) return;
  throw new BackboneError(
    "too-little-disk",
    source,
    `Downloading and converting ${source} needs ${gigabytes(bytes)} in ${folder}, and ` +
      `${gigabytes(bavail * bsize)} is free. Make room, or set HF_HUB_CACHE to a folder on a larger disk.`,
  );
}
