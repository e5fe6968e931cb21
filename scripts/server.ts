import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ROOT } from "./workspace.ts";

/** What the server prints once it listens. */
interface Address {
  url: string;
  page: string;
  quizToken: string;
}

/** Calls a server. A refusal is thrown, with its `status` and `code`. */
interface Client {
  request(path: string, body?: object, method?: string): Promise<Response>;
  /** Calls a route under `/v1/quizzes`. */
  quizzes<Reply>(path: string, body?: object, method?: string): Promise<Reply>;
}

/** A running `chalkmark serve`. */
export interface Server extends Address, Client {
  pid: number | undefined;
  /** Ends it as `kill -9` does. */
  kill(): Promise<unknown>;
  stop(): Promise<unknown>;
}

interface ServerOptions {
  /** By default, this checkout's build. */
  command?: readonly string[];
  env?: NodeJS.ProcessEnv;
}

const BUILT: readonly string[] = [process.execPath, join(ROOT, "apps/evaluator/dist/cli.js")];

/** Hides any judge that this machine has downloaded, which every new quiz would otherwise use. */
export const WITHOUT_JUDGE: NodeJS.ProcessEnv = {
  HF_HUB_CACHE: join(ROOT, "node_modules/.cache/no-models"),
};

/** Starts a server in a process of its own, on a free loopback port unless `flags` name one. */
export async function spawnServer(
  flags: readonly string[],
  { command: [program, ...args] = BUILT, env = process.env }: ServerOptions = {},
): Promise<Server> {
  const child = spawn(program, [...args, "serve", "--port", "0", "--json", ...flags], {
    env: { ...env, ...WITHOUT_JUDGE },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  const end = (signal: NodeJS.Signals): Promise<unknown> => {
    child.kill(signal);
    return closed;
  };
  const { value: line } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  if (!line) throw new Error("The server gave no address.");
  const address: Address = JSON.parse(line);
  return {
    ...address,
    ...clientOf(address),
    pid: child.pid,
    kill: () => end("SIGKILL"),
    stop: () => end("SIGTERM"),
  };
}

/** Runs a server for as long as `work` takes. */
export async function withServer<Result>(
  { workspace, ...options }: ServerOptions & { workspace: string },
  work: (server: Server) => Promise<Result>,
): Promise<Result> {
  const server = await spawnServer(["--workspace", workspace], options);
  return work(server).finally(server.stop);
}

export function clientOf({ url, quizToken }: Omit<Address, "page">): Client {
  async function request(path: string, body?: object, method?: string): Promise<Response> {
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await fetch(url + path, {
      method: method ?? (body ? "POST" : "GET"),
      body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
      headers: {
        authorization: `Bearer ${quizToken}`,
        ...(isJson && { "content-type": "application/json" }),
      },
    });
    if (response.ok) return response;
    const { error } = (await response.json()) as { error: { code: string; message: string } };
    throw Object.assign(new Error(error.message), { code: error.code, status: response.status });
  }
  const quizzes = async <Reply>(path: string, body?: object, method?: string): Promise<Reply> =>
    (await request(`/v1/quizzes${path}`, body, method)).json() as Promise<Reply>;
  return { request, quizzes };
}
