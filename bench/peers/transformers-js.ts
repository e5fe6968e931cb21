// Runs in a process of its own: Transformers.js pins another onnxruntime, and two cannot share one.
import { AutoModel, env, Tensor } from "@huggingface/transformers";

/** Token ids, by batch and by text. */
type Batches = number[][][];

const [folder, dtype, threads]: string[] = process.argv.slice(2);
env.allowRemoteModels = false;
const model: Awaited<ReturnType<typeof AutoModel.from_pretrained>> =
  await AutoModel.from_pretrained(folder, {
    dtype: dtype as "fp32" | "q8",
    device: "cpu",
    session_options: { intraOpNumThreads: Number(threads), interOpNumThreads: 1 },
  });

/** The last hidden state of each text's first token. */
async function encode(texts: number[][]): Promise<Float32Array[]> {
  const length = Math.max(...texts.map((ids) => ids.length));
  const padded = (rows: number[][]): Tensor => {
    const data = new BigInt64Array(texts.length * length);
    for (const [row, values] of rows.entries()) data.set(values.map(BigInt), row * length);
    return new Tensor("int64", data, [texts.length, length]);
  };
  const { last_hidden_state: hidden } = await model({
    input_ids: padded(texts),
    attention_mask: padded(texts.map((ids) => ids.map(() => 1))),
    token_type_ids: padded([]),
  });
  const width: number = hidden.dims[2];
  return texts.map((_, row) => hidden.data.slice(row * length * width, (row * length + 1) * width));
}

process.on("message", async (batches: Batches) => {
  const states: Float32Array[] = [];
  for (const texts of batches) states.push(...(await encode(texts)));
  process.send?.(states);
});
process.send?.("ready");
