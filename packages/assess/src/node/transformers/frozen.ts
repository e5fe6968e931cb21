import type { EmbeddingSettings } from "@chalkmark/fine-tune";
import { breathe, type DenseMatrix, type JobOptions, pick, range } from "@chalkmark/internal";
import { fitLogistic, type LinearModel, predict } from "@chalkmark/learners";
import type { Context, Member, Predictor, Probabilities, Training } from "../../engine/member.ts";
import { cachedEmbeddings } from "./embeddings.ts";
import type { ToText } from "./runtime.ts";

/** A task may add fields of its own, for its `toText`. */
export interface FrozenSettings extends Omit<EmbeddingSettings, "onnx"> {
  /** The inverse strength of the regression's penalty. Default 0.01. */
  c?: number;
  /** Default `none`. */
  classWeights?: "none" | "balanced";
}

/** What brings each column to mean 0 and variance 1. */
interface Scaling {
  means: Float32Array;
  deviations: Float32Array;
}

export interface FrozenState extends Scaling {
  /** The hub commit that made the training vectors. */
  revision: string | undefined;
  /** One for each target. */
  models: LinearModel[];
}

const DEFAULT_C = 0.01;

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
      const { signal, seed } = context;
      const { revision } = await openBackbone(settings.model, {
        revision: settings.revision,
        signal,
      });
      const embeddings = cachedEmbeddings(embeddingOf(settings, revision), context);
      const texts = training.inputs.map((input) => toText(input, settings));
      const vectors = await embeddings.of(texts, context).finally(embeddings.close);
      const scaling = measure(vectors);
      const models: LinearModel[] = [];
      for (const { labels, classes } of training.targets) {
        await breathe(signal);
        const rows = range(classes.length).filter((row) => classes[row] >= 0);
        models.push(
          fitLogistic(standardise(pick(vectors, rows), scaling), pick(classes, rows), {
            classes: labels.length,
            c: settings.c ?? DEFAULT_C,
            classWeights: settings.classWeights === "balanced" ? "balanced" : undefined,
            seed,
          }),
        );
      }
      return { revision, ...scaling, models };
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
          const features = standardise(await embeddings.of(texts, job), state);
          return state.models.map((model) => predict(model, features));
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

function measure(vectors: readonly Float32Array[]): Scaling {
  const columns = vectors[0]?.length ?? 0;
  const averageOf = (term: (value: number, column: number) => number): Float64Array => {
    const totals = new Float64Array(columns);
    for (const vector of vectors) {
      for (let column = 0; column < columns; column++)
        totals[column] += term(vector[column], column);
    }
    return totals.map((total) => total / vectors.length);
  };
  const means = averageOf((value) => value);
  const variances = averageOf((value, column) => (value - means[column]) ** 2);
  return {
    means: Float32Array.from(means),
    deviations: Float32Array.from(variances, (variance) => Math.sqrt(variance) || 1),
  };
}

function standardise(
  vectors: readonly Float32Array[],
  { means, deviations }: Scaling,
): DenseMatrix {
  const columns = means.length;
  const values = new Float32Array(vectors.length * columns);
  for (const [row, vector] of vectors.entries()) {
    for (let column = 0; column < columns; column++) {
      values[row * columns + column] = (vector[column] - means[column]) / deviations[column];
    }
  }
  return { rows: vectors.length, columns, values };
}
