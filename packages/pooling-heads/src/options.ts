import { PoolingError } from "./errors.ts";

const METHODS = ["gem", "mean", "max", "first", "last"] as const;

/** `first` and `last` take the first and last token that the mask keeps, whichever side is padded. */
export type PoolingMethod = (typeof METHODS)[number];

/** How to pool. */
export interface PoolingOptions {
  /** `gem` by default. */
  method?: PoolingMethod;
  /** GeM's exponent, 3 by default. In a graph, its first value. */
  p?: number;
  /** Scales each vector to length 1 (L2), so that a dot product is a cosine. False by default. */
  normalize?: boolean;
}

/** A shorter vector is divided by this in place of its length, as in PyTorch, so 0 stays 0. */
export const LEAST_LENGTH = 1e-12;

export function withDefaults({
  method = "gem",
  p = 3,
  normalize = false,
}: PoolingOptions): Required<PoolingOptions> {
  if (!METHODS.includes(method)) {
    throw new PoolingError(
      "bad-option",
      `The pooling method must be one of ${METHODS.join(", ")}, not "${method}".`,
    );
  }
  if (!(Number.isFinite(p) && p > 0))
    throw new PoolingError("bad-option", `GeM's p must be above 0, not ${p}.`);
  return { method, p, normalize };
}
