import { argmax } from "@chalkmark/internal";
import { createTrainer, crossEntropy, Graph } from "@chalkmark/onnx-grad";
import { expect, test } from "vitest";
import { cpu, expectClose, normals } from "../../onnx-grad/test/helpers.ts";
import { applyHead, multiSampleHead, pool, poolArrays, twoLayerHead } from "./index.ts";

test.each([
  [multiSampleHead, false],
  [multiSampleHead, true],
  [twoLayerHead, false],
  [twoLayerHead, true],
])(
  "%o learns with GeM (normalised: %s), and gives the same logits on arrays",
  async (head, normalize) => {
    const labels = Array.from({ length: 24 }, (_, row) => row % 3);
    const shape = [24, 2, 12];
    const states = {
      shape,
      data: normals(24 * 24, 1, 0.3).map(
        (noise, at) => noise + (at % 3 === labels[Math.floor(at / 24)] ? 2 : 0),
      ),
    };
    const graph = new Graph();
    const pooled = pool(
      graph.input("states", "float32", ["batch", "length", 12]),
      graph.input("mask", "float32", ["batch", "length"]),
    );
    const logits = head(pooled, { classes: 3, name: "tutor", normalize });
    const loss = crossEntropy(logits, graph.input("labels", "int32", ["batch"]));
    const trainer = await createTrainer({ loss, outputs: { logits }, learningRate: 0.03, ...cpu });
    const feeds = { states, labels, mask: { data: new Array(48).fill(1), shape: [24, 2] } };
    for (let step = 0; step < 30; step++) await trainer.step(feeds);

    const weights = await trainer.weights();
    const p = weights.get("pooling.p")?.[0];
    const onArrays = applyHead(poolArrays(states, { p }), weights, { name: "tutor" });
    expect(p).not.toBe(3);
    expect(onArrays.map(argmax)).toEqual(labels);
    expectClose((await trainer.evaluate(feeds)).logits.data, onArrays.flat());
    await trainer.release();
  },
);

test("first weights depend on the seed and the name alone", () => {
  const start = (name: string, seed: number) => {
    const graph = new Graph();
    multiSampleHead(graph.input("x", "float32", ["batch", 4]), { classes: 2, name, seed });
    return graph.parameters[0].origin.data;
  };
  expect(start("a", 1)).toEqual(start("a", 1));
  expect(start("a", 1)).not.toEqual(start("a", 2));
  expect(start("a", 1)).not.toEqual(start("b", 1));
});

test("applyHead names a missing weight and a row of the wrong width", () => {
  const weights = new Map([
    ["head.weight", [1, 0, 1, 1]],
    ["head.bias", [0, 1]],
  ]);
  expect(applyHead([[1, 2]], weights)).toEqual([[1, 4]]);
  expect(() => applyHead([[1, 2]], weights, { name: "other" })).toThrow('no "other.weight"');
  expect(() => applyHead([[1, 2], [1]], weights)).toThrow("Row 1 has 1 features");
});
