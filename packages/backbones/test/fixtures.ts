import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "@chalkmark/internal/test";
import {
  createSession,
  createTrainer,
  crossEntropy,
  type Device,
  type Feeds,
  Graph,
  type Tensor,
} from "@chalkmark/onnx-grad";
import { expect } from "vitest";
import {
  type ArchitectureName,
  type BuiltBackbone,
  openBackbone,
  type TokenSequence,
  type Workload,
} from "../src/index.ts";
import { indexSafetensors } from "../src/weights/safetensors.ts";
import { readTensor } from "../src/weights/stored-tensor.ts";

export const CPU = { device: "cpu", threads: 1 } as const;

export const ARCHITECTURES: ArchitectureName[] = [
  "bert",
  "roberta",
  "mpnet",
  "deberta",
  "longformer",
  "bigbird",
  "llama",
  "qwen2",
  "mistral",
  "smollm3",
];

export const fixture = (name: string) =>
  fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));

const batch: { ids: number[][]; typeIds: number[][]; labels: number[] } = JSON.parse(
  readFileSync(fixture("references/batch.json"), "utf8"),
);

/** The texts, of 45, 9 and 38 tokens, that the references were computed on. */
export const sequences = batch.ids.map((ids, row) => ({ ids, typeIds: batch.typeIds[row] }));
export const { labels } = batch;

/** What `transformers` computed, by name. */
export function reference(name: string) {
  const tensors = indexSafetensors(fixture(`references/${name}.safetensors`));
  return new Map([...tensors].map(([key, tensor]) => [key, readTensor(tensor)]));
}

export async function buildTiny(architecture: string, options: Workload = {}) {
  const graph = new Graph();
  return { graph, ...(await (await openBackbone(fixture(architecture))).build(graph, options)) };
}

export async function runOnce<Name extends string>(outputs: Record<Name, Tensor>, feeds: Feeds) {
  const session = await createSession({ outputs, ...CPU });
  return session.run(feeds).finally(session.release);
}

export function largestGap(actual: ArrayLike<number>, expected: ArrayLike<number> = []) {
  expect(actual.length).toBe(expected.length);
  return Array.from(actual).reduce(
    (gap, value, at) => Math.max(gap, Math.abs(value - expected[at])),
    0,
  );
}

export function trainableOf(graph: Graph) {
  return graph.parameters.filter(({ origin }) => origin.trainable);
}

/** A copy of a tiny model, with some settings changed. */
export function tinyWith(architecture: string, settings: object) {
  const folder = scratchFolder();
  cpSync(fixture(architecture), folder, { recursive: true });
  const path = join(folder, "config.json");
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), ...settings }));
  return folder;
}

/** The last hidden states of a tiny model, [tokens × width]. */
export async function hiddenOf(
  architecture: string,
  options: Workload,
  texts: readonly TokenSequence[] = sequences,
) {
  const { hidden, feeds } = await buildTiny(architecture, options);
  return (await runOnce({ hidden }, feeds(texts))).hidden.data;
}

/** Trains a model with its own head on the reference batch. */
export async function trainSteps(
  model: BuiltBackbone,
  steps: number,
  texts: readonly TokenSequence[] = sequences,
  { learningRate = 1e-2, device = "cpu" }: { learningRate?: number; device?: Device } = {},
) {
  const { logits } = model.pretrainedHead();
  const loss = crossEntropy(logits, logits.graph.constant(Int32Array.from(labels)));
  const trainer = await createTrainer({ loss, outputs: { logits }, learningRate, ...CPU, device });
  const feeds = model.feeds(texts);
  const losses: number[] = [];
  while (losses.length < steps) losses.push((await trainer.step(feeds)).loss);
  const result = {
    losses,
    weights: await trainer.weights(),
    logits: (await trainer.evaluate(feeds)).logits.data,
  };
  await trainer.release();
  return result;
}
