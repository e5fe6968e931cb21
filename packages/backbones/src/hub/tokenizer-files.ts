import { existsSync } from "node:fs";
import { join } from "node:path";
import { type JobOptions, VOCABULARY_FILES } from "@chalkmark/internal";
import type { Repository } from "./repository.ts";

const SETTINGS: readonly string[] = [
  "tokenizer_config.json",
  "special_tokens_map.json",
  "added_tokens.json",
];

/** Fetches a model's tokenizer with its settings, and gives the folder that holds them. */
export async function fetchTokenizer(repository: Repository, job: JobOptions): Promise<string> {
  // The settings come first, so that a cached vocabulary shows that none of them was missed.
  const isCached = VOCABULARY_FILES.some((name) => existsSync(join(repository.folder, name)));
  for (const name of SETTINGS) await repository.find(name, job, !isCached);
  await repository.need(VOCABULARY_FILES, job);
  return repository.folder;
}
