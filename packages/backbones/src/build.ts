import { breathe, type JobOptions, range } from "@chalkmark/internal";
import type { Feeds, Packing, Tensor } from "@chalkmark/onnx-grad";
import type { Architecture, HeadOutput, Stage } from "./architectures/architecture.ts";
import { BackboneError, badOption } from "./errors.ts";
import { hiddenFeed, type TokenSequence, tokenFeeds, tokenLimits } from "./feeds.ts";
import { type Batch, batchInputs } from "./layers/batch.ts";
import { Scope, type Site } from "./layers/scope.ts";

/**
 * A transformer in a graph. Its inputs are `input_ids`, `attention_mask` and, for models with
 * segments, `token_type_ids`: all int64 [batch, length]. With `from` above 0 they are
 * `attention_mask` and `hidden_states`, float32 [tokens, width].
 */
export interface BuiltBackbone {
  /** [tokens, width]: the output of the last layer built, one text after another. */
  hidden: Tensor;
  /** What enters the first layer built, and then the output of each layer. */
  hiddenStates: Tensor[];
  /** For `unpack(hidden, packing)`, which gives [batch, length, width]. It holds the padding mask. */
  packing: Packing;
  /** Adds the model's own classification head, which trains if `train` is set. */
  pretrainedHead(): HeadOutput;
  /** The graph's inputs for a batch of texts. */
  feeds(sequences: readonly TokenSequence[]): Feeds;
}

export async function buildBackbone(
  site: Site,
  architecture: Architecture,
  { onProgress, signal }: JobOptions,
  batch: Batch = batchInputs(site.graph),
): Promise<BuiltBackbone> {
  const { graph, config, plan, source } = site;
  const { from, to, frozenLayers, train, lora } = plan;
  const shared = new Scope(site, "", {
    trainable: plan.trainEmbeddings,
    active: frozenLayers === 0,
  });
  const stageOf = (scope: Scope): Stage => ({ scope, shared, batch });

  let x =
    from === 0
      ? architecture.embed(stageOf(shared))
      : graph.input("hidden_states", "float32", ["tokens", config.width]);
  const hiddenStates = [x];
  for (let index = from; index < to; index++) {
    await breathe(signal);
    const active = index >= frozenLayers;
    const policy = { active, trainable: active && train && !lora };
    const prefix = `${architecture.layerPrefix}.${index}.`;
    x = architecture.layer(x, stageOf(new Scope(site, prefix, policy)), index);
    if (index === config.layers - 1) {
      x = architecture.finish?.(x, stageOf(new Scope(site, "", policy))) ?? x;
    }
    hiddenStates.push(x);
    onProgress?.({ stage: `Loading ${source}`, done: index + 1 - from, total: to - from });
  }

  checkWeightsUsed(site, architecture);

  function pretrainedHead(): HeadOutput {
    if (!config.labels) {
      const message = `${source} has no pretrained classification head. Train a new one.`;
      throw new BackboneError("missing-weights", source, message);
    }
    if (to < config.layers)
      throw badOption("to", "leaves out layers that the pretrained head needs");
    const scope = new Scope(site, "", { trainable: train, active: true });
    return architecture.head(x, stageOf(scope), config.labels.length);
  }

  return { hidden: x, hiddenStates, packing: batch.packing, pretrainedHead, feeds: feeder(site) };
}

/** Adapters or added rows that the options leave no place for would change the results unnoticed. */
function checkWeightsUsed({ graph, plan }: Site, { layerPrefix }: Architecture): void {
  const built = range(plan.to)
    .slice(plan.from)
    .map((index) => `${layerPrefix}.${index}.`);
  if (plan.from === 0) built.push("added_tokens.");
  const used = new Set(graph.parameters.map(({ origin }) => origin.name.replace(/\.codes$/, "")));
  for (const name of plan.weights.keys()) {
    if (used.has(name) || !built.some((prefix) => name.startsWith(prefix))) continue;
    const advice = "Give the lora, frozenLayers and addedTokens that it was trained with";
    throw badOption("weights", `has ${name}, which this build lacks. ${advice}`);
  }
}

function feeder({ config, plan }: Site): BuiltBackbone["feeds"] {
  const limits = tokenLimits(config, plan.addedTokens);
  return (sequences: readonly TokenSequence[]): Feeds => {
    if (plan.from === 0) return tokenFeeds(sequences, limits);
    // Ids are not read above the embeddings.
    const feeds = tokenFeeds(sequences, { ...limits, hasToken: (): boolean => true });
    return { ...feeds, hidden_states: hiddenFeed(sequences, config.width) };
  };
}
