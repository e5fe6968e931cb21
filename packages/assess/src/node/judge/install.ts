import type { FetchedModel, HubOptions } from "@chalkmark/backbones";
import type { JobOptions } from "@chalkmark/internal";
import { checkOptions } from "../../engine/errors.ts";
import type { JudgeOptions } from "../../engine/judge.ts";
import { readHead } from "./head.ts";

/** What the local judge takes from the network and the disk, and whether it is here already. */
export interface LocalJudgeStatus {
  model: string;
  downloadBytes: number;
  /** The download and its converted copy. */
  diskBytes: number;
  ready: boolean;
}

/**
 * Describes the local judge, without using the network.
 *
 * @example
 * const { ready, downloadBytes } = await localJudgeStatus();
 */
export async function localJudgeStatus(
  options: Pick<JudgeOptions, "model"> = {},
): Promise<LocalJudgeStatus> {
  checkOptions("localJudgeStatus", options, "model");
  const { model, revision, depth, downloadBytes, diskBytes } = await readHead(options.model);
  const { hasDecoder } = await import("@chalkmark/backbones");
  const ready = await hasDecoder(model, { revision, layers: [depth] });
  return { model, downloadBytes, diskBytes, ready };
}

/**
 * Downloads and converts the local judge's model ahead of its first use, and gives its folder.
 *
 * @example
 * await fetchLocalJudge({ onProgress: ({ stage, done, total }) => console.log(stage, done / total) });
 */
export async function fetchLocalJudge(
  options: Pick<JudgeOptions, "model"> &
    Pick<HubOptions, "cacheFolder" | "links"> &
    JobOptions = {},
): Promise<FetchedModel> {
  checkOptions("fetchLocalJudge", options, "model cacheFolder links onProgress signal");
  const { model: path, ...hub } = options;
  const { model, revision, depth } = await readHead(path);
  const { fetchDecoder } = await import("@chalkmark/backbones");
  return fetchDecoder(model, { ...hub, revision, layers: [depth] });
}
