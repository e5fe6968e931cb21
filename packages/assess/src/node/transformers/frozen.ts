import type { EmbeddingSettings } from "@chalkmark/fine-tune";
import type { JobOptions } from "@chalkmark/internal";
import type { Context, Member, Predictor, Probabilities, Training } from "../../engine/member.ts";
import { cachedEmbeddings } from "./embeddings.ts";
import { applyProbe, fitProbe, type LinearProbe, type ProbeSettings } from "./linear-probe.ts";
import type { ToText } from "./runtime.ts";

/** A task may add fields of its own, for its `toText`. */
export interface FrozenSettings extends Omit<EmbeddingSettings, "onnx">, ProbeSettings {}

export interface FrozenState extends LinearProbe {
  /** The hub commit that made the training vectors. */
  revision: string | undefined;
}

/** A logistic regression for each target, on a frozen transformer's pooled hidden states. */
export function frozenMember<Input, Settings extends FrozenSettings = FrozenSettings>(
  toText: ToText<Input, Settings>,
): Member<Input, Settings, FrozenState> {
  return {
    async fit(
      training: Training<Input>,
      settings: Settings,
      context: Context,
    ): Promise<FrozenState> {
      const { openBackbone } = await import("@chalkmark/backbones");
      const { signal } = context;
      const { revision } = await openBackbone(settings.model, {
        revision: settings.revision,
        signal,
      });
      const embeddings = cachedEmbeddings(embeddingOf(settings, revision), context);
      const texts = training.inputs.map((input) => toText(input, settings));
      const vectors = await embeddings.of(texts, context).finally(embeddings.close);
      return { revision, ...(await fitProbe(vectors, training.targets, settings, context)) };
    },

    async open(
      state: FrozenState,
      settings: Settings,
      context: Context,
    ): Promise<Predictor<Input>> {
      const embeddings = cachedEmbeddings(embeddingOf(settings, state.revision), context);
      return {
        async predict(inputs: readonly Input[], job?: JobOptions): Promise<Probabilities[]> {
          const texts = inputs.map((input) => toText(input, settings));
          return applyProbe(state, await embeddings.of(texts, job));
        },
        close: embeddings.close,
      };
    },
  };
}

/** Only what the vectors depend on, so that members which differ otherwise share them. */
function embeddingOf(
  { model, layers, pooling = "mean", maxTokens }: FrozenSettings,
  revision: string | undefined,
): EmbeddingSettings {
  return { model, revision, layers, pooling, maxTokens };
}
