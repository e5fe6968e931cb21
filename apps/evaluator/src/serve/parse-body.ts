import { ChalkmarkError, messageOf } from "@chalkmark/internal";
import { z } from "zod";
import { REQUEST_LIMITS } from "./limits.ts";
import { mediaType, type Task } from "./routes.ts";
import { type Body, SCHEMAS, type SchemaName } from "./schemas.ts";

/** A request's body, checked against its schema. The error names the first field at fault. */
export async function parseBody<Name extends SchemaName>(
  name: Name,
  task: Task,
): Promise<Body<Name>> {
  const isJson = mediaType(name) === "application/json";
  return checked(name, isJson ? parseJson(task.body) : await parseForm(name, task));
}

export function parseQuery<Name extends SchemaName>(name: Name, { query }: Task): Body<Name> {
  return checked(name, query);
}

function checked<Name extends SchemaName>(name: Name, content: unknown): Body<Name> {
  const { data, error } = SCHEMAS[name].safeParse(content);
  if (!error) return data as Body<Name>;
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
