import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { JobOptions } from "@chalkmark/internal";
import { badOption } from "../errors.ts";

/** Where models come from and where they are kept. Each option overrides its variable. */
export interface HubOptions extends JobOptions {
  /** A branch, tag or commit. Default: `main`. A cached commit needs no network. */
  revision?: string;
  /** Default: `HF_HUB_CACHE`, else `hub` in `HF_HOME`, else `~/.cache/huggingface/hub`. */
  cacheFolder?: string;
  /** Default: `HF_ENDPOINT`, else the Hugging Face hub. */
  endpoint?: string;
  /** Default: `HF_TOKEN`, else the file at `HF_TOKEN_PATH`, else the one that `hf auth login` wrote. */
  token?: string;
  /** Use the cache alone. Default: `HF_HUB_OFFLINE`. */
  offline?: boolean;
  /** Whether the cache may hold symbolic links. Default: yes, unless `HF_HUB_DISABLE_SYMLINKS`. */
  links?: boolean;
  /** Takes the place of the built-in client, with its proxies, time limits and retries. */
  fetch?: typeof fetch;
}

export interface HubSettings {
  cacheFolder: string;
  endpoint: string;
  token: string | undefined;
  offline: boolean;
  links: boolean;
  /** Seconds of silence after which a question about a file, or a download, has stalled. */
  etagTimeout: number;
  downloadTimeout: number | undefined;
  fetch: typeof fetch | undefined;
}

export function hubSettings(
  options: HubOptions,
  env: NodeJS.ProcessEnv = process.env,
): HubSettings {
  const home = env.HF_HOME || join(env.XDG_CACHE_HOME || "~/.cache", "huggingface");
  const cacheFolder = options.cacheFolder ?? (env.HF_HUB_CACHE || join(home, "hub"));
  const endpoint = options.endpoint ?? (env.HF_ENDPOINT || "https://huggingface.co");
  const token =
    (options.token ?? (env.HF_TOKEN?.trim() || savedToken(home, env))).trim() || undefined;
  // `fetch` would refuse it too, but with the token in its message.
  if (token && !/^[ -~]+$/.test(token))
    throw badOption("token", "(or HF_TOKEN) must be one line of ASCII");
  return {
    cacheFolder: expandHome(cacheFolder),
    endpoint: endpoint.replace(/\/+$/, ""),
    token,
    offline: options.offline ?? isOn(env.HF_HUB_OFFLINE),
    links: options.links ?? !isOn(env.HF_HUB_DISABLE_SYMLINKS),
    etagTimeout: seconds(env.HF_HUB_ETAG_TIMEOUT) ?? 10,
    downloadTimeout: seconds(env.HF_HUB_DOWNLOAD_TIMEOUT),
    fetch: options.fetch,
  };
}

function savedToken(home: string, env: NodeJS.ProcessEnv): string {
  const path = expandHome(env.HF_TOKEN_PATH || join(home, "token"));
  if (isOn(env.HF_HUB_DISABLE_IMPLICIT_TOKEN)) return "";
  try {
    return readFileSync(path, "utf8");
  } catch {
    // In a cache that several people share, the token may be another's, and unreadable.
    return "";
  }
}

function expandHome(path: string): string {
  return path.replace(/^~(?=$|[/\\])/, () => homedir());
}

function isOn(value: string = ""): boolean {
  return /^(1|on|yes|true)$/i.test(value);
}

function seconds(value: string | undefined): number | undefined {
  return Number(value) > 0 ? Number(value) : undefined;
}

export const HUB_OPTIONS =
  "revision cacheFolder endpoint token offline links fetch onProgress signal";
