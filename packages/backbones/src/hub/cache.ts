import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { copyFile, mkdir, readFile, rename, rm, symlink } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import type { JobOptions } from "@chalkmark/internal";
import { fileError, writeFileAtomic } from "@chalkmark/internal/node";
import { BackboneError } from "../errors.ts";
import { isIntact } from "./checksum.ts";
import { COMMIT, describeFile, downloadFile, type FileAddress } from "./client.ts";
import type { HubSettings } from "./settings.ts";

/*
 * The cache that Python's `huggingface_hub` uses too:
 *
 *   models--owner--name/refs/<branch>               the commit that the branch was last seen at
 *                       blobs/<checksum>            contents
 *                       snapshots/<commit>/<file>   links to blobs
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
  signal?: AbortSignal,
): Promise<string | undefined> {
  const commit = (await describeFile(hub, address, signal))?.commit;
  if (commit && commit !== (await cachedCommit(hub, address))) {
    await writeFileAtomic(join(modelFolder(hub, address.model), "refs", address.revision), commit);
  }
  return commit;
}

/** The path of a file of a commit, downloaded unless it is cached and intact. */
export async function cachedFile(
  hub: HubSettings,
  address: FileAddress,
  job: JobOptions,
): Promise<string | undefined> {
  const root = modelFolder(hub, address.model);
  const path = join(root, "snapshots", address.revision, address.name);
  const absent = join(root, ".no_exist", address.revision, address.name);
  const present = existsSync(path);
  if (present && (await isIntact(path, job.signal))) return path;
  if (present && hub.offline) {
    throw new BackboneError(
      "damaged-download",
      path,
      `${path} is damaged: its checksum does not match. Go online to download it again.`,
    );
  }
  if (hub.offline || existsSync(absent)) return undefined;

  const remote = await describeFile(hub, address, job.signal);
  if (!remote) {
    // Only in a snapshot that exists: otherwise it may be the name or the token that is wrong.
    const known = existsSync(join(root, "snapshots", address.revision));
    if (known) await writeFileAtomic(absent, "").catch(() => undefined);
    return undefined;
  }
  const blob = join(root, "blobs", remote.etag);
  if (!existsSync(blob) || !(await isIntact(blob, job.signal))) {
    await downloadFile(hub, remote, blob, job);
  }
  await link(blob, path);
  return path;
}

async function link(blob: string, path: string): Promise<void> {
  const partial = `${path}.${randomUUID()}.tmp`;
  try {
    await mkdir(dirname(path), { recursive: true });
    // Windows allows links to administrators and developers only.
    await symlink(relative(dirname(path), blob), partial).catch(() => copyFile(blob, partial));
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true });
    throw fileError("write", path, error);
  }
}
