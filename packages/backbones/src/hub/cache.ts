import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, statSync } from "node:fs";
import { copyFile, mkdir, readFile, readlink, rename, rm, symlink } from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import { isChalkmarkError, type JobOptions } from "@chalkmark/internal";
import { hasChecksum } from "@chalkmark/internal/download";
import { fileError, writeFileAtomic } from "@chalkmark/internal/node";
import { BackboneError } from "../errors.ts";
import {
  type Asking,
  COMMIT,
  describeFile,
  downloadFile,
  type FileAddress,
  type RemoteFile,
} from "./client.ts";
import type { HubSettings } from "./settings.ts";

/*
 * The cache that Python's `huggingface_hub` uses too:
 *
 *   models--owner--name/refs/<branch>               the commit that the branch was last seen at
 *                       blobs/<checksum>            contents, or a link to a store that Python shares among models
 *                       snapshots/<commit>/<file>   links to blobs, or without links the contents themselves
 *                       .no_exist/<commit>/<file>   files that the commit is known to lack
 */

export function modelFolder(hub: HubSettings, model: string): string {
  return join(hub.cacheFolder, `models--${model.replace("/", "--")}`);
}

/** The commit that a branch or tag was at when it was last looked up. */
export async function cachedCommit(
  hub: HubSettings,
  { model, revision }: FileAddress,
): Promise<string | undefined> {
  const ref = join(modelFolder(hub, model), "refs", revision);
  const commit = (await readFile(ref, "utf8").catch(() => "")).trim();
  return COMMIT.test(commit) ? commit : undefined;
}

/** The commit that a branch or tag is at now, which is remembered for use offline. */
export async function currentCommit(
  hub: HubSettings,
  address: FileAddress,
  asking: Asking,
): Promise<string | undefined> {
  const remote = await describeFile(hub, address, asking);
  const commit = typeof remote === "string" ? undefined : remote.commit;
  if (commit && commit !== (await cachedCommit(hub, address))) {
    await writeFileAtomic(join(modelFolder(hub, address.model), "refs", address.revision), commit);
  }
  return commit;
}

/** The path of a file of a commit, if it is cached and intact. */
export async function cachedFile(
  hub: HubSettings,
  address: FileAddress,
  signal?: AbortSignal,
): Promise<string | undefined> {
  const path = placeOf(hub, "snapshots", address);
  if (!existsSync(path)) return undefined;
  // The first link names the checksum. A second one, into the shared store, names a Xet hash.
  const checksum = basename(await readlink(path).catch(() => ""));
  if (await hasChecksum(path, checksum, signal)) return path;
  if (!hub.offline) return undefined;
  const message = `${path} is damaged: its checksum does not match. Go online to download it again.`;
  throw new BackboneError("damaged-download", path, message);
}

export function isKnownAbsent(hub: HubSettings, address: FileAddress): boolean {
  return existsSync(placeOf(hub, ".no_exist", address));
}

/** What the hub says of a file, if it has one. Its own word that it has none is remembered. */
export async function lookUp(
  hub: HubSettings,
  address: FileAddress,
  asking: Asking,
): Promise<RemoteFile | undefined> {
  const remote = await describeFile(hub, address, asking);
  if (typeof remote !== "string") return remote;
  // A cache that is read-only still works.
  if (remote === "absent")
    await writeFileAtomic(placeOf(hub, ".no_exist", address), "").catch(() => undefined);
  return undefined;
}

/** A file's size, less what a broken download or another snapshot has brought already. */
export function missingBytes(hub: HubSettings, { model, etag, size = 0 }: RemoteFile): number {
  const blobs = join(modelFolder(hub, model), "blobs");
  const begun = existsSync(blobs) ? readdirSync(blobs).filter((name) => name.includes(etag)) : [];
  return size - Math.max(0, ...begun.map((name) => statSync(join(blobs, name)).size));
}

/** Puts a file into its snapshot, downloading it unless another snapshot has the same. */
export async function addFile(
  hub: HubSettings,
  remote: RemoteFile,
  job: JobOptions,
): Promise<string> {
  const path = placeOf(hub, "snapshots", remote);
  const blob = join(modelFolder(hub, remote.model), "blobs", remote.etag);
  const isNew = !existsSync(blob) || !(await hasChecksum(blob, remote.etag, job.signal));
  try {
    if (isNew) await downloadFile(hub, remote, blob, job);
    await place(blob, path, { links: hub.links, isNew });
  } catch (error) {
    // Without links, a run that finishes first moves the file away from under this one.
    const isTaken = isChalkmarkError(error) && error.code === "cannot-write";
    if (!isTaken || !(await cachedFile(hub, remote, job.signal))) throw error;
  }
  return path;
}

/** Links to a blob. Without links, a new blob is moved, and one that others may link to is copied. */
async function place(
  blob: string,
  path: string,
  { links, isNew }: { links: boolean; isNew: boolean },
): Promise<void> {
  const partial = `${path}.${randomUUID()}.tmp`;
  try {
    await mkdir(dirname(path), { recursive: true });
    // Windows allows links to administrators and developers only.
    const isLinked =
      links &&
      (await symlink(relative(dirname(path), blob), partial).then(
        () => true,
        () => false,
      ));
    if (!isLinked && !isNew) await copyFile(blob, partial);
    await rename(isLinked || !isNew ? partial : blob, path);
  } catch (error) {
    await rm(partial, { force: true });
    throw fileError("write", path, error);
  }
}

function placeOf(hub: HubSettings, part: string, { model, revision, name }: FileAddress): string {
  return join(modelFolder(hub, model), part, revision, name);
}
