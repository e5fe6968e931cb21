import { existsSync, readFileSync } from "node:fs";
import { openBackbone } from "@chalkmark/backbones";
import { mean, pick, sum } from "@chalkmark/internal";
import {
  chooseDevice,
  createTrainer,
  crossEntropy,
  type Device,
  type Feeds,
  Graph,
  unpack,
} from "@chalkmark/onnx-grad";
import { multiSampleHead, pool } from "@chalkmark/pooling-heads";
import { batchByLength } from "@chalkmark/tokenize-augment";
import { agreeWithin, type Case, type Peer, type Settings, type Verdict } from "../harness/case.ts";
import { tokenisedResponses } from "../harness/responses.ts";

const RECIPE = { batchSize: 16, learningRate: 5e-5, weightDecay: 0.01, clipNorm: 1 };
/** The most padded tokens that `fineTune` runs at once. */
const PIECE_TOKENS = { cpu: 2048, webgpu: undefined, cuda: undefined };
/** Where the CPU lacks bfloat16 instructions, PyTorch emulates them, which nobody would train on. */
const HAS_BFLOAT16: boolean =
  existsSync("/proc/cpuinfo") &&
  /(avx512_|amx_|\b)bf16\b/.test(readFileSync("/proc/cpuinfo", "utf8"));

interface Answer {
  /** Of the first batch, before training and without dropout. */
  logits: number[];
  /** The mean over the first epoch. */
  loss: number;
}

interface Input {
  /** What the peer needs to do the same. */
  job: { ids: number[][]; [field: string]: unknown };
  epoch(): Promise<Answer>;
}

/** Every layer is trained, with dropout, and the embeddings are frozen. Both sides get the same batches. */
async function prepare(
  model: string,
  rows: number | undefined,
  device: Device,
  { data, threads }: Settings,
): Promise<Input> {
  const backbone = await openBackbone(model);
  const { texts, tutors } = await tokenisedResponses(data, backbone, rows);
  const classes = [...new Set(tutors)];
  const labels = tutors.map((tutor) => classes.indexOf(tutor));
  const ids = texts.map((text) => Array.from(text.ids));
  const batches = batchByLength(
    ids.map(({ length }) => length),
    { batchSize: RECIPE.batchSize, seed: 0 },
  );

  const graph = new Graph();
  const { hidden, packing, feeds } = await backbone.build(graph, { train: true });
  const pooled = pool(unpack(hidden, packing), packing.mask, { method: "mean" });
  const logits = multiSampleHead(pooled, { classes: classes.length, dropout: 0, rates: [] });
  const loss = crossEntropy(logits, graph.input("labels", "int32", ["batch"]));
  const head = graph.parameters.slice(-2).map(({ origin }) => origin.data);
  const { batchSize, ...optimizer } = RECIPE;
  const trainer = await createTrainer({ loss, outputs: { logits }, ...optimizer, device, threads });
  const feedsOf = (batch: number[]): Feeds => ({
    ...feeds(pick(texts, batch)),
    labels: pick(labels, batch),
  });
  const steps = batches.map((batch) =>
    batchByLength(
      batch.map((row) => ids[row].length),
      { batchSize: batch.length, batchTokens: PIECE_TOKENS[device] },
    ).map((piece) => pick(batch, piece)),
  );
  const start = Array.from((await trainer.evaluate(feedsOf(batches[0]))).logits.data);

  let first: Answer | undefined;
  return {
    job: { ...RECIPE, folder: await backbone.tokenizerFolder(), ids, labels, batches, steps, head },
    async epoch(): Promise<Answer> {
      const losses: number[] = [];
      for (const pieces of steps) {
        const batchWeights = pieces.map(({ length }) => length);
        losses.push((await trainer.step(pieces.map(feedsOf), { batchWeights })).loss);
      }
      first ??= { logits: start, loss: mean(losses) };
      return first;
    },
  };
}

/** The two sides draw different dropout masks, so their training losses are only close. */
function agree(ours: Answer, theirs: Answer): Verdict {
  const { ok, note } = agreeWithin(ours.logits, theirs.logits, 1e-4);
  return {
    ok: ok && Math.abs(ours.loss / theirs.loss - 1) < 0.05,
    note: `logits: ${note}; loss ${ours.loss.toFixed(3)} and ${theirs.loss.toFixed(3)}`,
  };
}

function pytorch(name: string, modes: string[], target?: number): Peer<Input, Answer, Answer> {
  const send = ({ job }: Input): unknown => job;
  return { name, python: ["transformer_training.py", ...modes], send, target, agree };
}

/** A usual training loop runs each batch whole. Giving it our pieces compares the arithmetic alone. */
function onCpu(bfloat16Target?: number): Peer<Input, Answer, Answer>[] {
  const bothWays = (name: string, mode: string, target?: number): Peer<Input, Answer, Answer>[] => [
    pytorch(name, [mode], target),
    pytorch(`${name}, in our pieces`, [mode, "pieces"]),
  ];
  return [
    ...bothWays("PyTorch", "float32", 0.6),
    ...(HAS_BFLOAT16 ? bothWays("PyTorch, bfloat16 autocast", "bfloat16", bfloat16Target) : []),
  ];
}

function training(
  model: string,
  where: "CPU" | "GPU",
  peers: Peer<Input, Answer, Answer>[],
  rows?: number,
): Case<Input, Answer> {
  return {
    title: ({ job: { ids } }: Input): string =>
      `Training ${model.split("/")[1]} on the ${where}: an epoch of ${ids.length.toLocaleString("en")} responses, ` +
      `${sum(ids.map(({ length }) => length)).toLocaleString("en")} tokens`,
    needsCorpora: true,
    prepare: async (settings: Settings): Promise<Input> =>
      prepare(
        model,
        settings.quick ? 48 : rows,
        where === "GPU" ? (await chooseDevice()).device : "cpu",
        settings,
      ),
    run: ({ epoch }: Input): Promise<Answer> => epoch(),
    peers,
  };
}

async function whyNoGpu(): Promise<string | undefined> {
  const { device, reason } = await chooseDevice();
  return device === "cpu" ? `training on a GPU: ${reason}` : undefined;
}

function onGpu(model: string): Case<Input, Answer> {
  return { ...training(model, "GPU", [pytorch("PyTorch on CUDA", ["cuda"], 2)]), skip: whyNoGpu };
}

export default [
  training("sentence-transformers/all-MiniLM-L6-v2", "CPU", onCpu(1)),
  training("cross-encoder/nli-deberta-v3-small", "CPU", onCpu(), 400),
  onGpu("sentence-transformers/all-MiniLM-L6-v2"),
  onGpu("cross-encoder/nli-deberta-v3-small"),
];
