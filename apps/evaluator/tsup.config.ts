import type { Options } from "tsup";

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

export const page: Options = {
  entry: { page: "page/main.ts" },
  outDir: "dist/page",
  publicDir: "page/public",
  tsconfig: "page/tsconfig.json",
  platform: "browser",
  // A browser resolves no package names, so even an import that is shaken out must be bundled.
  noExternal: [/./],
  format: "esm",
  target: "es2022",
};

export default [command, page];
