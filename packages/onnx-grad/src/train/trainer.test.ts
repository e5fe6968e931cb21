import { describeWith } from "@chalkmark/internal/test";
import { describe, expect, onTestFinished, test } from "vitest";
import pytorch from "../../fixtures/pytorch.json";
import { cpu, expectClose, run } from "../../test/helpers.ts";
import * as og from "../index.ts";

/** The model and settings of scripts/reference.py. */
async function setUp(options: Partial<og.TrainerOptions> = {}, dropout = 0) {
  const graph = new og.Graph();
  const [table, gain, shift, weight, bias] = Object.entries(pytorch.start).map(
    ([name, { shape, data }]) => graph.parameter(name, shape, Float32Array.from(data)),
  );
  const hidden = og.gelu(
    og.layerNorm(og.gather(table, graph.input("ids", "int32", ["batch"])), gain, shift),
  );
  const logits = og.linear(og.dropout(hidden, dropout), weight, bias);
  const entropy = og.crossEntropy(logits, graph.input("labels", "int32", ["batch"]), {
    classWeights: [1, 2, 3],
    labelSmoothing: 0.1,
  });
  const trainer = await og.createTrainer({
    loss: og.mul(entropy, og.sqrt(graph.input("factor", "float32", []))),
    outputs: { logits },
    learningRate: 0.02,
    weightDecay: 0.1,
    groups: [
      { match: /bias$/, weightDecay: 0 },
      { match: (name) => name.startsWith("head"), learningRate: 0.1 },
    ],
    clipNorm: 0.6,
    ...cpu,
    ...options,
  });
  onTestFinished(trainer.release);
  return { trainer, logits, graph };
}

const batch = (step: number, from = 0, to = 6) => ({
  ids: pytorch.ids[step].slice(from, to),
  labels: pytorch.labels[step].slice(from, to),
  factor: [1],
});

async function train(trainer: og.Trainer, from: number, to: number, halves = false) {
  const results = [];
  for (let step = from; step < to; step++) {
    const feeds = halves ? [batch(step, 0, 3), batch(step, 3)] : batch(step);
    results.push(
      await trainer.step(feeds, {
        rateScale: og.oneCycle(step, 20),
        beta1: og.oneCycleMomentum(step, 20),
      }),
    );
  }
  return {
    losses: results.map(({ loss }) => loss),
    norms: results.map(({ gradientNorm }) => gradientNorm),
  };
}

function onEveryDevice(device: og.Device) {
  test.each(["whole", "accumulated"] as const)(
    "20 steps on %s batches equal PyTorch's",
    async (kind) => {
      const { trainer } = await setUp({ device });
      const { losses, norms } = await train(trainer, 0, 20, kind === "accumulated");
      expect(trainer.device).toBe(device);
      expect(norms.some((norm) => norm > 0.6) && norms.some((norm) => norm < 0.6)).toBe(true);
      expectClose(losses, pytorch[kind].losses);
      expectClose(norms, pytorch[kind].norms, 5e-5);
      const weights = await trainer.weights();
      for (const [name, values] of Object.entries(pytorch[kind].weights))
        expectClose(weights.get(name) ?? [], values, 5e-5);
    },
  );

  test.each([false, true])(
    "a restored state carries on exactly, dropout included (sparseRows %s)",
    async (sparseRows) => {
      const options = { device, sparseRows, seed: 5 };
      const { trainer } = await setUp(options, 0.3);
      await train(trainer, 0, 3);
      const state = await trainer.state();
      const rest = await train(trainer, 3, 6);
      const { trainer: resumed } = await setUp({ ...options, state }, 0.3);
      // A GPU adds up a table's gradient in no fixed order.
      const tolerance = device === "cpu" ? 0 : 1e-6;
      expectClose((await train(resumed, 3, 6)).losses, rest.losses, tolerance);
      const expected = await trainer.weights();
      for (const [name, values] of await resumed.weights())
        expectClose(values, expected.get(name) ?? [], tolerance);
      const { trainer: reseeded } = await setUp({ ...options, state, seed: 6 }, 0.3);
      expect((await train(reseeded, 3, 6)).losses).not.toEqual(rest.losses);
    },
  );

  test("sparseRows updates the used rows as AdamW does, and leaves the others", async () => {
    const feeds = [
      { ...batch(0), ids: [1, 4, 1, 1, -1, 4] },
      { ...batch(1), ids: [6, 6, 1, 1, 1, 1] },
    ];
    const tables = [];
    for (const sparseRows of [false, ["table"]]) {
      const { trainer } = await setUp({ device, sparseRows });
      for (let step = 0; step < 3; step++) await trainer.step(feeds);
      tables.push((await trainer.weights()).get("table") ?? []);
    }
    const expected = pytorch.start.table.data.map((value, at) =>
      [1, 4, 6].includes(at >> 2) ? tables[0][at] : value,
    );
    expectClose(tables[1], expected, 1e-6);
  });

  test("evaluate uses the current weights and no dropout, and needs no labels", async () => {
    const { trainer, logits, graph } = await setUp({ device }, 0.5);
    await train(trainer, 0, 4);
    const expected = await run({ logits }, { ids: [0, 5] }, { weights: await trainer.weights() });
    expectClose((await trainer.evaluate({ ids: [0, 5] })).logits.data, expected.logits.data);
    expect(graph.parameters[0].origin.data).toEqual(Float32Array.from(pytorch.start.table.data));
  });

  test("a step that is not finite fails and changes nothing", async () => {
    const { trainer } = await setUp({ device, sparseRows: true });
    await train(trainer, 0, 2);
    const before = await trainer.state();
    await expect(trainer.step({ ...batch(2), factor: [-1] })).rejects.toMatchObject({
      code: "not-finite",
    });
    expect(await trainer.state()).toEqual(before);
  });
}

