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

/** The seed comes from the context. */
export interface FineTunedSettings extends Omit<FineTuneSettings, "seed"> {
  /** Stores the trained weights in 8 bits. */
  int8?: boolean;
  /** A task's own settings, for its `toText`. */
  template?: unknown;
}

export interface FineTunedMember<Input, Settings> extends Member<Input, Settings, ClassifierState> {
  /** What one `fit` would cost. It downloads no weights. */
  estimate(
    training: Training<Input>,
    settings: Settings,
    context: Context,
  ): Promise<TrainingEstimate>;
}

const withLayerCache: ReturnType<typeof sharedWhileBusy<LayerCache>> = sharedWhileBusy();

/** A transformer that is fine-tuned with one head for each target. */
export function fineTunedMember<Input, Settings extends FineTunedSettings = FineTunedSettings>(
  toText: (input: Input, settings: Settings) => Text,
): FineTunedMember<Input, Settings> {
  function jobOf(training: Training<Input>, settings: Settings, seed: number): FineTuneOptions {
    const { int8, template, ...library } = settings;
    return {
      ...library,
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
