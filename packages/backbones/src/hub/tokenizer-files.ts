import { type JobOptions, VOCABULARY_FILES } from "@chalkmark/internal";
import type { Repository } from "./repository.ts";

const SETTINGS: readonly string[] = [
  "tokenizer_config.json",
  "special_tokens_map.json",
  "added_tokens.json",
];

/** Fetches a model's tokenizer with its settings, and gives the folder that holds them. */
export async function fetchTokenizer(repository: Repository, job: JobOptions): Promise<string> {
  await repository.need(VOCABULARY_FILES, job);
  for (const name of SETTINGS) await repository.find(name, job);
  return repository.folder;
}
