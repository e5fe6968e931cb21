import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, option } from "@chalkmark/internal";
import { AssessError } from "../../engine/errors.ts";

/** The parts of an OpenAI chat completion that are read. A server may leave any of them out. */
export interface Completion {
  choices?: {
    finish_reason?: string;
    message?: { content?: unknown; reasoning_content?: unknown; reasoning?: unknown };
    logprobs?: { content?: { top_logprobs?: { token: string; logprob: number }[] }[] } | null;
  }[];
  usage?: { prompt_tokens?: number };
}

/** A completion, or the server's reason for refusing this one request. */
export type Reply = { completion: Completion } | { refusal: string };

/** Statuses that fault the request's content, such as its length or a field, and not the server. */
const REFUSALS: readonly number[] = [400, 413, 422];
const BUSY: readonly number[] = [429, 502, 503];
const RETRY_MILLISECONDS: readonly number[] = [500, 2000, 8000];

/** The address of a server's chat completions, from its base address such as `http://host/v1`. */
export function completionsUrl(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    const message = `${option("judge")} must be "local", or a server's address such as http://127.0.0.1:11434/v1.`;
    throw new AssessError("bad-option", message);
  }
  if (url.username || url.password || url.search) {
    const message = `The address in ${option("judge")} must hold no password or query. Put a key in CHALKMARK_JUDGE_KEY.`;
    throw new AssessError("bad-option", message);
  }
  const base = url.pathname.replace(/(\/chat\/completions)?\/*$/, "") || "/v1";
  url.pathname = `${base}/chat/completions`;
  return url;
}

export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

/** Sends one request. It follows no redirect and uses no proxy, so the text and key go only to `url`. */
export async function complete(url: URL, body: object, signal?: AbortSignal): Promise<Reply> {
  const key = process.env.CHALKMARK_JUDGE_KEY?.trim();
  const fail = (problem: string): never => {
    signal?.throwIfAborted();
    const told = key ? problem.replaceAll(key, "…") : problem;
    throw new AssessError("judge-failed", `The judge at ${url.origin} ${told}`);
  };
  const headers = {
    "content-type": "application/json",
    ...(key && { authorization: `Bearer ${key}` }),
  };
  const request = { method: "POST", headers, body: JSON.stringify(body), signal };
  for (let attempt = 0; ; attempt++) {
    const [status, text] = await fetch(url, { ...request, redirect: "manual" })
      .then(async (response) => [response.status, await response.text()] as const)
      .catch((error: Error) =>
        fail(
          `cannot be reached: ${messageOf(error.cause ?? error)}. Check that its server is running.`,
        ),
      );
    if (BUSY.includes(status) && attempt < RETRY_MILLISECONDS.length) {
      await sleep(RETRY_MILLISECONDS[attempt], undefined, { signal });
      continue;
    }
    const said = `answered with status ${status}: ${(key ? text.replaceAll(key, "…") : text).slice(0, 300)}`;
    if (REFUSALS.includes(status)) return { refusal: said };
    if (status === 401 || status === 403) fail(`${said}\nPut its key in CHALKMARK_JUDGE_KEY.`);
    if (status !== 200) fail(said);
    try {
      return { completion: JSON.parse(text || "{}") ?? {} };
    } catch {
      fail("did not answer with JSON. Its address usually ends in /v1.");
    }
  }
}
