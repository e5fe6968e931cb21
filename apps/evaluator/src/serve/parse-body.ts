import { ChalkmarkError, messageOf } from "@chalkmark/internal";
import { z } from "zod";
import { REQUEST_LIMITS } from "./limits.ts";
import { mediaType, type Route, type Task } from "./routes.ts";
import { SCHEMAS, type SchemaName } from "./schemas.ts";

/** A request's body or query, checked against its route's schema. The error names the first field at fault. */
export async function parseInput({ request, query }: Route, task: Task): Promise<unknown> {
  if (!request) return query && checked(query, task.query);
  const isJson = mediaType(request) === "application/json";
  return checked(request, isJson ? parseJson(task.body) : await parseForm(request, task));
}

function checked(name: SchemaName, content: unknown): unknown {
  const { data, error } = SCHEMAS[name].safeParse(content);
  if (!error) return data;
  const [{ code, path, message }] = error.issues;
  const reason = `${z.core.toDotPath(path) || "The body"}: ${message}.`;
  throw code === "too_big"
    ? new ChalkmarkError("too-large", reason)
    : new ChalkmarkError("bad-request", reason);
}

function parseJson(body: ArrayBuffer): unknown {
  let values = 0;
  // Counted before the schema sees them: it would describe every one of millions of faults.
  const count = (_: string, value: unknown): unknown => {
    if (++values <= REQUEST_LIMITS.values) return value;
    const reason = `The body holds more than the limit of ${REQUEST_LIMITS.values} values.`;
    throw new ChalkmarkError("too-large", reason);
  };
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(body), count);
  } catch (error) {
    if (error instanceof ChalkmarkError) throw error;
    const reason = error instanceof RangeError ? "it is nested too deeply" : messageOf(error);
    throw new ChalkmarkError("bad-json", `The body cannot be read as JSON: ${reason}.`);
  }
}

async function parseForm(name: SchemaName, { body, contentType }: Task): Promise<unknown> {
  const headers = { "content-type": contentType };
  const form = await new Response(body, { headers }).formData().catch(() => {
    throw new ChalkmarkError("bad-form", "The body cannot be read as a multipart form.");
  });
  if (name !== "Upload") return { ...Object.fromEntries(form), file: form.getAll("file") };
  if (form.getAll("file").length > 1) {
    throw new ChalkmarkError("bad-form", "Send one file in each request.");
  }
  return { ...Object.fromEntries(form), column: form.getAll("column") };
}
