import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { encodeModel } from "./encode.ts";
import { Graph } from "./graph.ts";
import { linear } from "./ops/matmul.ts";
import { planOf } from "./plan.ts";
import type { Device } from "./runtime.ts";

const WIDTH = 256;
const LAYERS = 16;
const TIMEOUT_MS = 120_000;

/** One thread, so that a CPU with many cores does not beat a GPU on so small a job. */
const SCRIPT: string = `
const [runtime, device, model, runs] = process.argv.slice(1);
const { InferenceSession, Tensor } = require(runtime);
async function probe() {
  const options = { executionProviders: [device], intraOpNumThreads: 1 };
  const session = await InferenceSession.create(Buffer.from(model, "base64"), options);
  const x = new Tensor(new Float32Array(${WIDTH} ** 2).fill(1 / ${WIDTH}), [${WIDTH}, ${WIDTH}]);
  const times = [];
  while (times.length < runs) {
    const start = performance.now();
    const { y } = await session.run({ x });
    times.push(performance.now() - start);
    if (!(Math.abs(y.data[0] * ${WIDTH} - 1) < 0.01)) throw new Error("It multiplies matrices wrongly.");
  }
  await session.release();
  return { time: Math.min(...times) };
}
probe().catch(({ message }) => ({ fault: message })).then((result) => console.log(JSON.stringify(result)));
`;

/** A device's best time in milliseconds, or why it does not work. */
export type ProbeResult = { time: number } | { fault: string };

/**
 * Times a chain of matrix products in a child process. Looking for an adapter prints warnings that
 * cannot be turned off, and a broken driver can crash or hang.
 */
export function probeDevice(device: Device, runs: number): Promise<ProbeResult> {
  const x = new Graph().input("x", "float32", [WIDTH, WIDTH]);
  let y = x;
  for (let layer = 0; layer < LAYERS; layer++) y = linear(y, x);
  const model = Buffer.from(encodeModel(planOf([["y", y]]))).toString("base64");
  const runtime = createRequire(import.meta.url).resolve("onnxruntime-node");
  const command = ["--eval", SCRIPT, runtime, device, model, String(runs)];
  const options = {
    timeout: TIMEOUT_MS,
    env: { ...process.env, NODE_OPTIONS: "", ELECTRON_RUN_AS_NODE: "1" },
  };
  return new Promise((resolve) => {
    execFile(process.execPath, command, options, (error, stdout) => {
      const report = stdout.match(/^\{"(time|fault)":.*\}$/m)?.[0];
      resolve(report && !error ? JSON.parse(report) : { fault: "Trying it crashed or hung." });
    });
  });
}
