import { rmSync } from "node:fs";
import { join } from "node:path";
import { range } from "@chalkmark/internal";
import { exportOnnx, unpack } from "@chalkmark/onnx-grad";
import { expect, test } from "vitest";
import {
  buildTiny,
  CPU,
  fixture,
  largestGap,
  reference,
  sequences,
  tinyWith,
} from "../test/fixtures.ts";
import { type DenseMatrix, hiddenStates, openEncoder, openOnnxEncoder } from "./index.ts";

const joined = (states: DenseMatrix[]) => states.flatMap(({ values }) => [...values]);

test.each([0, 1, 2])(
  "layer %i comes back in the texts' order, across several batches",
  async (layer) => {
    const repeats = range(12);
    const states = await hiddenStates(
      fixture("llama"),
      repeats.flatMap(() => sequences),
      { layer, ...CPU },
    );
    const expected = [...(reference("llama").get(`hidden.${layer}`) ?? [])];
    expect(states[1]).toMatchObject({ rows: 9, columns: 16 });
    expect(
      largestGap(
        joined(states),
        repeats.flatMap(() => expected),
      ),
    ).toBeLessThan(1e-4);
  },
);

test("an encoder takes no texts, names a bad one, and stops when told", async () => {
  const encoder = await openEncoder(fixture("bert"), CPU);
  expect(await encoder.encode([])).toEqual([]);
  await expect(encoder.encode([{ ids: [1] }, { ids: [1, 999] }])).rejects.toThrow(/Text 1 /);
  await expect(encoder.encode(sequences, { signal: AbortSignal.abort("stop") })).rejects.toBe(
    "stop",
  );
  await encoder.release();
});

test("a ready-made ONNX file runs whatever its architecture, if it gives hidden states", async () => {
  const folder = tinyWith("bert", { model_type: "electra" });
  rmSync(join(folder, "model.safetensors"));
  const { hidden, packing, pretrainedHead } = await buildTiny("bert");
  await exportOnnx(join(folder, "onnx", "model.onnx"), {
    outputs: { last_hidden_state: unpack(hidden, packing) },
  });
  await exportOnnx(join(folder, "head.onnx"), { outputs: { logits: pretrainedHead().logits } });

  const encoder = await openOnnxEncoder(folder, CPU);
  const states = await encoder.encode(sequences).finally(encoder.release);
  expect(largestGap(joined(states), reference("bert").get("hidden.2"))).toBeLessThan(1e-4);
  const classifier = await openOnnxEncoder(folder, { ...CPU, file: "head.onnx" });
  await expect(classifier.encode(sequences).finally(classifier.release)).rejects.toThrow(
    /not an encoder/,
  );
});
