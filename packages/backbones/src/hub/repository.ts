import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import type { JobOptions } from "@chalkmark/internal";
import { BackboneError, badOption } from "../errors.ts";
import { cachedCommit, cachedFile, currentCommit, modelFolder } from "./cache.ts";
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
  /** The path of a file, or nothing if the model has no such file. */
  find(name: string, job: JobOptions): Promise<string | undefined>;
  /** The path of the first of the files that the model has, preferring one already here. */
  need(names: readonly string[], job: JobOptions): Promise<string>;
}

export async function openRepository(source: string, options: HubOptions): Promise<Repository> {
  if (statSync(source, { throwIfNoEntry: false })?.isDirectory()) return inFolder(source);
  if (!HUB_NAME.test(source) || existsSync(source)) {
    throw notFound(source, `${source} is neither a folder nor a hub name such as owner/model.`);
  }
  const { hub, commit } = await pin(hubSettings(options), source, options);
  const folder = join(modelFolder(hub, source), "snapshots", commit);
  const find = (name: string, job: JobOptions): Promise<string | undefined> =>
    cachedFile(hub, { model: source, revision: commit, name }, job);
  const advice = hub.offline ? ` in ${hub.cacheFolder}. Go online once to download it.` : ".";
  return repository({ source, revision: commit, folder, find }, advice);
}

function inFolder(source: string): Repository {
  const folder = resolve(source);
  const find = async (name: string): Promise<string | undefined> =>
    existsSync(join(folder, name)) ? join(folder, name) : undefined;
  return repository({ source, revision: undefined, folder, find }, ".");
}

function repository(files: Omit<Repository, "need">, advice: string): Repository {
  async function need(names: readonly string[], job: JobOptions): Promise<string> {
    const outside = names.find(leavesFolder);
    if (outside !== undefined) {
      throw notFound(files.source, `"${outside}" is not the name of a file in ${files.source}.`);
    }
    const here = names.filter((name) => existsSync(join(files.folder, name)));
    for (const name of [...here, ...names]) {
      const path = await files.find(name, job);
      if (path) return path;
    }
    throw notFound(files.source, `${files.source} has no ${names.join(" or ")}${advice}`);
  }
  return { ...files, need };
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
  if (hub.offline) {
    if (cached) return { hub, commit: cached };
    throw notFound(
      model,
      `${model} is not a folder and is not in ${hub.cacheFolder}. ` +
        "Unset HF_HUB_OFFLINE to download it.",
    );
  }
  try {
    const commit = await currentCommit(hub, address, signal);
    if (commit) return { hub, commit };
  } catch (error) {
    if (!cached || !(error instanceof BackboneError)) throw error;
    return { hub: { ...hub, offline: true }, commit: cached };
  }
  throw notFound(
    model,
    `${model} is not a folder, and ${hub.endpoint} has no such model with a config.json at ` +
      `revision ${revision}. Check the name.`,
  );
}

function leavesFolder(name: string): boolean {
  return name.includes("\0") || name.split(/[/\\]/).some((part) => /^\.{0,2}$/.test(part));
}

function notFound(source: string, message: string): BackboneError {
  return new BackboneError("model-not-found", source, message);
}
