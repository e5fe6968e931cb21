import { deriveSeed, pick, range } from "@chalkmark/internal";
import type { Feeds, Trainer } from "@chalkmark/onnx-grad";
import { batchByLength } from "@chalkmark/tokenize-augment";
import { scoreHeldOut } from "./early-stopping.ts";
import type { FrozenLayers } from "./frozen-layers.ts";
import { logitsOf, type Network } from "./network.ts";
import { labelFeeder } from "./objective.ts";
import { type Passage, type Sequence, sequencesOf } from "./passages.ts";
import type { TrainingPlan } from "./plan.ts";
import type { EpochRecord } from "./state.ts";
import type { Piece, Run } from "./training-loop.ts";

/** Joins the training loop to the texts and the model. */
export function feedersOf(
  plan: TrainingPlan,
  network: Network,
  frozen: FrozenLayers,
  trainer: Trainer,
): Pick<Run, "piecesOf" | "measure"> {
  const { passages, targets, split, batchTokens, design } = plan;
  const labelsOf = labelFeeder(plan);
  const inputsOf = async (batch: Sequence[]): Promise<Feeds> =>
    network.feeds(await frozen.through(batch));
  const logits = (read: Passage[], rows: readonly number[]): Promise<number[][][]> =>
    logitsOf(
      Object.keys(network.outputs),
      sequencesOf(read),
      rows,
      async (batch) => trainer.evaluate(await inputsOf(batch)),
      {},
    );
  return {
    async piecesOf(batch: readonly number[], epoch: number): Promise<Piece[]> {
      const sequences = batch.flatMap((at) => {
        const { sequences: fixed, reorder } = passages.train[at];
        return reorder?.(deriveSeed(deriveSeed(design.settings.seed, epoch), at)) ?? fixed;
      });
      const pieces: Piece[] = [];
      for (const piece of cutUp(sequences, batchTokens)) {
        const labels = labelsOf(textsOf(piece), textsOf(sequences));
        pieces.push({
          feeds: { ...(await inputsOf(piece)), ...labels },
          texts: textsOf(piece).length,
        });
      }
      return pieces;
    },
    async measure(): Promise<Omit<EpochRecord, "loss">> {
      const { heldOut, watched } = passages;
      const record: Omit<EpochRecord, "loss"> = {};
      if (heldOut.length > 0) {
        record.heldOut = scoreHeldOut(targets, split.heldOut, await logits(heldOut, split.heldOut));
      }
      if (watched.length > 0) {
        record.watched = await logits(watched, range(textsOf(sequencesOf(watched)).length));
      }
      return record;
    },
  };
}

function textsOf(sequences: readonly Sequence[]): number[] {
  return sequences.flatMap(({ texts }) => texts);
}

function cutUp(sequences: Sequence[], batchTokens: number): Sequence[][] {
  const lengths = sequences.map(({ ids }) => ids.length);
  const pieces = batchByLength(lengths, { batchSize: lengths.length, batchTokens });
  return pieces.length === 1 ? [sequences] : pieces.map((piece) => pick(sequences, piece));
}
