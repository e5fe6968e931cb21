import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "@chalkmark/internal/test";
import { vi } from "vitest";
import { writeHead } from "../src/node/judge/head.ts";

/**
 * Writes a head for the tiny random SmolLM3, and gives its path: the `model` of a local judge that
 * needs no download. Its verdicts mean nothing. The converted weights go to a scratch folder.
 */
export async function tinyJudgeHead(changes = {}) {
  const folder = scratchFolder();
  vi.stubEnv("HF_HUB_CACHE", folder);
  const path = join(folder, "head.chalkmark");
  const head = { weights: Float64Array.from({ length: 16 }, (_, at) => Math.sin(at)), bias: 0 };
  const readout = {
    instruction: "<|im_start|>Mark.\n",
    tail: "?<|im_end|>",
    layers: [2],
    tokens: [-1],
  };
  const model = fileURLToPath(new URL("../../backbones/fixtures/smollm3", import.meta.url));
  const appeal = { weights: new Float64Array(16), bias: -1 };
  const heldOut = { beetle: { ...head, bias: 1 } };
  await writeHead(
    { model, depth: 2, downloadBytes: 0, diskBytes: 0, readout, head, appeal, heldOut, ...changes },
    path,
  );
  return path;
}
