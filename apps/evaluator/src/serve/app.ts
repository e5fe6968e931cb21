import { readFile } from "node:fs/promises";
import { ChalkmarkError, isChalkmarkError } from "@chalkmark/internal";
import { OpenAPIHono } from "@hono/zod-openapi";
import type { Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import manifest from "../../package.json" with { type: "json" };
import { asFields } from "./as-fields.ts";
import { pageFileUrl } from "./assets.ts";
import { limitPending, refuseForeign, requireToken } from "./guards.ts";
import { REQUEST_LIMITS } from "./limits.ts";
import { asSettings } from "./quizzes/as-settings.ts";
import {
  type Download,
  describe,
  mediaType,
  methodOf,
  type Operation,
  type Reply,
  ROUTES,
  type Route,
  type Task,
} from "./routes.ts";
import type { QuizToken } from "./workspace/token.ts";

export interface AppOptions {
  /** Whether the server listens on loopback only. */
  loopback: boolean;
  /** For every route under `/v1`. */
  token?: string;
  quizToken?: QuizToken;
  run(task: Task, signal: AbortSignal): Promise<Reply>;
  onNotice(text: string): void;
}

const PAGE_FILES: readonly { path: string; name: string; type: string }[] = [
  { path: "/", name: "index.html", type: "text/html" },
  { path: "/page.js", name: "page.js", type: "text/javascript" },
  { path: "/page.css", name: "page.css", type: "text/css" },
  { path: "/icon.svg", name: "icon.svg", type: "image/svg+xml" },
];

const QUIZZES: string = ROUTES.listQuizzes.path;
const NEEDS_TOKEN: Record<string, string[]>[] = [{ token: [] }];

const INTERNAL = { code: "internal", message: "The server failed. Its log says why." } as const;

/** The status for each code of refusal. Any other is a 400. */
const STATUSES: ReadonlyMap<string, ContentfulStatusCode> = new Map([
  ["unauthorised", 401],
  ["foreign-host", 403],
  ["foreign-origin", 403],
  ["not-found", 404],
  ["wrong-method", 405],
  ["stale", 409],
  ["too-large", 413],
  ["wrong-content-type", 415],
  ["internal", 500],
  ["bad-workspace", 500],
  ["no-sqlite", 501],
  ["busy", 503],
  ["stopped", 503],
  ["cannot-write", 507],
  ["disk-full", 507],
]);

/** The routes and their guards. It does no slow work itself: `run` hands that to another thread. */
export function createApp(options: AppOptions): OpenAPIHono {
  const { loopback, token, quizToken, run, onNotice } = options;
  const app = new OpenAPIHono();
  const contentSecurityPolicy = { defaultSrc: ["'self'"], frameAncestors: ["'none'"] };
  app.use(secureHeaders({ contentSecurityPolicy, strictTransportSecurity: false }));
  if (loopback) app.use(refuseForeign());
  if (token !== undefined) app.use("/v1/*", requireToken(token));
  if (quizToken) {
    app.use(`${QUIZZES}/*`, requireToken(quizToken.token), (_, next) =>
      next().then(quizToken.keep),
    );
  }
  const [short, long] = [
    limitPending(REQUEST_LIMITS.pending),
    limitPending(REQUEST_LIMITS.pending),
  ];
  app.use("/v1/*", (context, next) => (saysItIsShort(context) ? short : long)(context, next));
  app.use("/v1/*", bodyLimit({ maxSize: REQUEST_LIMITS.bytes, onError: refuseLargeBody }));

  const { version } = manifest;
  app.get("/health", (context) => context.json({ status: "ok", version }));
  const health: Route = { path: "/health", summary: "Whether the server is up", reply: "Health" };
  app.openAPIRegistry.registerPath({ ...describe("health", health), security: [] });
  app.openAPIRegistry.registerComponent("securitySchemes", "token", {
    type: "http",
    scheme: "bearer",
  });
  const security = token ? NEEDS_TOKEN : [];
  app.doc31("/openapi.json", { openapi: "3.1.0", info: { title: "Chalkmark", version }, security });
  addPage(app);
  addApi(app, run);

  app.notFound(() => {
    throw new ChalkmarkError("not-found", "There is no such route. /openapi.json lists them.");
  });
  app.onError((error, context) => {
    const known = isChalkmarkError(error);
    if (!known && !context.req.raw.signal.aborted) onNotice(`A request failed: ${error.stack}`);
    const { code, message } = known ? error : INTERNAL;
    const reword = isForPage(context.req.path) ? asSettings : asFields;
    return context.json({ error: { code, message: reword(message) } }, STATUSES.get(code) ?? 400);
  });
  return app;
}

const isForPage = (path: string): boolean =>
  path.startsWith(QUIZZES) || path === ROUTES.markAnswer.path;

function saysItIsShort({ req }: Context): boolean {
  return req.method === "GET" || Number(req.header("content-length")) <= REQUEST_LIMITS.shortBytes;
}

function addPage(app: OpenAPIHono): void {
  for (const { path, name, type } of PAGE_FILES) {
    app.get(path, async (context) =>
      reply(context, type, await readFile(pageFileUrl(name), "utf8")),
    );
  }
}

function addApi(app: OpenAPIHono, run: AppOptions["run"]): void {
  const methods = new Map<string, string[]>();
  for (const [operation, route] of Object.entries(ROUTES) as [Operation, Route][]) {
    const security = route.path.startsWith(QUIZZES) ? NEEDS_TOKEN : undefined;
    app.openAPIRegistry.registerPath({ ...describe(operation, route), security });
    const [method, path] = [methodOf(route).toUpperCase(), route.path.replace(/\{(\w+)\}/g, ":$1")];
    methods.set(path, [...(methods.get(path) ?? []), method]);
    app.on(method, path, async (context) => {
      const { req } = context;
      const contentType = req.header("content-type") ?? "";
      const wanted = route.request ? mediaType(route.request) : "";
      if (!contentType.toLowerCase().startsWith(wanted)) {
        throw new ChalkmarkError("wrong-content-type", `Send Content-Type: ${wanted}.`);
      }
      const [params, query, body] = [req.param(), req.query(), await req.arrayBuffer()];
      const result = await run({ operation, params, query, contentType, body }, req.raw.signal);
      return typeof result === "string"
        ? reply(context, mediaType(route.reply), result)
        : attachment(context, result);
    });
  }
  for (const [path, allowed] of methods) {
    app.all(path, (context) => {
      context.header("allow", allowed.join(", "));
      throw new ChalkmarkError(
        "wrong-method",
        `Use ${allowed.join(" or ")} for ${context.req.path}.`,
      );
    });
  }
}

function attachment(context: Context, { name, type, bytes, warnings = [] }: Download): Response {
  const encoded = encodeURIComponent(Buffer.from(name).toString()).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return context.body(bytes as Uint8Array<ArrayBuffer>, 200, {
    "content-type": type,
    "content-disposition": `attachment; filename*=UTF-8''${encoded}`,
    "cache-control": "no-store",
    "chalkmark-warnings": encodeURIComponent(JSON.stringify(warnings)),
  });
}

function reply(context: Context, type: string, body: string): Response {
  const headers = { "content-type": `${type}; charset=utf-8`, "cache-control": "no-store" };
  return context.body(body, 200, headers);
}

function refuseLargeBody(): never {
  const limit = `${REQUEST_LIMITS.bytes / 2 ** 20} MB`;
  const advice = "Split it, or use the chalkmark command, which takes larger files.";
  throw new ChalkmarkError("too-large", `The request is over the limit of ${limit}. ${advice}`);
}
