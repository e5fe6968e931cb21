import { type ChildProcess, fork } from "node:child_process";
import { type Encoder, openBackbone, openEncoder, openOnnxEncoder } from "@chalkmark/backbones";
import { mean, pick, sum } from "@chalkmark/internal";
import { batchByLength } from "@chalkmark/tokenize-augment";
import type { Case, Settings, Verdict } from "../harness/case.ts";
import { tokenisedResponses } from "../harness/responses.ts";

const MODEL = "sentence-transformers/all-MiniLM-L6-v2";
const CONVERTED = "Xenova/all-MiniLM-L6-v2";
/** Each side rounds to 8 bits in its own way, so those states are only alike. */
const PRECISIONS = {
  float32: { dtype: "fp32", file: "onnx/model.onnx", leastCosine: 0.99999 },
  int8: { dtype: "q8", file: "onnx/model_quantized.onnx", leastCosine: 0.98 },
};
type Precision = keyof typeof PRECISIONS;

/** The last hidden state of each text's first token. */
type States = Float32Array[];

interface Input {
  /** For the peer, sorted by length. The encoder makes its own. */
  batches: number[][][];
  encoder: Encoder;
  peer: ChildProcess;
}

async function prepare(precision: Precision, { data, quick, threads }: Settings): Promise<Input> {
  const backbone = await openBackbone(MODEL);
  const { texts } = await tokenisedResponses(data, backbone, quick ? 128 : undefined);
  const ids = texts.map((text) => Array.from(text.ids));
  const batches = batchByLength(
    ids.map(({ length }) => length),
    { batchSize: 32 },
  ).map((batch) => pick(ids, batch));
  const encoder = await openEncoder(backbone, {
    int8: precision === "int8",
    device: "cpu",
    threads,
  });
  return { batches, encoder, peer: await startPeer(precision, threads) };
}

async function startPeer(precision: Precision, threads: number): Promise<ChildProcess> {
  const { dtype, file } = PRECISIONS[precision];
  const download = await openOnnxEncoder(CONVERTED, { file, device: "cpu", threads });
  const folder = await download.tokenizerFolder();
  await download.release();
  const script = new URL("../peers/transformers-js.ts", import.meta.url);
  const peer = fork(script, [folder, dtype, String(threads)], {
    serialization: "advanced",
    stdio: ["ignore", 2, 2, "ipc"],
  });
  await replyOf(peer);
  return peer;
}

/** Between replies the peer does not keep this process alive, and it ends when this one does. */
function replyOf(peer: ChildProcess): Promise<States> {
  return new Promise((resolve, reject) => {
    peer.ref();
    peer.once("exit", (code) => reject(new Error(`Transformers.js exited with ${code}.`)));
    peer.once("message", (reply) => {
      peer.unref();
      peer.channel?.unref();
      resolve(reply as States);
    });
  });
}

function cosine(a: Float32Array, b: Float32Array): number {
  const dot = (x: Float32Array, y: Float32Array): number =>
    sum(x.map((value, at) => value * y[at]));
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

function inference(precision: Precision): Case<Input, States> {
  return {
    title: ({ batches }: Input): string =>
      `Encoding ${batches.flat().length.toLocaleString("en")} responses with all-MiniLM-L6-v2 in ${precision}`,
    needsCorpora: true,
    prepare: (settings: Settings): Promise<Input> => prepare(precision, settings),
    async run({ batches, encoder }: Input): Promise<States> {
      const states = await encoder.encode(batches.flat().map((ids) => ({ ids })));
      return states.map(({ columns, values }) => values.subarray(0, columns));
    },
    peers: [
      {
        name: "Transformers.js",
        target: 0.75,
        run({ batches, peer }: Input): Promise<States> {
          peer.send(batches);
          return replyOf(peer);
        },
        agree(ours: States, theirs: States): Verdict {
          const alike = mean(ours.map((state, row) => cosine(state, theirs[row])));
          return {
            ok: alike >= PRECISIONS[precision].leastCosine,
            note: `mean cosine ${alike.toFixed(5)}`,
          };
        },
      },
    ],
  };
}

export default [inference("float32"), inference("int8")];