describe("on the CPU", () => onEveryDevice("cpu"));

describeWith("webgpu", "on WebGPU", () => {
  onEveryDevice("webgpu");

  test("the loss curve with dropout is the CPU's", async () => {
    const curveOn = async (device: og.Device) =>
      (await train((await setUp({ device, sparseRows: true }, 0.3)).trainer, 0, 20)).losses;
    expectClose(await curveOn("webgpu"), await curveOn("cpu"));
  });
});

test("steps asked for at once run in turn, and release waits for them", async () => {
  const { trainer } = await setUp();
  const steps = [0, 1, 2].map((step) =>
    trainer.step(batch(step), {
      rateScale: og.oneCycle(step, 20),
      beta1: og.oneCycleMomentum(step, 20),
    }),
  );
  await trainer.release();
  expectClose(
    (await Promise.all(steps)).map(({ loss }) => loss),
    pytorch.whole.losses.slice(0, 3),
  );
  await expect(trainer.step(batch(3))).rejects.toThrow("This trainer has been released.");
});

test("a lent state does not change while it is in use, and copies never do", async () => {
  const { trainer } = await setUp();
  const [state, weights] = [await trainer.state(), await trainer.weights()];
  const lent = trainer.withState(async (current) => {
    await new Promise((resolve) => setTimeout(resolve, 20));
    return structuredClone(current);
  });
  await trainer.step(batch(0));
  expect(await lent).toEqual(state);
  expect(weights.get("table")).toEqual(state.parameters[0].values);
  expect(await trainer.weights()).not.toEqual(weights);
});

test("batchWeights give each batch its share", async () => {
  const [weighted, repeated] = [await setUp(), await setUp()];
  const actual = await weighted.trainer.step([batch(0), batch(1)], { batchWeights: [2, 1] });
  const expected = await repeated.trainer.step([batch(0), batch(0), batch(1)]);
  expectClose(Object.values(actual), Object.values(expected));
});

test("a finite loss with an infinite gradient changes nothing", async () => {
  const graph = new og.Graph();
  const loss = og.sum(og.sqrt(graph.parameter("w", [2], Float32Array.of(0, 4))));
  const trainer = await og.createTrainer({ loss, learningRate: 1, ...cpu });
  await expect(trainer.step({})).rejects.toMatchObject({ code: "not-finite", subject: "gradient" });
  expect((await trainer.weights()).get("w")).toEqual(Float32Array.of(0, 4));
  await trainer.release();
});

test.each([
  [{ learningRate: -1 }, /learningRate must be/],
  [{ beta2: 1 }, /beta2 must be/],
  [{ clipNorm: 0 }, /clipNorm must be/],
  [{ threads: 0 }, /threads must be/],
  [{ device: "tpu" }, /device must be/],
  [{ sparseRows: ["head.weight"] }, /"head.weight" is not a trainable table/],
  [{ state: { step: 1, parameters: [] } }, /lacks "table"/],
])("refuses %j", async (options, message) => {
  await expect(setUp(options)).rejects.toThrow(message);
});
