import { availableParallelism } from "node:os";
import { isMainThread } from "node:worker_threads";
import { messageOf } from "@chalkmark/internal";
import type * as Ort from "onnxruntime-node";
import { checkOption, OnnxGradError } from "./errors.ts";

/** Where a graph runs. */
export type Device = "cpu" | "webgpu" | "cuda";

export type Runtime = typeof Ort;

const INSTALL = "npm install onnxruntime-node --ignore-scripts";

/**
 * Turns off the runtime's telemetry. This package does so itself, but a worker thread cannot:
 * call this on the main thread before starting one.
 *
 * @example
 * disableTelemetry();
 * new Worker("./train.js");
 */
export function disableTelemetry(): void {
  if (isMainThread) process.env.ORT_DISABLE_TELEMETRY = "1";
}

/** Imports onnxruntime-node on first use, so that everything else works without it. */
export async function loadRuntime(): Promise<Runtime> {
  disableTelemetry();
  if (process.env.ORT_DISABLE_TELEMETRY !== "1") {
    throw new OnnxGradError(
      "telemetry-on",
      "ORT_DISABLE_TELEMETRY",
      "A worker thread cannot turn off onnxruntime's telemetry. Call disableTelemetry() on the main thread before starting the worker, or set ORT_DISABLE_TELEMETRY=1.",
    );
  }
  try {
    const runtime: Runtime = await import("onnxruntime-node");
    // Faults are thrown. At its default level the runtime would also print them.
    if (runtime.env.logLevel === "warning") runtime.env.logLevel = "fatal";
    return runtime;
  } catch (cause) {
    throw new OnnxGradError("runtime-missing", "onnxruntime-node", whyNotLoaded(cause), { cause });
  }
}

export function whyNotLoaded(cause: unknown): string {
  const [reason] = messageOf(cause).split("\n");
  if (/^Cannot find (package|module) 'onnxruntime-node'/.test(reason)) {
    return `Transformers need onnxruntime-node, which is not installed. Install it with: ${INSTALL}`;
  }
  return (
    `onnxruntime-node cannot load on ${process.platform} ${process.arch} (${reason}). Its builds ` +
    "need macOS 14 on Apple silicon, Linux on x64 or arm64 with glibc 2.28 (so not Alpine), or " +
    `64-bit Windows with the Visual C++ runtime. There, install it with: ${INSTALL}`
  );
}

/** An explicit count also stops the runtime from pinning threads to cores that it may not use. */
export function threadCount(threads: number = Math.min(availableParallelism(), 16)): number {
  checkOption(
    "threads",
    threads,
    Number.isInteger(threads) && threads >= 1,
    "a whole number, at least 1",
  );
  return threads;
}
