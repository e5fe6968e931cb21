import { writeFileSync } from "node:fs";
import { totalmem } from "node:os";
import { join } from "node:path";
import { createRandom, range, sum } from "@chalkmark/internal";
import { add, createTrainer, Graph, mean, mul } from "@chalkmark/onnx-grad";
import { expect, test } from "vitest";
import { openBackbone } from "../src/index.ts";
import { buildTiny, CPU, largestGap, sequences, tinyWith, trainSteps } from "./fixtures.ts";

const [WIDTH, INNER, LAYERS] = [1024, 4096, 33];

/** A Llama of 2.2 GB in a file of 17 MB: every tensor is a view of the same random numbers. */
function largeLlama() {
  const sizes = { hidden_size: WIDTH, intermediate_size: INNER, num_hidden_layers: LAYERS };
  const folder = tinyWith("llama", { ...sizes, num_key_value_heads: 4, head_dim: WIDTH / 4 });
  const shapes: Record<string, number[]> = {
    embed_tokens: [384, WIDTH],
    norm: [WIDTH],
    score: [3, WIDTH],
  };
  for (const prefix of range(LAYERS).map((layer) => `layers.${layer}`)) {
    for (const part of "qkvo") shapes[`${prefix}.self_attn.${part}_proj`] = [WIDTH, WIDTH];
    for (const part of ["gate", "up"]) shapes[`${prefix}.mlp.${part}_proj`] = [INNER, WIDTH];
    for (const part of ["input", "post_attention"]) shapes[`${prefix}.${part}_layernorm`] = [WIDTH];
    shapes[`${prefix}.mlp.down_proj`] = [WIDTH, INNER];
  }
  const entries = Object.entries(shapes).map(([name, shape]) => [
    `${name}.weight`,
    { dtype: "F32", shape, data_offsets: [0, shape.reduce((a, b) => a * b, 4)] },
  ]);
  const header = Buffer.from(JSON.stringify(Object.fromEntries(entries)));
  const random = createRandom(0);
  const values = new Float32Array(WIDTH * INNER).map(() => (random() - 0.5) / 5);
  const length = BigUint64Array.of(BigInt(header.length));
  const pieces = [Buffer.from(length.buffer), header, Buffer.from(values.buffer)];
  writeFileSync(join(folder, "model.safetensors"), Buffer.concat(pieces));
  return folder;
}

test.skipIf(totalmem() < 6e9)("adapters train over more than ONNX's 2 GB of weights", async () => {
  const graph = new Graph();
  const model = await (await openBackbone(largeLlama())).build(graph, {
    train: true,
    lora: { rank: 2 },
    frozenLayers: 30,
  });
  expect(sum(graph.parameters.map(({ origin }) => origin.data.byteLength))).toBeGreaterThan(
    2 ** 31,
  );
  const { losses } = await trainSteps(model, 2, [{ ids: [7, 8] }, { ids: [9] }, { ids: [10] }], {
    learningRate: 1e-3,
  });
  expect(losses[1]).toBeLessThan(losses[0]);
});

// The runtime is lent a large model's weights as inputs, and then multiplies by other routines.
test("adapters over 4-bit weights train alike in a small graph and a large one", async () => {
  async function losses(ballast: number) {
    const options = { train: true, fourBit: true, lora: { rank: 2 } };
    const { graph, hidden, feeds } = await buildTiny("mistral", options);
    const zeros = graph.parameter("zeros", [ballast], new Float32Array(ballast), {
      trainable: false,
    });
    const loss = add(mean(mul(hidden, hidden)), mean(zeros));
    const trainer = await createTrainer({ loss, learningRate: 1e-2, ...CPU });
    const steps = await Promise.all(range(2).map(() => trainer.step(feeds(sequences))));
    await trainer.release();
    return steps.map((step) => step.loss);
  }
  const small = await losses(1);
  expect(small[1]).toBeLessThan(small[0]);
  expect(largestGap(await losses(2 ** 28 + 1), small)).toBeLessThan(1e-5);
});
