import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createSession, type Feeds, Graph, type Tensor } from "@chalkmark/onnx-grad";
import { expect } from "vitest";
import { type ArchitectureName, openBackbone, type Workload } from "../src/index.ts";
import { indexSafetensors } from "../src/weights/safetensors.ts";
import { readTensor } from "../src/weights/stored-tensor.ts";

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
  const session = await createSession({ outputs, device: "cpu", threads: 1 });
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
