import { workerData } from "node:worker_threads";
import { toSample } from "./bins.ts";
import { type Briefing, claims, DELIVERED, type Order } from "./boosting-helpers.ts";
import { classTreeGrower, type Round, type RoundGrower, treesPerRound } from "./boosting-round.ts";

const { set, bins, settings, port }: Briefing = workerData;
const slots: Int32Array = new Int32Array(bins.entries.length + 1);
const open: RoundGrower = classTreeGrower(set, bins, settings);

port.on("message", ({ round, rows, columns, logits, counts }: Order): void => {
  // A helper that starts late finds orders with nothing left to claim, and must pass them quickly.
  let opened: Round | undefined;
  for (const place of claims(counts, treesPerRound(set.classes, settings))) {
    opened ??= open(toSample(bins, rows, columns, slots), logits);
    port.postMessage([round, place, opened.grow(place)]);
    Atomics.add(counts, DELIVERED, 1);
    Atomics.notify(counts, DELIVERED);
  }
});
