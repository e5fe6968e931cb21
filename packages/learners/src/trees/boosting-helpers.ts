import type { MessagePort, Worker } from "node:worker_threads";
import { range } from "@chalkmark/internal";
import type { Bins } from "./bins.ts";
import type { BoostingSettings } from "./boosting-options.ts";
import type { LabelledRows, Round } from "./boosting-round.ts";
import type { Tree } from "./forest.ts";

/*
 * A round's trees do not depend on each other, so any thread may grow any of them. The caller's
 * thread works too, and grows whatever a helper does not deliver: the model is the same whether
 * the helpers are quick, slow or never start.
 */

/** What a helper is started with. */
export interface Briefing {
  set: LabelledRows;
  bins: Bins;
  settings: BoostingSettings;
  /** Takes an `Order` for each round, and gives back `[round, place, tree]`. */
  port: MessagePort;
}

/** The rows and columns of a round. */
type Drawn = Record<"rows" | "columns", Int32Array>;

export interface Order extends Drawn {
  round: number;
  logits: Float64Array;
  /** Shared: how many of the round's trees are `CLAIMED`, and how many helpers have `DELIVERED`. */
  counts: Int32Array;
}

export interface Helpers {
  /** All the trees of a round. `open` readies this thread for its share, while the helpers ready themselves. */
  share(open: () => Round, drawn: Drawn, logits: Float64Array): Tree[];
  close(): void;
}

/** Every chunk of the build lands directly in dist/, beside the worker. */
const WORKER = "./boosting-worker.js";

const CLAIMED = 0;
export const DELIVERED = 1;
/** A helper's last tree is waited for this many times as long as the round has taken so far. */
const PATIENCE = 2;

/** Starts `count` threads, where there are any to be had: outside Node the caller works alone. */
export function startHelpers(
  count: number,
  briefing: Omit<Briefing, "port">,
  script?: URL,
): Helpers {
  const threads = count > 0 && globalThis.process?.getBuiltinModule?.("node:worker_threads");
  if (!threads) {
    const share = (open: () => Round): Tree[] => {
      const { size, grow } = open();
      return range(size).map(grow);
    };
    return { share, close(): void {} };
  }
  const helpers = range(count).map((): { worker: Worker; port: MessagePort } => {
    const { port1, port2 } = new threads.MessageChannel();
    const worker = new threads.Worker(script ?? new URL(WORKER, import.meta.url), {
      workerData: { ...briefing, port: port2 },
      transferList: [port2],
      // The parent's flags, such as --input-type, may not suit a file.
      execArgv: [],
    });
    // A helper that fails costs only time.
    worker.on("error", (): void => undefined).unref();
    return { worker, port: port1 };
  });
  let round = 0;

  return {
    share(open: () => Round, { rows, columns }: Drawn, logits: Float64Array): Tree[] {
      const start = performance.now();
      const counts = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
      const order: Order = { round: ++round, rows, columns, logits, counts };
      for (const { port } of helpers) port.postMessage(order);
      const { size, grow } = open();
      const trees = new Map<number, Tree>();
      for (const place of claims(counts, size)) trees.set(place, grow(place));
      const now = performance.now();
      awaitDeliveries(counts, size - trees.size, now + PATIENCE * (now - start));
      for (const { port } of helpers) {
        for (;;) {
          const got = threads.receiveMessageOnPort(port);
          if (!got) break;
          const [ofRound, place, tree]: [number, number, Tree] = got.message;
          if (ofRound === round) trees.set(place, tree);
        }
      }
      return range(size).map((place) => trees.get(place) ?? grow(place));
    },
    close(): void {
      for (const { worker, port } of helpers) {
        port.close();
        void worker.terminate();
      }
    },
  };
}

/** The places in a round that no other thread has taken, one at a time. */
export function* claims(counts: Int32Array, size: number): Generator<number> {
  for (;;) {
    const place = Atomics.add(counts, CLAIMED, 1);
    if (place >= size) return;
    yield place;
  }
}

function awaitDeliveries(counts: Int32Array, due: number, deadline: number): void {
  for (
    let seen = 0;
    seen < due && performance.now() < deadline;
    seen = Atomics.load(counts, DELIVERED)
  ) {
    Atomics.wait(counts, DELIVERED, seen, deadline - performance.now());
  }
}
