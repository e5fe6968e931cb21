import { expect, test, vi } from "vitest";
import { job } from "../test/tiny.ts";
import { fineTune } from "./index.ts";

vi.mock("../../onnx-grad/node_modules/onnxruntime-node", () => {
  throw new Error("Cannot find package");
});

test("without the runtime, the package loads and training says how to install it", async () => {
  await expect(fineTune(job)).rejects.toThrow(/npm install onnxruntime-node/);
});
