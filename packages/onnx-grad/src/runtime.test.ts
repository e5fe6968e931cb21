import { join } from "node:path";
import { scratchFolder } from "@chalkmark/internal/test";
import { expect, test, vi } from "vitest";
import { createSession, exportOnnx, Graph, relu } from "./index.ts";
import { whyNotLoaded } from "./runtime.ts";

const seen = vi.hoisted(() => ({ telemetry: [] as unknown[] }));
vi.mock("onnxruntime-node", () => {
  seen.telemetry.push(process.env.ORT_DISABLE_TELEMETRY);
  throw new Error("Cannot find package 'onnxruntime-node'");
});

test("only running needs the runtime; telemetry is off before it loads; the error says how to install it", async () => {
  vi.stubEnv("ORT_DISABLE_TELEMETRY", undefined);
  const outputs = { y: relu(new Graph().input("x", "float32", [1])) };
  await exportOnnx(join(scratchFolder(), "model.onnx"), { outputs });
  expect(seen.telemetry).toEqual([]);
  await expect(createSession({ outputs })).rejects.toMatchObject({
    code: "runtime-missing",
    message: expect.stringContaining("npm install onnxruntime-node --ignore-scripts"),
  });
  expect(seen.telemetry).toEqual(["1"]);
});

test("a runtime that is missing is told from one that cannot load", () => {
  const missing = new Error("Cannot find package 'onnxruntime-node' imported from index.js");
  expect(whyNotLoaded(missing)).toContain("is not installed");
  const unbuilt = new Error("Cannot find module '../bin/darwin/x64/onnxruntime_binding.node'");
  expect(whyNotLoaded(unbuilt)).toMatch(/cannot load on .* need macOS 14 on Apple silicon/);
});
