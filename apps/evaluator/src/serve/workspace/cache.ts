import { createHash } from "node:crypto";
import { deserialize, serialize } from "node:v8";
import type { ClassCache } from "@chalkmark/marking";
import type { QuizRecord, Workspace } from "./workspace.ts";

/** Where a question's opinions are kept once the judge has read it, and whether they were there. */
export interface JudgedSlot {
  name: string;
  isFilled: boolean;
}

/**
 * Runs `open` with the first opinions that the workspace has kept, if the same `models` formed them.
 * Where it also has those that `judge` helped to form, they take their place. `openClass` asks for
 * each question's once, so the slots are in the order of the questions.
 */
export async function withCache<Result>(
  workspace: Workspace,
  record: QuizRecord,
  { models, judge }: { models: string; judge?: string },
  open: (cache: ClassCache) => Promise<Result>,
): Promise<{ result: Result; slots: JudgedSlot[] }> {
  const wanted: string[] = [];
  const slots: JudgedSlot[] = [];
  const added = new Map<string, Buffer>();
  const nameOf = (key: string, by: string = ""): string =>
    [
      createHash("sha256")
        .update(models + by)
        .update(key)
        .digest("hex"),
      ...record.setup.learnFrom,
    ].join();
  function load(name: string): unknown {
    const content = workspace.cached(record.id, name);
    return content && deserialize(content);
  }
  const result = await open({
    get(key: string): unknown {
      const [byWords, name] = [nameOf(key), nameOf(key, judge)];
      wanted.push(byWords, name);
      const judged = judge && load(name);
      if (judge) slots.push({ name, isFilled: judged !== undefined });
      return judged ?? load(byWords);
    },
    set: (key: string, value: unknown): unknown => added.set(nameOf(key), serialize(value)),
  });
  if (added.size > 0) workspace.cache(record, added, wanted);
  return { result, slots };
}
