import { createHash } from "node:crypto";
import { type JobOptions, messageOf } from "@chalkmark/internal";
import { writeFileAtomic } from "@chalkmark/internal/node";
import { BackboneError } from "../errors.ts";
import { hashFor } from "./checksum.ts";
import type { HubSettings } from "./settings.ts";

const MAX_REDIRECTS = 5;
const HEAD_TIMEOUT_MS = 60_000;
export const COMMIT: RegExp = /^[0-9a-f]{40}$/;

/** One file of one revision of a model. */
export interface FileAddress {
  model: string;
  revision: string;
  name: string;
}

/** What the hub says about a file before it is downloaded. */
export interface RemoteFile extends FileAddress {
  commit: string;
  etag: string;
  size: number | undefined;
}

/** Asks the hub about a file. Gives nothing if there is no such file. */
export async function describeFile(
  hub: HubSettings,
  address: FileAddress,
  signal?: AbortSignal,
): Promise<RemoteFile | undefined> {
  const { status, headers } = await head(hub, address, signal);
  if (status === 404) return undefined;
  if (status >= 400) throw refusal(hub, address, status);
  const commit = headers.get("x-repo-commit") ?? "";
  const tag = (headers.get("x-linked-etag") ?? headers.get("etag"))?.replace(/^W\/|"/g, "");
  if (!COMMIT.test(commit) || !tag) {
    throw unreachable(hub, address, "its answer is not that of a model hub");
  }
  const size = headers.get("x-linked-size") ?? (status < 300 && headers.get("content-length"));
  // The tag becomes a file name, so one that a server made up must not hold a path.
  const etag = /^[\w-]+$/.test(tag) ? tag : createHash("md5").update(tag).digest("hex");
  return { ...address, revision: commit, commit, etag, size: size ? Number(size) : undefined };
}

/** Downloads to `path`, which appears only once the size and checksum are right. */
export async function downloadFile(
  hub: HubSettings,
  file: RemoteFile,
  path: string,
  job: JobOptions,
): Promise<void> {
  const response = await request(hub, file, urlOf(hub, file), {}, job.signal);
  if (!response.ok || !response.body) throw refusal(hub, file, response.status);
  await writeFileAtomic(path, verified(response.body, file, job));
}

async function* verified(
  body: AsyncIterable<Uint8Array>,
  { model, name, etag, size }: RemoteFile,
  { onProgress, signal }: JobOptions,
): AsyncGenerator<Uint8Array> {
  const damaged = (reason: string): BackboneError =>
    new BackboneError(
      "damaged-download",
      model,
      `The download of ${name} from ${model} is damaged: ${reason}. Nothing was kept; try again.`,
    );
  const hash = hashFor(etag, size);
  let done = 0;
  try {
    for await (const chunk of body) {
      signal?.throwIfAborted();
      hash?.update(chunk);
      done += chunk.length;
      onProgress?.({ stage: `Downloading ${model}/${name}`, done, total: size ?? done });
      yield chunk;
    }
  } catch (error) {
    signal?.throwIfAborted();
    throw damaged(`it broke off after ${done} bytes (${messageOf(error)})`);
  }
  signal?.throwIfAborted();
  if (size !== undefined && done !== size) throw damaged(`it has ${done} bytes, not ${size}`);
  if (hash && hash.digest("hex") !== etag) throw damaged("its checksum does not match");
}

/** Follows redirects within the hub only: the one to its storage carries the file's details. */
async function head(
  hub: HubSettings,
  address: FileAddress,
  signal?: AbortSignal,
): Promise<Response> {
  let url = urlOf(hub, address);
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const timeout = AbortSignal.timeout(HEAD_TIMEOUT_MS);
    const limit = signal ? AbortSignal.any([signal, timeout]) : timeout;
    const init: RequestInit = { method: "HEAD", redirect: "manual", signal: limit };
    const response = await request(hub, address, url, init, signal);
    const location = response.headers.get("location");
    if (!location || new URL(location, url).origin !== new URL(url).origin) return response;
    if (response.headers.has("x-linked-size")) return response;
    url = new URL(location, url).href;
  }
  throw unreachable(hub, address, "it redirects without end");
}

async function request(
  hub: HubSettings,
  address: FileAddress,
  url: string,
  init: RequestInit,
  signal?: AbortSignal,
): Promise<Response> {
  const headers: Record<string, string> = { "accept-encoding": "identity" };
  if (hub.token) headers.authorization = `Bearer ${hub.token}`;
  try {
    return await hub.fetch(url, { signal, headers, ...init });
  } catch (error) {
    signal?.throwIfAborted();
    throw unreachable(hub, address, messageOf((error as Error).cause ?? error));
  }
}

function urlOf(hub: HubSettings, { model, revision, name }: FileAddress): string {
  const path = name.split("/").map(encodeURIComponent).join("/");
  return `${hub.endpoint}/${model}/resolve/${encodeURIComponent(revision)}/${path}`;
}

function refusal(hub: HubSettings, address: FileAddress, status: number): BackboneError {
  if (status !== 401 && status !== 403) return unreachable(hub, address, `HTTP ${status}`);
  return new BackboneError(
    "hub-refused",
    address.model,
    `${hub.endpoint} refused ${address.name} of ${address.model} (HTTP ${status}). ` +
      "Check the name; for a private or gated model, set HF_TOKEN to a token that may read it.",
  );
}

function unreachable(hub: HubSettings, { model, name }: FileAddress, why: string): BackboneError {
  return new BackboneError(
    "hub-unreachable",
    model,
    `Cannot get ${name} of ${model} from ${hub.endpoint}: ${why}. ` +
      "Check the network and HF_ENDPOINT, or give the path of a folder that holds the model.",
  );
}
