import { expect, test } from "vitest";
import { createApp } from "./app.ts";
import { isLoopback } from "./guards.ts";
import { REQUEST_LIMITS } from "./limits.ts";
import { QUIZ_ROUTES } from "./quizzes/routes.ts";

/** The app alone: requests are function calls, and no socket is opened. */
function appWith(options = {}) {
  const app = createApp({ loopback: true, run: async () => "{}", onNotice() {}, ...options });
  return (path, headers = {}, init = {}) =>
    app.request(path, { headers: { host: "localhost:8787", ...headers }, ...init });
}

test("knows loopback from names that only look like it", () => {
  expect(["localhost", "127.0.0.1", "127.8.0.2", "::1", "[::1]"].filter(isLoopback)).toHaveLength(
    5,
  );
  expect(
    ["", "0.0.0.0", "::", "127.0.0.1.example", "localhost.example"].filter(isLoopback),
  ).toEqual([]);
});

test.each([
  [{}, 200],
  [{ host: "[::1]:9000", origin: "http://[::1]:9000" }, 200],
  [{ host: "rebound.example:8787" }, 403],
  [{ origin: "https://other.example" }, 403],
  [{ origin: "http://localhost:3000" }, 403],
  [{ origin: "null" }, 403],
])("on loopback, %j gets %i", async (headers, status) => {
  for (const path of ["/health", "/v1/models", "/v1/quizzes", "/v1/quizzes/a/table"])
    expect((await appWith()(path, headers)).status).toBe(status);
});

test("elsewhere any host will do, and the API needs the token", async () => {
  const request = appWith({ loopback: false, token: "sesame" });
  const status = async (path, authorization = "") =>
    (await request(path, { host: "grader.example", authorization })).status;
  expect(await status("/health")).toBe(200);
  expect(await status("/v1/models")).toBe(401);
  expect(await status("/v1/quizzes/a/sheets")).toBe(401);
  expect(await status("/v1/models", "Bearer sesam")).toBe(401);
  expect(await status("/v1/models", "Bearer sesame")).toBe(200);
});

test("refusals are JSON with a code", async () => {
  const request = appWith();
  const json = { "content-type": "application/json" };
  const replies = [
    await request("/v1/nothing"),
    await request("/v1/grade"),
    await request("/v1/grade", { "content-type": "text/plain" }, { method: "POST", body: "{}" }),
    await request("/v1/grade", json, {
      method: "POST",
      body: " ".repeat(REQUEST_LIMITS.bytes + 1),
    }),
    await request("/v1/quizzes/a/marks", json, {
      method: "POST",
      body: " ".repeat(REQUEST_LIMITS.bytes + 1),
    }),
  ];
  expect(
    await Promise.all(
      replies.map(async (reply) => [reply.status, (await reply.json()).error.code]),
    ),
  ).toEqual([
    [404, "not-found"],
    [405, "wrong-method"],
    [415, "wrong-content-type"],
    [413, "too-large"],
    [413, "too-large"],
  ]);
});

test("a full server turns work away, stays healthy and recovers", async () => {
  let finish: (body: string) => void;
  const held = new Promise((resolve) => {
    finish = resolve;
  });
  const request = appWith({ run: () => held });
  const pending = Array.from({ length: REQUEST_LIMITS.pending }, () => request("/v1/models"));
  expect((await request("/v1/models")).status).toBe(503);
  expect((await request("/health")).status).toBe(200);
  finish("{}");
  await Promise.all(pending);
  expect((await request("/v1/models")).status).toBe(200);
});

test("the OpenAPI description has every route, and its references resolve", async () => {
  const text = await (await appWith()("/openapi.json")).text();
  const { paths, components } = JSON.parse(text);
  const names = ["models", "grade", "grade-file", "mark", "training-file", "assess", "identify"];
  const quizPaths = new Set(Object.values(QUIZ_ROUTES).map(({ path }) => path));
  expect(Object.keys(paths)).toEqual([
    "/health",
    ...names.map((name) => `/v1/${name}`),
    ...quizPaths,
  ]);
  expect(Object.keys(paths["/v1/quizzes/{quiz}"])).toEqual(["get", "patch", "delete"]);
  expect(paths["/v1/quizzes/{quiz}/table"].get.parameters.map(({ name }) => name)).toEqual([
    "quiz",
    "format",
  ]);
  const referred = new Set(
    Array.from(text.matchAll(/#\/components\/schemas\/(\w+)/g), ([, name]) => name),
  );
  expect(referred).toEqual(new Set(Object.keys(components.schemas)));
  expect(components.schemas.GradeRequest.properties.way.enum).toEqual([5, 3, 2]);
  expect(components.schemas.GradeRequest.properties.answers.items.required).toEqual(["answer"]);
});

test("long requests that fill the server leave room for a short one", async () => {
  const run = ({ body }) => (body.byteLength > 2 ? new Promise(() => {}) : Promise.resolve("{}"));
  const request = appWith({ run });
  const post = (body) => {
    const headers = { "content-type": "application/json", "content-length": `${body.length}` };
    return request("/v1/grade", headers, { method: "POST", body });
  };
  const long = " ".repeat(REQUEST_LIMITS.shortBytes + 1);
  for (let sent = 0; sent < REQUEST_LIMITS.pending; sent++) void post(long);
  expect([(await post(long)).status, (await post("{}")).status]).toEqual([503, 200]);
});
