import { readFile } from "node:fs/promises";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import manifest from "../../package.json" with { type: "json" };
import { BASE_STYLE } from "../report/style.ts";
import { pageFileUrl } from "./assets.ts";
import { limitPending, refuseForeign, requireToken } from "./guards.ts";
import { REQUEST_LIMITS } from "./limits.ts";
import type { Task } from "./messages.ts";
import { describeApi } from "./openapi.ts";
import { RequestError } from "./request-error.ts";
import { eachRoute, mediaType } from "./routes.ts";

export interface AppOptions {
  /** Whether the server listens on loopback only. */
  loopback: boolean;
  token?: string;
  run(task: Task, signal: AbortSignal): Promise<string>;
  onNotice(text: string): void;
}

const PAGE_FILES: readonly { path: string; name: string; type: string; before?: string }[] = [
  { path: "/", name: "index.html", type: "text/html" },
  { path: "/page.js", name: "page.js", type: "text/javascript" },
  { path: "/page.css", name: "page.css", type: "text/css", before: BASE_STYLE },
  { path: "/icon.svg", name: "icon.svg", type: "image/svg+xml" },
];

/** The routes and their guards. It does no slow work itself: `run` hands that to another thread. */
export function createApp({ loopback, token, run, onNotice }: AppOptions): Hono {
  const app = new Hono();
  const contentSecurityPolicy = { defaultSrc: ["'self'"], frameAncestors: ["'none'"] };
  app.use(secureHeaders({ contentSecurityPolicy, strictTransportSecurity: false }));
  if (loopback) app.use(refuseForeign());
  if (token !== undefined) app.use("/v1/*", requireToken(token));
  app.use("/v1/*", limitPending(REQUEST_LIMITS.pending));
  app.use("/v1/*", bodyLimit({ maxSize: REQUEST_LIMITS.bytes, onError: refuseLargeBody }));

  const { version } = manifest;
  app.get("/health", (context) => context.json({ status: "ok", version }));
  app.get("/openapi.json", (context) => context.json(describeApi({ version, secured: !!token })));
  addPage(app);
  addApi(app, run);

  app.notFound(() => {
    throw new RequestError(404, "not-found", "There is no such route. /openapi.json lists them.");
  });
  app.onError((error, context) => {
    const known = error instanceof RequestError;
    if (!known && !context.req.raw.signal.aborted) onNotice(`A request failed: ${error.stack}`);
    const { status, code, message } = known
      ? error
      : new RequestError(500, "internal", "The server failed. Its log says why.");
    return context.json({ error: { code, message } }, status);
  });
  return app;
}

function addPage(app: Hono): void {
  for (const { path, name, type, before = "" } of PAGE_FILES) {
    app.get(path, async (context) =>
      reply(context, type, before + (await readFile(pageFileUrl(name), "utf8"))),
    );
  }
}

function addApi(app: Hono, run: AppOptions["run"]): void {
  for (const [operation, route] of eachRoute()) {
    const method = route.request ? "POST" : "GET";
    app.on(method, route.path, async (context) => {
      const contentType = context.req.header("content-type") ?? "";
      const wanted = route.request ? mediaType(route.request) : "";
      if (!contentType.toLowerCase().startsWith(wanted)) {
        throw new RequestError(415, "wrong-content-type", `Send Content-Type: ${wanted}.`);
      }
      const task = { operation, contentType, body: await context.req.arrayBuffer() };
      return reply(context, mediaType(route.reply), await run(task, context.req.raw.signal));
    });
    app.all(route.path, (context) => {
      context.header("allow", method);
      throw new RequestError(405, "wrong-method", `Use ${method} for ${route.path}.`);
    });
  }
}

function reply(context: Context, type: string, body: string): Response {
  const headers = { "content-type": `${type}; charset=utf-8`, "cache-control": "no-store" };
  return context.body(body, 200, headers);
}

function refuseLargeBody(): never {
  const limit = `${REQUEST_LIMITS.bytes / 2 ** 20} MB`;
  const advice = "Split it, or use the chalkmark command, which takes larger files.";
  throw new RequestError(413, "too-large", `The request is over the limit of ${limit}. ${advice}`);
}
