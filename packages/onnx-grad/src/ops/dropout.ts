import { createRandom, deriveSeed, range, shuffle } from "@chalkmark/internal";
import { checkOption } from "../errors.ts";
import type { Graph, Tensor } from "../graph.ts";
import { derivedDim, factorsOf, productOf } from "../shape.ts";
import { add, cast, div, mul } from "./arithmetic.ts";
import { gather } from "./gather.ts";
import { operator, scalarOf, sizeTensor } from "./operator.ts";
import { reshape } from "./reshape.ts";
import { slice } from "./slice.ts";

/*
 * The runtime's own Dropout draws a number for each element, from a generator whose state cannot be
 * saved. Here a mask is a sequence of ready-made runs, each picked by a hash of the step's seed and
 * its place. That costs one copy, and the same seed gives the same mask on every device.
 */
const RUN_LENGTH = 64;
const RUN_COUNT = 2000;
const PRIME = 2 ** 31 - 1;
const SITES_AT_ONCE = 16;

/** The input through which a trainer gives each batch its seed. */
export const DROPOUT_SEED = "dropout.seed";

const sitesSoFar: WeakMap<Graph, number> = new WeakMap();

/** [RUN_COUNT, RUN_LENGTH]. Every column drops exactly its share and has mean 1. */
function maskRuns(graph: Graph, rate: number): Tensor {
  const dropped = Math.min(Math.round(rate * RUN_COUNT), RUN_COUNT - 1);
  const column = new Float32Array(RUN_COUNT).fill(RUN_COUNT / (RUN_COUNT - dropped), dropped);
  const runs = new Float32Array(RUN_COUNT * RUN_LENGTH);
  const random = createRandom(dropped);
  for (let place = 0; place < RUN_LENGTH; place++) {
    shuffle(column, random);
    for (let run = 0; run < RUN_COUNT; run++) runs[run * RUN_LENGTH + place] = column[run];
  }
  return graph.constant(runs, [RUN_COUNT, RUN_LENGTH]);
}

/** [sites, runs]: which runs make up each site's mask, by a polynomial hash whose products stay within int64. */
function chooseRuns(x: Tensor, sites: readonly number[]): Tensor {
  const { graph } = x;
  const integer = (value: number): Tensor => graph.constant(value, [], "int64");
  const bySite = (key: (site: number) => number): Tensor =>
    graph.constant(sites.map(key), [sites.length, 1], "int64");
  const modulo = (value: Tensor, by: number): Tensor => operator("Mod", [value, integer(by)]);
  const square = (value: Tensor): Tensor => modulo(mul(value, value), PRIME);
  const seed = graph.shared(DROPOUT_SEED, () => graph.input(DROPOUT_SEED, "int64", []));
  const size = productOf(x.shape);
  const count = div(add(scalarOf(sizeTensor(x, size)), RUN_LENGTH - 1), RUN_LENGTH);
  const places = operator("Range", [integer(0), count, integer(1)], {
    shape: [derivedDim(`runs of ${size}`)],
  });
  const factors = bySite((site) => 1 + (deriveSeed(site, 0) >>> 2));
  const offsets = bySite((site) => deriveSeed(site, 1) >>> 4);
  const starts = modulo(mul(seed, factors), PRIME);
  return cast(modulo(square(add(square(add(starts, places)), offsets)), RUN_COUNT), "int32");
}

/**
 * The hash runs on the CPU, and a GPU waits a millisecond for each upload. So neighbouring sites of
 * one shape are hashed together, unless they are attention's, which are too large to hash in vain.
 */
function runsAt(x: Tensor, site: number): Tensor {
  const count = x.shape.length > 2 ? 1 : SITES_AT_ONCE;
  const row = site % count;
  const sites = range(count).map((at) => site - row + at);
  const sources = x.shape.map((dim) => x.sizeSources.get(String(dim))?.id);
  const chosen = x.graph.shared(`runs ${sites} ${x.shape} ${sources}`, () => chooseRuns(x, sites));
  return gather(chosen, x.graph.constant(row, [], "int32"));
}

/**
 * In a training step, zeroes each element with probability `rate` (rounded to 0.0005) and scales up
 * the rest. Elsewhere it does nothing. Masks depend only on the trainer's seed and the step.
 *
 * @example
 * dropout(hidden, 0.1);
 */
export function dropout(x: Tensor, rate: number): Tensor {
  checkOption("The dropout rate", rate, rate >= 0 && rate < 1, "at least 0 and below 1");
  if (rate === 0) return x;
  const { graph } = x;
  const site = sitesSoFar.get(graph) ?? 0;
  sitesSoFar.set(graph, site + 1);
  const runs = gather(
    graph.shared(`mask runs ${rate}`, () => maskRuns(graph, rate)),
    runsAt(x, site),
  );
  const fitsExactly = factorsOf(x.shape).fixed % RUN_LENGTH === 0;
  const mask = fitsExactly ? runs : slice(reshape(runs, [-1]), 0, 0, productOf(x.shape));
  return Object.assign(mul(x, reshape(mask, x.shape)), { atInference: x });
}
