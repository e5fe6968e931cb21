import { join } from "node:path";
import { scratchFolder } from "@chalkmark/internal/test";
import { expect, test, vi } from "vitest";
import { createSession, exportOnnx, Graph, relu } from "./index.ts";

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
