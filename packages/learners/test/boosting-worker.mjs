import { tsImport } from "tsx/esm/api";

await tsImport("../src/trees/boosting-worker.ts", import.meta.url);
