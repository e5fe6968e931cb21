import { randomUUID } from "node:crypto";
import { open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileError } from "@chalkmark/internal/node";

const CHUNK_LENGTH: number = 2 ** 16;

/** Gives back JSON values only after their source has ended, holding them on disk meanwhile. */
export async function* spooled<Item>(items: AsyncIterable<Item>): AsyncGenerator<Item> {
  const path = join(tmpdir(), `chalkmark-${randomUUID()}.tmp`);
  const fail = (error: unknown): never => {
    throw fileError(
      "write",
      `a temporary file in ${tmpdir()}, the folder that TMPDIR names`,
      error,
    );
  };
  const file = await open(path, "wx+", 0o600).catch(fail);
  try {
    // An open file outlives its name, so even a kill leaves no student's words behind.
    await rm(path);
    for await (const text of lines(items)) await file.appendFile(text).catch(fail);
    for await (const line of file.readLines({ start: 0, autoClose: false })) yield JSON.parse(line);
  } finally {
    await file.close();
  }
}

async function* lines(items: AsyncIterable<unknown>): AsyncGenerator<string> {
  let text = "";
  for await (const item of items) {
    // Some releases of Node end a line at these two characters, which JSON leaves bare.
    text += `${JSON.stringify(item).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}\n`;
    if (text.length < CHUNK_LENGTH) continue;
    yield text;
    text = "";
  }
  yield text;
}
