import { fileURLToPath } from "node:url";
import type { Options } from "tsup";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** How the evaluator builds the page into its own `dist`. */
export const page: Options = {
  entry: { page: here("src/main.tsx") },
  publicDir: here("public"),
  tsconfig: here("tsconfig.json"),
  platform: "browser",
  // A browser resolves no package names, so even an import that is shaken out must be bundled.
  noExternal: [/./],
  format: "esm",
  target: "es2022",
  minify: true,
  banner: { js: "/*! Holds Preact and its signals: MIT, (c) Jason Miller and the Preact team. */" },
};
