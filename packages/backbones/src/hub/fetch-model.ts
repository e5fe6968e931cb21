import { checkOptions } from "../errors.ts";
import { openCheckpoint } from "../weights/checkpoint.ts";
import { openRepository } from "./repository.ts";
import { HUB_OPTIONS, type HubOptions } from "./settings.ts";
import { fetchTokenizer } from "./tokenizer-files.ts";

/** Where a model's files are. */
export interface FetchedModel {
  source: string;
  /** The hub commit. A folder has none. */
  revision: string | undefined;
  folder: string;
}

/**
 * Downloads and verifies all that `openBackbone` reads of a model, without loading it or the runtime.
 *
 * @example
 * const { folder } = await fetchModel("cross-encoder/nli-deberta-v3-small", { cacheFolder: "models" });
 */
export async function fetchModel(source: string, options: HubOptions = {}): Promise<FetchedModel> {
  checkOptions("fetchModel", options, HUB_OPTIONS);
  const repository = await openRepository(source, options);
  await repository.need(["config.json"], options);
  await fetchTokenizer(repository, options);
  await openCheckpoint(repository, options);
  return { source, revision: repository.revision, folder: repository.folder };
}
