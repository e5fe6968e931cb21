import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { scratchFolder } from "@chalkmark/internal/test";
import { onTestFinished } from "vitest";
import { fixture } from "./fixtures.ts";

export async function listen(handler: RequestListener) {
  const server = createServer(handler);
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/**
 * Serves a tiny model as `tiny/model`, in the hub's way: small files behind a redirect within the
 * site, and weights behind a redirect to another server.
 */
export async function mockHub(architecture = "bert") {
  const folder = fixture(architecture);
  const hub = {
    name: "tiny/model",
    commit: "a".repeat(40),
    files: new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))])),
    /** Changes a body on its way. One that becomes shorter ends in a dropped connection. */
    tamper: (bytes: Buffer) => bytes,
    token: undefined as string | undefined,
    /** The headers of a 404 for a file that the model lacks. */
    notFound: { "x-error-code": "EntryNotFound" } as Record<string, string>,
    downloads: [] as string[],
    requests: 0,
    tokensAtStorage: [] as unknown[],
  };

  const send: RequestListener = (request, response) => {
    const name = request.url?.replace(/^\/stored\//, "") ?? "";
    const bytes = hub.files.get(name) as Buffer<ArrayBuffer>;
    const etag = createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
    response.writeHead(200, {
      "content-length": bytes.length,
      etag: `W/"${etag}"`,
      "x-repo-commit": hub.commit,
    });
    if (request.method === "HEAD") return void response.end();
    hub.downloads.push(name);
    const body = hub.tamper(bytes);
    if (body.length < bytes.length) response.write(body, () => response.destroy());
    else response.end(body);
  };
  const storage = await listen((request, response) => {
    hub.tokensAtStorage.push(request.headers.authorization);
    send(request, response);
  });
  const endpoint = await listen((request, response) => {
    hub.requests++;
    if (hub.token && request.headers.authorization !== `Bearer ${hub.token}`) {
      return void response.writeHead(401).end();
    }
    if (request.url?.startsWith("/stored/")) return send(request, response);
    const name = request.url?.match(`^/${hub.name}/resolve/\\w+/(.+)$`)?.[1] ?? "";
    const bytes = hub.files.get(name);
    if (!bytes) return void response.writeHead(404, name ? hub.notFound : {}).end();
    if (name.endsWith(".json"))
      return void response.writeHead(307, { location: `/stored/${name}` }).end();
    response.writeHead(302, {
      location: `${storage}/stored/${name}`,
      "x-repo-commit": hub.commit,
      "x-linked-size": bytes.length,
      "x-linked-etag": `"${createHash("sha256").update(bytes).digest("hex")}"`,
    });
    response.end();
  });
  return { hub, options: { endpoint, cacheFolder: scratchFolder(), offline: false, token: "" } };
}
