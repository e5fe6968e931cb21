import {
  add,
  concat,
  equal,
  gather,
  mul,
  type Tensor,
  unsqueeze,
  where,
} from "@chalkmark/onnx-grad";
import { z } from "zod";
import { type ModelConfig, SIZE } from "../config.ts";
import { firstTokens } from "../layers/batch.ts";
import {
  attendGlobally,
  attendInBlocks,
  choose,
  counting,
  cutIntoBlocks,
  LARGEST_BLOCK,
  merge,
} from "../layers/blocks.ts";
import type { Architecture, Stage } from "./architecture.ts";
import { afterAttention, project } from "./bert.ts";
import { roberta } from "./roberta.ts";

/**
 * Longformer (Beltagy et al., 2020): RoBERTa in which a token attends to a window around itself.
 * By default the first token is global, as in its classifier: it attends to all, and all attend to it.
 */
export function longformer(config: ModelConfig): Architecture {
  const size = SIZE.multipleOf(2).max(2 ** 16);
  const { attention_window: windows } = config.read({
    attention_window: z.union([size, z.array(size).length(config.layers)]),
  });
  return {
    ...roberta(config),
    layer(x: Tensor, stage: Stage, index: number): Tensor {
      const reach = (Array.isArray(windows) ? windows[index] : windows) / 2;
      const { globalToken } = stage.scope.site.plan;
      const isFirst = equal(stage.batch.positions, 0);
      const context = globalToken
        ? merge(isFirst, globalAttention(x, stage), windowAttention(x, stage, reach))
        : windowAttention(x, stage, reach);
      return afterAttention(x, context, stage.scope);
    },
    keysPerQuery: (): number => Math.max(...[windows].flat()) + LARGEST_BLOCK,
  };
}

/** Each token attends to any global token, and to those within `reach` on either side. */
function windowAttention(x: Tensor, { scope, batch }: Stage, reach: number): Tensor {
  const size = Math.min(reach, LARGEST_BLOCK);
  const blocks = cutIntoBlocks(batch, size);
  const around = add(mul(blocks.places, size), counting(batch, -reach, size + reach));
  // Key 0 is the global token, which is then left out of the window. Position -1 holds no token.
  const first = mul(blocks.places, 0);
  const positions = scope.site.plan.globalToken
    ? concat([first, where(equal(around, 0), -1, around)], 1)
    : concat([add(first, -1), around], 1);
  const keys = 1 + size + 2 * reach;
  const band = x.graph.shared(`band ${reach}`, () => {
    const allowed = new Float32Array(size * keys);
    for (let query = 0; query < size; query++) {
      allowed[query * keys] = 1;
      allowed.fill(1, query * keys + 1 + query, query * keys + 2 + query + 2 * reach);
    }
    return x.graph.constant(allowed, [size, keys]);
  });
  return attendInBlocks(
    scope,
    project(x, scope),
    blocks,
    choose(batch, blocks.rows, positions),
    band,
  );
}

/** The first token attends to its whole text, with weights of its own. Repeated for every token. */
function globalAttention(x: Tensor, { scope, batch }: Stage): Tensor {
  const { width } = scope.config;
  const [query, key, value] = (["query", "key", "value"] as const).map((role) =>
    scope.linear(`attention.self.${role}_global`, [width, width], { role }),
  );
  const queries = unsqueeze(query(firstTokens(x, batch)), 1); // [batch, 1, width]
  return gather(
    attendGlobally(scope, { queries, keys: key(x), values: value(x) }, batch),
    batch.rows,
  );
}
