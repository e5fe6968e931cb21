import type { Options } from "tsup";
import { page } from "../marking-page/tsup.config.ts";

export const command: Options = {
  // Every chunk lands directly in dist/, so a worker is always `./<name>.js` from its starter.
  entry: {
    cli: "src/cli.ts",
    "serve-worker": "src/serve/worker.ts",
    "reproduce-worker": "src/reproduce/worker.ts",
  },
  format: "esm",
  target: "node20",
  splitting: true,
  clean: ["!page/**"],
  removeNodeProtocol: false,
  noExternal: [/^@chalkmark\/internal/],
};

export default [command, { ...page, outDir: "dist/page" }];
