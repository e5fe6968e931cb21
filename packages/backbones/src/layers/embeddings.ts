import { type Random, randomNormal } from "@chalkmark/internal";
import {
  add,
  cast,
  equal,
  gather,
  gather8Bit,
  matmul,
  mul,
  type Parameter,
  sub,
  sum,
  type Tensor,
  unsqueeze,
} from "@chalkmark/onnx-grad";
import { type Batch, packedInput } from "./batch.ts";
import { indicator } from "./indices.ts";
import type { Scope } from "./scope.ts";

/** Enough rows to measure a table's mean and spread. */
const SAMPLED_ROWS = 1000;

/** [tokens, width]: the rows of the table `name`, and of `added_tokens` for the added ids. */
export function embedTokens(scope: Scope, name: string, batch: Batch): Tensor {
  const { vocabularySize, width } = scope.config;
  const { addedTokens } = scope.site.plan;
  const ids = packedInput(batch, "input_ids");
  const converted = scope.eightBit(`${name}.weight`);
  if (converted) return gather8Bit(converted, ids);
  const table = scope.weight(`${name}.weight`, [vocabularySize, width]);
  if (addedTokens.length === 0) return gather(table, ids);

  const added = scope.newWeight("added_tokens.weight", [addedTokens.length, width], (random) =>
    rowsLike((table as Parameter).origin.data as Float32Array, width, addedTokens.length, random),
  );
  const addedIds = table.graph.constant(Int32Array.from(addedTokens));
  const choice = indicator(equal(unsqueeze(ids, 1), addedIds)); // [tokens, added]
  const isOld = sub(1, sum(choice, 1)); // [tokens]
  const old = gather(table, mul(ids, cast(isOld, "int32")));
  return add(mul(old, unsqueeze(isOld, 1)), matmul(choice, added));
}

/** New rows with the mean and spread of each column of a table, so that they look like words. */
function rowsLike(table: Float32Array, width: number, count: number, random: Random): Float32Array {
  const step = Math.ceil(table.length / width / SAMPLED_ROWS) * width;
  const sampled = Math.ceil(table.length / step);
  const [means, squares] = [new Float64Array(width), new Float64Array(width)];
  for (let start = 0; start < table.length; start += step) {
    for (let column = 0; column < width; column++) {
      means[column] += table[start + column] / sampled;
      squares[column] += table[start + column] ** 2 / sampled;
    }
  }
  return new Float32Array(count * width).map((_, index) => {
    const mean = means[index % width];
    return mean + randomNormal(random) * Math.sqrt(Math.max(0, squares[index % width] - mean ** 2));
  });
}
