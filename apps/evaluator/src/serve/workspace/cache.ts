import { createHash } from "node:crypto";
import { deserialize, serialize } from "node:v8";
import { isChalkmarkError } from "@chalkmark/internal";
import type { ClassCache } from "@chalkmark/marking";
import type { QuizRecord, Workspace } from "./workspace.ts";

/** Runs `open` with the first opinions that the workspace has kept, if the same `models` formed them. */
export async function withCache<Result>(
  workspace: Workspace,
  record: QuizRecord,
  models: string,
  open: (cache: ClassCache) => Promise<Result>,
): Promise<Result> {
  const wanted: string[] = [];
  const added = new Map<string, Buffer>();
  const nameOf = (key: string): string =>
    [
      createHash("sha256").update(models).update(key).digest("hex"),
      ...record.setup.learnFrom,
    ].join();
  const result = await open({
    get(key: string): unknown {
      const name = nameOf(key);
      wanted.push(name);
      const content = workspace.cached(record.id, name);
      return content && deserialize(content);
    },
    set: (key: string, value: unknown): unknown => added.set(nameOf(key), serialize(value)),
  });
  try {
    if (added.size > 0) workspace.cache(record, added, wanted);
  } catch (error) {
    // On a full disk the quiz still opens, only more slowly the next time.
    if (!isChalkmarkError(error)) throw error;
  }
  return result;
}
