// A program for process.test.ts: trains and exports in turn, for some steps or until it is stopped.
import { createTrainer, exportOnnx, Graph, linear, mean, tanh } from "../src/index.ts";

const [path, steps, device] = process.argv.slice(2);
const graph = new Graph();
const weight = graph.parameter("weight", [256, 256], new Float32Array(256 ** 2).fill(0.001));
const y = tanh(linear(graph.input("x", "float32", ["batch", 256]), weight));
const trainer = await createTrainer({
  loss: mean(y),
  learningRate: 0.01,
  device,
  threads: steps === "2" ? 4 : undefined,
});
for (let step = 0; step < Number(steps); step++) {
  await trainer.step({ x: new Float32Array(256 ** 2).fill(1) });
  await exportOnnx(path, { outputs: { y }, weights: await trainer.weights() });
  console.log(trainer.device);
}
await trainer.release();
