import { rm } from "node:fs/promises";
import { join } from "node:path";
import type {
  ClassifierState,
  FineTuneOptions,
  FineTuneSettings,
  LayerCache,
  Text,
  TrainingEstimate,
} from "@chalkmark/fine-tune";
import { type JobOptions, softmax } from "@chalkmark/internal";
import type { Context, Member, Predictor, Probabilities, Training } from "../../engine/member.ts";
import { cacheName } from "../cache.ts";
import { runOptionsOf, sharedWhileBusy } from "./runtime.ts";

/** The seed comes from the context. A task may add fields of its own, for its `toText`. */
export interface FineTunedSettings extends Omit<FineTuneSettings, "seed"> {
  /** Stores the trained weights in 8 bits. */
  int8?: boolean;
}

export interface FineTunedMember<Input, Settings> extends Member<Input, Settings, ClassifierState> {
  /** What one `fit` would cost. It downloads no weights. */
  estimate(
    training: Training<Input>,
    settings: Settings,
    context: Context,
  ): Promise<TrainingEstimate>;
}

/** The settings that are the library's, as against a task's own. */
const LIBRARY_SETTINGS: Record<Exclude<keyof FineTuneSettings, "seed">, true> = {
  model: true,
  revision: true,
  maxTokens: true,
  dialogue: true,
  layers: true,
  pooling: true,
  normalize: true,
  layerDropout: true,
  head: true,
  pretrainedClasses: true,
  dropout: true,
  embeddings: true,
  frozenLayers: true,
  lora: true,
  fourBit: true,
  globalToken: true,
  epochs: true,
  batchSize: true,
  accumulate: true,
  learningRate: true,
  headLearningRate: true,
  weightDecay: true,
  schedule: true,
  clip: true,
  classWeights: true,
  labelSmoothing: true,
  earlyStopping: true,
};

const withLayerCache: ReturnType<typeof sharedWhileBusy<LayerCache>> = sharedWhileBusy();

/** A transformer that is fine-tuned with one head for each target. */
export function fineTunedMember<Input, Settings extends FineTunedSettings = FineTunedSettings>(
  toText: (input: Input, settings: Settings) => Text,
): FineTunedMember<Input, Settings> {
  function jobOf(training: Training<Input>, settings: Settings, seed: number): FineTuneOptions {
    const known = Object.entries(settings).filter(([name]) =>
      Object.hasOwn(LIBRARY_SETTINGS, name),
    );
    return {
      ...Object.fromEntries(known),
      model: settings.model,
      seed,
      texts: training.inputs.map((input) => toText(input, settings)),
      watch: training.watched?.map((input) => toText(input, settings)),
      groups: training.groups,
      heads: training.targets.map(({ name, labels, classes }) => ({
        name,
        classes: labels,
        labels: classes.map((index) => labels[index]),
      })),
    };
  }

  return {
    async fit(
      training: Training<Input>,
      settings: Settings,
      context: Context,
    ): Promise<ClassifierState> {
      const { createLayerCache, fineTune } = await import("@chalkmark/fine-tune");
      const job = jobOf(training, settings, context.seed);
      const { folder } = context;
      const checkpoint = folder && join(folder, `${cacheName("fine-tune", [job])}.checkpoint`);
      const options = { ...job, ...(await runOptionsOf(context)), checkpoint };
      const classifier = await withLayerCache(createLayerCache, (cache) =>
        fineTune({ ...options, cache }),
      );
      // The engine keeps the result, and a checkpoint is three times its size.
      if (checkpoint) await rm(checkpoint, { force: true });
      return classifier.state({ int8: settings.int8 });
    },

    async open(
      state: ClassifierState,
      settings: Settings,
      context: Context,
    ): Promise<Predictor<Input>> {
      const { openClassifier } = await import("@chalkmark/fine-tune");
      const classifier = await openClassifier(state, await runOptionsOf(context));
      return {
        async predict(inputs: readonly Input[], job?: JobOptions): Promise<Probabilities[]> {
          const texts = inputs.map((input) => toText(input, settings));
          const logits = await classifier.logits(texts, {
            onProgress: job?.onProgress,
            signal: job?.signal,
          });
          return logits.map((rows) => rows.map((row) => softmax(row)));
        },
        close: classifier.close,
      };
    },

    byEpoch: ({ history }: ClassifierState): Probabilities[][] =>
      history.flatMap(({ watched }) =>
        watched ? [watched.map((rows) => rows.map((row) => softmax(row)))] : [],
      ),

    async estimate(
      training: Training<Input>,
      settings: Settings,
      context: Context,
    ): Promise<TrainingEstimate> {
      const { estimateFineTune } = await import("@chalkmark/fine-tune");
      const job = jobOf(training, settings, context.seed);
      return estimateFineTune({ ...job, ...(await runOptionsOf(context)) });
    },
  };
}
