import { createHash } from "node:crypto";
import type { JobOptions } from "@chalkmark/internal";
import { type Connection, DownloadError, download, head } from "@chalkmark/internal/download";
import { BackboneError } from "../errors.ts";
import type { HubSettings } from "./settings.ts";

const MAX_REDIRECTS = 5;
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

/** A 404 is `absent` if the hub itself says so. A proxy or a mirror may send one for any reason. */
export type Missing = "absent" | "not-found";

/** `retries` is 0 where the cache can answer instead. */
export type Asking = Pick<Connection, "signal" | "retries">;

/** Asks the hub about a file. */
export async function describeFile(
  hub: HubSettings,
  address: FileAddress,
  asking: Asking,
): Promise<RemoteFile | Missing> {
  const { status, headers } = await followHead(hub, address, asking);
  if (status === 404)
    return headers.get("x-error-code") === "EntryNotFound" ? "absent" : "not-found";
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
  { onProgress, signal }: JobOptions,
): Promise<void> {
  const { model, name, etag, size } = file;
  const onBytes = (done: number, total: number): void =>
    onProgress?.({ stage: `Downloading ${model}/${name}`, done, total });
  const wanted = { url: urlOf(hub, file), path, checksum: etag, size, onBytes };
  await download(wanted, { ...connection(hub), timeoutSeconds: hub.downloadTimeout, signal }).catch(
    (error: unknown) => {
      throw hubFault(hub, file, error);
    },
  );
}

/** Follows redirects within the hub only: the one to its storage carries the file's details. */
async function followHead(
  hub: HubSettings,
  address: FileAddress,
  asking: Asking,
): Promise<Response> {
  let url = urlOf(hub, address);
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await head(url, {
      ...connection(hub),
      timeoutSeconds: hub.etagTimeout,
      ...asking,
    }).catch((error: unknown) => {
      throw error instanceof DownloadError ? unreachable(hub, address, error.message) : error;
    });
    const location = response.headers.get("location");
    const next = location && URL.canParse(location, url) ? new URL(location, url) : undefined;
    if (next?.origin !== new URL(url).origin || response.headers.has("x-linked-size"))
      return response;
    url = next.href;
  }
  throw unreachable(hub, address, "it redirects without end");
}

function connection({ fetch, token }: HubSettings): Connection {
  return { fetch, headers: token ? { authorization: `Bearer ${token}` } : {} };
}

function hubFault(hub: HubSettings, file: FileAddress, error: unknown): unknown {
  if (!(error instanceof DownloadError)) return error;
  if (error.kind === "unreachable") {
    return error.status ? refusal(hub, file, error.status) : unreachable(hub, file, error.message);
  }
  const what =
    error.kind === "broken"
      ? `broke off (${error.message}). Run it again, and it goes on from there.`
      : `is damaged: ${error.message}. Try again; a proxy or a sign-in page may be in the way.`;
  const message = `The download of ${file.name} from ${file.model} ${what}`;
  return new BackboneError("damaged-download", file.model, message, { cause: error });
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
      "Check the network, HTTPS_PROXY and HF_ENDPOINT, or give the path of a folder that holds the model.",
  );
}
