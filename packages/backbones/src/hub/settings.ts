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
  /** Default: `HF_TOKEN`. */
  token?: string;
  /** Use the cache alone. Default: `HF_HUB_OFFLINE`. */
  offline?: boolean;
  fetch?: typeof fetch;
}

export interface HubSettings {
  cacheFolder: string;
  endpoint: string;
  token: string | undefined;
  offline: boolean;
  fetch: typeof fetch;
}

export function hubSettings(
  options: HubOptions,
  env: NodeJS.ProcessEnv = process.env,
): HubSettings {
  const home = env.HF_HOME || join(env.XDG_CACHE_HOME || "~/.cache", "huggingface");
  const cacheFolder = options.cacheFolder ?? (env.HF_HUB_CACHE || join(home, "hub"));
  const endpoint = options.endpoint ?? (env.HF_ENDPOINT || "https://huggingface.co");
  const token = (options.token ?? env.HF_TOKEN)?.trim() || undefined;
  // `fetch` would refuse it too, but with the token in its message.
  if (token && !/^[ -~]+$/.test(token))
    throw badOption("token", "(or HF_TOKEN) must be one line of ASCII");
  return {
    cacheFolder: cacheFolder.replace(/^~(?=$|[/\\])/, () => homedir()),
    endpoint: endpoint.replace(/\/+$/, ""),
    token,
    offline: options.offline ?? /^(1|on|yes|true)$/i.test(env.HF_HUB_OFFLINE ?? ""),
    fetch: options.fetch ?? fetch,
  };
}
