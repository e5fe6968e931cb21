import { vi } from "vitest";
import { WITHOUT_JUDGE } from "../../../scripts/server.ts";
import { run } from "../src/program.ts";
import { capture } from "./chalkmark.ts";

/** Runs `chalkmark serve` on a free loopback port. `stop` is Ctrl-C, and gives the exit status. */
export async function startServer(...args: string[]) {
  const [stdout, stderr, interrupt] = [capture(), capture(), new AbortController()];
  vi.stubEnv("HF_HUB_CACHE", WITHOUT_JUDGE.HF_HUB_CACHE);
  let ended = false;
  const store = args.includes("--workspace") ? [] : ["--no-store"];
  const command = ["serve", "--port", "0", "--json", ...store, ...args];
  const status = run(command, { stdout, stderr, signal: interrupt.signal }).finally(() => {
    ended = true;
  });
  while (!stdout.text()) {
    if (ended) throw new Error(`The server did not start: ${stderr.text()}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  const { url, quizToken } = JSON.parse(stdout.text());
  return {
    url,
    quizToken,
    log: stderr.text,
    post: (path: string, body: unknown, init: RequestInit = {}) =>
      fetch(url + path, {
        method: "POST",
        ...(body instanceof FormData
          ? { body }
          : {
              body: typeof body === "string" ? body : JSON.stringify(body),
              headers: { "content-type": "application/json" },
            }),
        ...init,
      }),
    stop() {
      interrupt.abort();
      return status;
    },
  };
}
