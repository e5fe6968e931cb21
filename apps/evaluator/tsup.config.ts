import { defineConfig } from "tsup";

export default defineConfig({
  // Every chunk lands directly in dist/, so a worker is always `./<name>.js` from its starter.
  entry: { cli: "src/cli.ts" },
  format: "esm",
  target: "node20",
  splitting: true,
  clean: true,
  removeNodeProtocol: false,
  noExternal: [/^@chalkmark\/internal/],
});
