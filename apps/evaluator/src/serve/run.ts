import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { ChalkmarkError, isChalkmarkError, messageOf } from "@chalkmark/internal";
import { getRequestListener } from "@hono/node-server";
import envPaths from "env-paths";
import { judgeOf } from "../shell/judge.ts";
import type { Terminal } from "../shell/terminal.ts";
import { UsageError } from "../shell/usage-error.ts";
import { createApp } from "./app.ts";
import { isLoopback } from "./guards.ts";
import { Lanes } from "./lanes.ts";
import type { ModelChoice } from "./models.ts";
import { quizTokenOf } from "./workspace/token.ts";

export interface ServeOptions extends ModelChoice {
  host: string;
  port: number;
  token?: string;
  workspace?: string;
  store: boolean;
  json?: boolean;
}

const LISTEN_FAULTS: ReadonlyMap<unknown, string> = new Map([
  ["EADDRINUSE", "the port is in use. Choose another with --port"],
  ["EACCES", "permission was denied. Choose a port above 1023"],
  ["EADDRNOTAVAIL", "that is not an address of this machine"],
]);

/** Serves until Ctrl-C. */
export async function runServe(options: ServeOptions, terminal: Terminal): Promise<void> {
  const { host, port, token, json, workspace: named, store, ...choice } = options;
  checkToken(host, token);
  // The judge reads on its own thread. This checks its flags, and names any other host that gets text.
  await judgeOf({ ...choice, cache: false }, terminal);
  const usual = join(envPaths("chalkmark", { suffix: "" }).data, "workspace.sqlite");
  const workspace = store ? (named ?? usual) : undefined;
  const lanes = new Lanes(choice, workspace, terminal.note);
  const run = lanes.run.bind(lanes);
  const quizToken = token === undefined ? await quizTokenOf(workspace) : undefined;
  const app = createApp({
    loopback: isLoopback(host),
    token,
    quizToken,
    run,
    onNotice: terminal.note,
  });
  const server = createServer(getRequestListener(app.fetch));
  terminal.stopGently();
  try {
    // A server that only grades must still start where it may not write, or where SQLite is missing.
    if (workspace !== undefined && (named !== undefined || existsSync(workspace))) {
      await lanes.openWorkspace(terminal.signal).catch((error: unknown) => {
        if (named !== undefined || !isChalkmarkError(error) || error.code === "bad-workspace")
          throw error;
        terminal.warn(error.message);
      });
    }
    await lanes.load(terminal.signal);
    const url = await listen(server, host, port);
    const page = quizToken ? `${url}/?token=${quizToken.token}` : url;
    const where = { url, page, quizToken: quizToken?.token };
    await terminal.result({ json }, where, () => `Chalkmark is at ${page} (Ctrl-C stops it)`);
    if (!terminal.signal.aborted) await once(terminal.signal, "abort");
  } finally {
    server.close();
    server.closeAllConnections();
    await lanes.close();
  }
}

/** Refuses to serve other machines without a token. */
export function checkToken(host: string, token: string | undefined): void {
  if (token === undefined && !isLoopback(host)) {
    throw new UsageError(
      `Other machines can reach ${host}, so the server needs a token. ` +
        "Set CHALKMARK_TOKEN to a long random text, or give --token.",
    );
  }
  if (token !== undefined && !/^[!-~]+$/.test(token)) {
    throw new UsageError("The token must be ASCII letters, digits or punctuation, with no spaces.");
  }
}

async function listen(server: Server, host: string, port: number): Promise<string> {
  const address = host.replace(/^\[(.*)\]$/, "$1");
  await once(server.listen(port, address), "listening").catch((cause: NodeJS.ErrnoException) => {
    const reason = LISTEN_FAULTS.get(cause.code) ?? messageOf(cause);
    throw new ChalkmarkError("cannot-listen", `Cannot listen on ${host}, port ${port}: ${reason}.`);
  });
  const name = address.includes(":") ? `[${address}]` : address;
  return `http://${name}:${(server.address() as AddressInfo).port}`;
}
