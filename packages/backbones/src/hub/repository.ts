import { existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import type { JobOptions } from "@chalkmark/internal";
import { BackboneError, badOption } from "../errors.ts";
import {
  addFile,
  cachedCommit,
  cachedFile,
  currentCommit,
  isKnownAbsent,
  lookUp,
  missingBytes,
  modelFolder,
} from "./cache.ts";
import { COMMIT } from "./client.ts";
import { type HubOptions, type HubSettings, hubSettings } from "./settings.ts";

const HUB_NAME: RegExp = /^(\w[\w.-]*\/)?\w[\w.-]*$/;

/** The files of one model: a folder, or one commit on the hub. */
export interface Repository {
  source: string;
  /** The commit. A folder has none. */
  revision: string | undefined;
  /** Where the files lie, once they have been asked for. */
  folder: string;
  /**
   * The path of a file, or nothing if the model has no such file. A cached model is taken to be
   * whole when the hub cannot be asked, unless `mustAsk`.
   */
  find(name: string, job: JobOptions, mustAsk?: boolean): Promise<string | undefined>;
  /** The path of the first of the files that the model has, preferring one already here. */
  need(names: readonly string[], job: JobOptions): Promise<string>;
  /** How much of a file has yet to be downloaded. */
  bytesToFetch(name: string, job: JobOptions): Promise<number>;
}

export async function openRepository(source: string, options: HubOptions): Promise<Repository> {
  if (statSync(source, { throwIfNoEntry: false })?.isDirectory()) return inFolder(source);
  if (!HUB_NAME.test(source) || existsSync(source)) {
    throw notFound(source, `${source} is neither a folder nor a hub name such as owner/model.`);
  }
  const { hub, commit } = await pin(hubSettings(options), source, options);
  return onHub(hub, source, commit);
}

function onHub(hub: HubSettings, source: string, revision: string): Repository {
  const folder = join(modelFolder(hub, source), "snapshots", revision);
  const wasCached = existsSync(folder);
  let isCutOff = false;

  async function get(name: string, job: JobOptions, mayRely: boolean): Promise<string | undefined> {
    const address = { model: source, revision, name };
    const cached = await cachedFile(hub, address, job.signal);
    if (cached || hub.offline) return cached;
    const relies = mayRely && wasCached && !existsSync(join(folder, name));
    if (relies && isCutOff) return undefined;
    const asking = { signal: job.signal, retries: relies ? 0 : undefined };
    const remote = await lookUp(hub, address, asking).catch((error: unknown) => {
      if (!relies || !(error instanceof BackboneError)) throw error;
      isCutOff = true;
    });
    return remote ? addFile(hub, { ...remote, revision }, job) : undefined;
  }
  const isAbsent = (name: string): boolean =>
    !existsSync(join(folder, name)) && isKnownAbsent(hub, { model: source, revision, name });
  const advice = hub.offline ? ` in ${hub.cacheFolder}. Go online once to download it.` : ".";
  return {
    source,
    revision,
    folder,
    find: async (name: string, job: JobOptions, mustAsk?: boolean): Promise<string | undefined> =>
      isAbsent(name) ? undefined : get(name, job, !mustAsk),
    // A note of absence may be an earlier version's, from a proxy's 404, so it only puts a name last.
    need: (names: readonly string[], job: JobOptions): Promise<string> =>
      firstOf(
        { source, folder, advice },
        names.toSorted((a, b) => Number(isAbsent(a)) - Number(isAbsent(b))),
        (name) => get(name, job, false),
      ),
    async bytesToFetch(name: string, { signal }: JobOptions): Promise<number> {
      if (hub.offline || leavesFolder(name) || existsSync(join(folder, name))) return 0;
      const remote = await lookUp(hub, { model: source, revision, name }, { signal });
      return remote ? missingBytes(hub, remote) : 0;
    },
  };
}

function inFolder(source: string): Repository {
  const folder = resolve(source);
  const find = async (name: string): Promise<string | undefined> =>
    existsSync(join(folder, name)) ? join(folder, name) : undefined;
  const need = (names: readonly string[]): Promise<string> =>
    firstOf({ source, folder, advice: "." }, names, find);
  return {
    source,
    revision: undefined,
    folder,
    find,
    need,
    bytesToFetch: async (): Promise<number> => 0,
  };
}

async function firstOf(
  { source, folder, advice }: { source: string; folder: string; advice: string },
  names: readonly string[],
  find: (name: string) => Promise<string | undefined>,
): Promise<string> {
  const outside = names.find(leavesFolder);
  if (outside !== undefined)
    throw notFound(source, `"${outside}" is not the name of a file in ${source}.`);
  const here = names.filter((name) => existsSync(join(folder, name)));
  for (const name of [...here, ...names]) {
    const path = await find(name);
    if (path) return path;
  }
  throw notFound(source, `${source} has no ${names.join(" or ")}${advice}`);
}

/** Settles on one commit. If the hub cannot be reached, goes on offline with the cached one. */
async function pin(
  hub: HubSettings,
  model: string,
  { revision = "main", signal }: HubOptions,
): Promise<{ hub: HubSettings; commit: string }> {
  if (COMMIT.test(revision)) return { hub, commit: revision };
  if (leavesFolder(revision)) throw badOption("revision", `"${revision}" is not a branch or tag`);
  const address = { model, revision, name: "config.json" };
  const cached = await cachedCommit(hub, address);
  if (!cached && hub.offline) {
    const message = `${model} is not a folder and is not in ${hub.cacheFolder}. Unset HF_HUB_OFFLINE to download it.`;
    throw notFound(model, message);
  }
  // Half a model is worth waiting for the hub, and a whole one is not.
  const isWhole =
    cached !== undefined && hasWeights(join(modelFolder(hub, model), "snapshots", cached));
  const commit = hub.offline
    ? undefined
    : await currentCommit(hub, address, { signal, retries: isWhole ? 0 : undefined }).catch(
        (error: unknown) => {
          if (!cached || !(error instanceof BackboneError)) throw error;
        },
      );
  if (commit) return { hub, commit };
  if (cached) return { hub: { ...hub, offline: true }, commit: cached };
  throw notFound(
    model,
    `${model} is not a folder, and ${hub.endpoint} has no such model with a config.json at ` +
      `revision ${revision}. Check the name.`,
  );
}

function hasWeights(folder: string): boolean {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.some((name) => /(\.safetensors|\.bin|onnx)$/.test(name));
}

function leavesFolder(name: string): boolean {
  return name.includes("\0") || name.split(/[/\\]/).some((part) => /^\.{0,2}$/.test(part));
}

function notFound(source: string, message: string): BackboneError {
  return new BackboneError("model-not-found", source, message);
}
