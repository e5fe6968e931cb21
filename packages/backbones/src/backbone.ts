import type { JobOptions } from "@chalkmark/internal";
import type { Graph } from "@chalkmark/onnx-grad";
import { ARCHITECTURES } from "./architectures/index.ts";
import { type BuiltBackbone, buildBackbone } from "./build.ts";
import { planBuild } from "./build-options.ts";
import { type BackboneConfig, parseConfig, readJson } from "./config.ts";
import { checkOptions } from "./errors.ts";
import { checkMemory, type Estimate, estimateCost, limitOf, type Workload } from "./estimate.ts";
import { openRepository } from "./hub/repository.ts";
import { HUB_OPTIONS, type HubOptions } from "./hub/settings.ts";
import { fetchTokenizer } from "./hub/tokenizer-files.ts";
import { openCheckpoint } from "./weights/checkpoint.ts";
import type { Checkpoint } from "./weights/stored-tensor.ts";

/** A pretrained model from the hub or a folder. */
export interface PretrainedModel {
  /** The hub name or folder, as it was given. */
  readonly source: string;
  /** The hub commit. Pass it as `revision` to get the same files again. A folder has none. */
  readonly revision: string | undefined;
  /** Fetches the tokenizer's files, and gives the folder that holds them. */
  tokenizerFolder(options?: JobOptions): Promise<string>;
}

/** A pretrained transformer. It holds no weights: each build reads those that it needs. */
export interface Backbone extends PretrainedModel {
  readonly config: BackboneConfig;
  /** What a build would cost. Downloads nothing. */
  estimate(workload?: Workload): Estimate;
  /** Whether the estimate is within the memory that there is. Downloads nothing. */
  fits(workload?: Workload): boolean;
  /** Throws if the estimate exceeds the memory that there is. Downloads nothing. */
  checkMemory(workload?: Workload): void;
  /** Checks the memory, fetches the weights, and adds the model to a graph, which holds one. */
  build(graph: Graph, options?: Workload): Promise<BuiltBackbone>;
}

/**
 * Opens a model by its hub name or folder. Only its `config.json` is fetched now.
 *
 * @example
 * const backbone = await openBackbone("cross-encoder/nli-deberta-v3-small");
 * const { hidden, feeds } = await backbone.build(new Graph(), { train: true, frozenLayers: 3 });
 */
export async function openBackbone(source: string, hub: HubOptions = {}): Promise<Backbone> {
  checkOptions("openBackbone", hub, HUB_OPTIONS);
  const repository = await openRepository(source, hub);
  const configPath = await repository.need(["config.json"], hub);
  const config = parseConfig(await readJson(configPath), configPath);
  const architecture = ARCHITECTURES[config.architecture](config);
  const { decoder, layers, width, heads, vocabularySize, maxTokens, tokenTypes, labels } = config;
  const outline = { decoder, layers, width, heads, vocabularySize, maxTokens, tokenTypes, labels };
  // Every method that takes a workload begins here.
  function estimate(workload: Workload = {}): Estimate {
    checkOptions(
      "A backbone",
      workload,
      `batchSize length memoryLimit deviceBytes from to train trainEmbeddings frozenLayers lora
      fourBit globalToken addedTokens dropout weights seed onProgress signal`,
    );
    checkOptions("lora", workload.lora, "rank alpha dropout targets");
    const { dropout } = workload;
    if (typeof dropout === "object") checkOptions("dropout", dropout, "hidden attention");
    return estimateCost(config, architecture, planBuild(config, workload), workload);
  }
  let checkpoint: Checkpoint | undefined;
  return {
    source,
    revision: repository.revision,
    config: { architecture: config.architecture, ...outline },
    tokenizerFolder: (job: JobOptions = hub): Promise<string> => fetchTokenizer(repository, job),
    estimate,
    fits: (workload: Workload = {}): boolean => estimate(workload).memoryBytes <= limitOf(workload),
    checkMemory: (workload: Workload = {}): void =>
      checkMemory(source, estimate(workload), workload),
    async build(graph: Graph, options: Workload = {}): Promise<BuiltBackbone> {
      checkMemory(source, estimate(options), options);
      const { onProgress = hub.onProgress, signal = hub.signal } = options;
      checkpoint ??= await openCheckpoint(repository, { onProgress, signal });
      const site = { graph, source, config, checkpoint, plan: planBuild(config, options) };
      return buildBackbone(site, architecture, { onProgress, signal });
    },
  };
}
