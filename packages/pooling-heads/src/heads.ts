import { createRandom, deriveSeed } from "@chalkmark/internal";
import { add, div, dropout, layerNorm, linear, relu, type Tensor } from "@chalkmark/onnx-grad";
import { checkOptions, PoolingError } from "./errors.ts";

/** What both heads accept. */
export interface HeadOptions {
  classes: number;
  /** The start of its parameters' names. `head` by default. */
  name?: string;
  /** Fixes the first weights, together with `name`. 0 by default. */
  seed?: number;
  /**
   * Puts a layer norm (`<name>.norm`) first. GeM's clamp adds an offset to every feature, which a
   * dropout would turn into noise. False by default.
   */
  normalize?: boolean;
}

/** Options of `multiSampleHead`. */
export interface MultiSampleHeadOptions extends HeadOptions {
  /** The dropout before the samples, 0.2 by default. */
  dropout?: number;
  /** Each sample's dropout. By default eight, from 0.20 to 0.27. */
  rates?: readonly number[];
}

/** Options of `twoLayerHead`. */
export interface TwoLayerHeadOptions extends HeadOptions {
  /** The hidden layer's width, by default that of the features. */
  hiddenSize?: number;
  /** The dropout between the layers, 0.1 by default. */
  dropout?: number;
}

export const DEFAULT_NAME = "head";
export const NORM_EPSILON = 1e-5;
const PAPER_RATES: readonly number[] = [0.2, 0.21, 0.22, 0.23, 0.24, 0.25, 0.26, 0.27];

/**
 * Multi-sample dropout: several dropouts of the same features [batch, width] go through one linear layer
 * (`<name>.weight`, `<name>.bias`), and their logits are averaged. With `rates: []` it is a plain linear head.
 *
 * @example
 * const logits = multiSampleHead(pooled, { classes: 9, dropout: 0.4 });
 */
export function multiSampleHead(features: Tensor, options: MultiSampleHeadOptions): Tensor {
  checkOptions("multiSampleHead", options, "classes dropout rates name seed normalize");
  const { classes, name = DEFAULT_NAME, seed = 0, rates = PAPER_RATES } = options;
  const dropped = dropout(normalized(features, options), options.dropout ?? 0.2);
  const samples = rates.map((rate) => dropout(dropped, rate));
  // The layer is linear, so the mean of the samples' logits is the logits of their mean.
  const mean =
    samples.length === 0
      ? dropped
      : div(
          samples.reduce((a, b) => add(a, b)),
          samples.length,
        );
  return newLayer(mean, name, classes, seed);
}

/**
 * The decoders' head: a linear layer (`<name>.hidden`), ReLU, dropout and a linear layer (`<name>.output`).
 *
 * @example
 * const logits = twoLayerHead(pool(hidden, mask, { method: "last" }), { classes: 3 });
 */
export function twoLayerHead(features: Tensor, options: TwoLayerHeadOptions): Tensor {
  checkOptions("twoLayerHead", options, "classes hiddenSize dropout name seed normalize");
  const { classes, name = DEFAULT_NAME, seed = 0, hiddenSize = widthOf(features) } = options;
  const hidden = relu(newLayer(normalized(features, options), `${name}.hidden`, hiddenSize, seed));
  return newLayer(dropout(hidden, options.dropout ?? 0.1), `${name}.output`, classes, seed);
}

function normalized(x: Tensor, { normalize, name = DEFAULT_NAME }: HeadOptions): Tensor {
  if (!normalize) return x;
  const width = widthOf(x);
  const gain = x.graph.parameter(`${name}.norm.weight`, [width], new Float32Array(width).fill(1));
  const bias = x.graph.parameter(`${name}.norm.bias`, [width], new Float32Array(width));
  return layerNorm(x, gain, bias, NORM_EPSILON);
}

/** A linear layer that starts as PyTorch's does: uniform within ±1/√inputs. */
function newLayer(x: Tensor, name: string, outputs: number, seed: number): Tensor {
  if (!(Number.isInteger(outputs) && outputs >= 1)) {
    throw new PoolingError(
      "bad-option",
      `The size of "${name}" must be a whole number, at least 1, not ${outputs}.`,
    );
  }
  const inputs = widthOf(x);
  const random = createRandom(
    [...name].reduce((mixed, letter) => deriveSeed(mixed, letter.charCodeAt(0)), seed),
  );
  const draw = (length: number): Float32Array =>
    Float32Array.from({ length }, () => (2 * random() - 1) / Math.sqrt(inputs));
  const weight = x.graph.parameter(`${name}.weight`, [outputs, inputs], draw(outputs * inputs));
  return linear(x, weight, x.graph.parameter(`${name}.bias`, [outputs], draw(outputs)));
}

function widthOf({ shape }: Tensor): number {
  const width = shape.at(-1);
  if (typeof width === "number") return width;
  throw new PoolingError(
    "bad-shape",
    `A head needs features of a fixed width, not [${shape.join(", ")}].`,
  );
}
