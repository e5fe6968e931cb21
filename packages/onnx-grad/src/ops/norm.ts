import type { Tensor } from "../graph.ts";
import { add, div, mul, sqrt, sub } from "./arithmetic.ts";
import { sumTo } from "./broadcast.ts";
import { furtherOutput, operator, withGradient } from "./operator.ts";
import { mean } from "./reduce.ts";

function rowMean(x: Tensor): Tensor {
  return mean(x, -1, { keepDims: true });
}

/** Layer normalisation over the last axis. @example layerNorm(x, weight, bias, 1e-12) */
export function layerNorm(x: Tensor, weight: Tensor, bias: Tensor, epsilon: number = 1e-5): Tensor {
  const y = operator("LayerNormalization", [x, weight, bias], {
    attributes: { axis: -1, epsilon: { float: epsilon } },
  });
  const [centre, inverseDeviation] = [1, 2].map((output) =>
    furtherOutput(y, output, x.shape.with(-1, 1), "float32"),
  );
  const normal = mul(sub(x, centre), inverseDeviation);
  const towardX = (g: Tensor): Tensor => {
    const scaled = mul(g, weight);
    const along = mul(normal, rowMean(mul(scaled, normal)));
    return mul(sub(sub(scaled, rowMean(scaled)), along), inverseDeviation);
  };
  return withGradient(
    y,
    [x, towardX],
    [weight, (g: Tensor): Tensor => sumTo(mul(g, normal), weight.shape)],
    [bias, (g: Tensor): Tensor => sumTo(g, bias.shape)],
  );
}

/** Root-mean-square normalisation over the last axis. @example rmsNorm(x, weight, 1e-6) */
export function rmsNorm(x: Tensor, weight: Tensor, epsilon: number = 1e-6): Tensor {
  const inverse = div(1, sqrt(add(rowMean(mul(x, x)), epsilon)));
  const normal = mul(x, inverse);
  const towardX = (g: Tensor): Tensor => mul(sub(g, mul(normal, rowMean(mul(g, normal)))), inverse);
  return mul(withGradient(normal, [x, towardX]), weight);
}
