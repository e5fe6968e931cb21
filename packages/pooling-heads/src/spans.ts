import {
  add,
  arange,
  cast,
  gather,
  less,
  max,
  mul,
  operator,
  reshape,
  sub,
  type Tensor,
  unsqueeze,
} from "@chalkmark/onnx-grad";
import { checkOptions, PoolingError } from "./errors.ts";
import { type PoolOptions, pool } from "./pool.ts";

/** The tokens of a row from `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

/** For each row of a batch, its spans. A row may have any number, and they may overlap. */
export type Spans = readonly (readonly Span[])[];

/**
 * Pools hidden states [batch, length, width] to [spans, width] in a graph: a vector for each span,
 * over its own tokens. `spans` is int32 [spans, 3], a row, a start and an end, as `spanFeed` makes it.
 *
 * @example
 * const pooled = poolSpans(hidden, graph.input("spans", "int32", ["spans", 3]), { method: "gem" });
 */
export function poolSpans(hidden: Tensor, spans: Tensor, options: PoolOptions = {}): Tensor {
  checkOptions("poolSpans", options, "method p normalize name trainable");
  if (hidden.shape.length !== 3 || spans.shape.length !== 2 || spans.shape[1] !== 3) {
    throw new PoolingError(
      "bad-shape",
      `Pooling by span needs hidden states [batch, length, width] and spans [spans, 3], not [${hidden.shape.join(", ")}] and [${spans.shape.join(", ")}].`,
    );
  }
  const { graph } = hidden;
  const [, length, width] = hidden.shape;
  const integer = (value: number): Tensor => graph.constant(value, [], "int32");
  const [row, start, end] = [0, 1, 2].map((column) =>
    unsqueeze(gather(cast(spans, "int32"), integer(column), 1), 1),
  ); // each [spans, 1]
  const size = sub(end, start);
  const places = operator("Range", [integer(0), max(size), integer(1)], {
    shape: [`(longest span ${spans.id})`],
  });
  const inside = cast(less(places, size), "int32"); // [spans, longest]
  const rowStart = mul(row, add(max(arange(graph, length)), 1));
  const slots = add(add(rowStart, start), mul(places, inside));
  return pool(gather(reshape(hidden, [-1, width]), slots), inside, options);
}

/**
 * The value to feed to `poolSpans`, for rows of these lengths. It refuses a span that is empty or
 * runs past its row, which a graph could not.
 *
 * @example
 * spanFeed([[{ start: 1, end: 4 }]], [5]); // { data: Int32Array [0, 1, 4], shape: [1, 3] }
 */
export function spanFeed(
  spans: Spans,
  lengths: readonly number[],
): { data: Int32Array; shape: number[] } {
  checkSpans(spans, lengths);
  const values = spans.flatMap((own, row) => own.flatMap(({ start, end }) => [row, start, end]));
  return { data: Int32Array.from(values), shape: [values.length / 3, 3] };
}

export function checkSpans(spans: Spans, lengths: readonly number[]): void {
  if (spans.length !== lengths.length || !spans.every(Array.isArray)) {
    throw new PoolingError(
      "bad-shape",
      `Give a list of spans for each of the ${lengths.length} rows.`,
    );
  }
  for (const [row, own] of spans.entries()) {
    for (const { start, end } of own) {
      const whole = Number.isInteger(start) && Number.isInteger(end);
      if (whole && start >= 0 && start < end && end <= lengths[row]) continue;
      const message = `Row ${row} has ${lengths[row]} tokens, so a span cannot run from ${start} to ${end}.`;
      throw new PoolingError("bad-mask", message, row);
    }
  }
}
