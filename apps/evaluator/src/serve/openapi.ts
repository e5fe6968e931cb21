import { z } from "zod";
import { eachRoute, mediaType, type Route } from "./routes.ts";
import { SCHEMAS, type SchemaName } from "./schemas.ts";

/** The OpenAPI 3.1 description, made from the routes and from the schemas that check requests. */
export function describeApi({ version, secured }: { version: string; secured: boolean }): object {
  const health: Route = { path: "/health", summary: "Whether the server is up", reply: "Health" };
  const requests = new Set<unknown>(eachRoute().map(([, route]) => route.request));
  const schemas = Object.entries(SCHEMAS).map(([name, schema]) => {
    const { $schema, ...json } = z.toJSONSchema(schema, {
      io: requests.has(name) ? "input" : "output",
    });
    return [name, json];
  });
  return {
    openapi: "3.1.0",
    info: { title: "Chalkmark", version },
    security: secured ? [{ token: [] }] : [],
    paths: {
      [health.path]: pathItem("health", health, { security: [] }),
      ...Object.fromEntries(eachRoute().map(([id, route]) => [route.path, pathItem(id, route)])),
    },
    components: {
      schemas: Object.fromEntries(schemas),
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
    },
  };
}

function pathItem(operationId: string, { summary, request, reply }: Route, extra?: object): object {
  const operation = {
    operationId,
    summary,
    requestBody: request && { required: true, content: content(request) },
    responses: {
      200: { description: "The result, in the order of the request", content: content(reply) },
      default: { description: "Why the request was refused", content: content("Error") },
    },
    ...extra,
  };
  return { [request ? "post" : "get"]: operation };
}

function content(body: SchemaName | "csv"): object {
  const schema = body === "csv" ? { type: "string" } : { $ref: `#/components/schemas/${body}` };
  return { [mediaType(body)]: { schema } };
}
