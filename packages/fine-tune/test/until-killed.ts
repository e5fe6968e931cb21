// Trains in a process of its own, and reports each step, for a test that kills it.
import { fineTune } from "../src/index.ts";

await fineTune({
  ...JSON.parse(process.argv[2]),
  onProgress: ({ stage, done }) => stage.startsWith("Fine-tuning") && process.send?.(done),
});
