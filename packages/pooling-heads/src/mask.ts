import { sum } from "@chalkmark/internal";
import { PoolingError } from "./errors.ts";
import { type FlatTensor, shapeOf } from "./flat-tensor.ts";

type MaskRow = ArrayLike<number | bigint | boolean>;

/**
 * 1 at the tokens to pool and 0 at the others: a list for each row, the rows end to end, or a tensor
 * [batch, length] such as a tokenizer's attention mask.
 */
export type Mask = readonly MaskRow[] | MaskRow | FlatTensor;

/**
 * Throws unless every row of a mask holds only 0 and 1, and keeps at least one token.
 *
 * @example
 * checkMask([[1, 1], [0, 0]]); // PoolingError: Row 1 has no token to pool…
 */
export function checkMask(mask: readonly MaskRow[] | FlatTensor): void {
  for (const [row, entries] of ("data" in mask ? tensorRows(mask) : mask).entries()) {
    const values: unknown[] = Array.from(entries);
    const odd = values.findIndex((value) => !FLAGS.has(value));
    if (odd >= 0) {
      const shown = typeof values[odd] === "string" ? `the text "${values[odd]}"` : values[odd];
      const message = `Row ${row} of the mask holds ${shown}; only 0 and 1 are allowed.`;
      throw new PoolingError("bad-mask", message, row);
    }
    if (!values.some(Boolean)) {
      const message = `Row ${row} has no token to pool. Its mask must keep at least one.`;
      throw new PoolingError("empty-row", message, row);
    }
  }
}

const FLAGS: ReadonlySet<unknown> = new Set([0, 1, 0n, 1n, false, true]);

/** A mask as a list for each row, where the rows of hidden states have these lengths. */
export function maskRows(mask: Mask, lengths: readonly number[]): readonly MaskRow[] {
  if ("data" in mask) return tensorRows(mask);
  if (mask.length === 0 || (typeof mask[0] === "object" && mask[0] !== null))
    return mask as readonly MaskRow[];
  if (mask.length !== sum(lengths)) {
    const message = `The hidden states have ${sum(lengths)} tokens, but the flat mask has ${mask.length} entries.`;
    throw new PoolingError("bad-shape", message);
  }
  const flat = Array.from(mask as MaskRow);
  let end = 0;
  return lengths.map((length) => {
    end += length;
    return flat.slice(end - length, end);
  });
}

function tensorRows(tensor: FlatTensor): readonly MaskRow[] {
  const shape = shapeOf(tensor);
  if (shape.length !== 2 || shape[0] * shape[1] !== tensor.data.length) {
    const message = `${tensor.data.length} values with the shape [${shape.join(", ")}] are not a mask [batch, length].`;
    throw new PoolingError("bad-shape", message);
  }
  return maskRows(tensor.data as MaskRow, new Array(shape[0]).fill(shape[1]));
}
