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

/** A running `chalkmark serve`. A refusal is thrown. */
export interface Server extends Address {
  request(path: string, body?: object, method?: string): Promise<Response>;
  /** Calls a route under `/v1/quizzes`. */
  quizzes<Reply>(path: string, body?: object, method?: string): Promise<Reply>;
}

interface ServerOptions {
  workspace: string;
  /** By default, this checkout's build. */
  command?: readonly string[];
  env?: NodeJS.ProcessEnv;
}

const BUILT: readonly string[] = [process.execPath, join(ROOT, "apps/evaluator/dist/cli.js")];

/** Runs a server on a free loopback port for as long as `work` takes. */
export async function withServer<Result>(
  { workspace, command: [program, ...args] = BUILT, env }: ServerOptions,
  work: (server: Server) => Promise<Result>,
): Promise<Result> {
  const flags = ["--port", "0", "--json", "--workspace", workspace];
  const child = spawn(program, [...args, "serve", ...flags], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  try {
    const { value: line } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
    if (!line) throw new Error("The server gave no address.");
    return await work(serverAt(JSON.parse(line)));
  } finally {
    child.kill();
    await closed;
  }
}

function serverAt(address: Address): Server {
  async function request(path: string, body?: object, method?: string): Promise<Response> {
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await fetch(address.url + path, {
      method: method ?? (body ? "POST" : "GET"),
      body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
      headers: {
        authorization: `Bearer ${address.quizToken}`,
        ...(isJson && { "content-type": "application/json" }),
      },
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response;
  }
  const quizzes = async <Reply>(path: string, body?: object, method?: string): Promise<Reply> =>
    (await request(`/v1/quizzes${path}`, body, method)).json() as Promise<Reply>;
  return { ...address, request, quizzes };
}
