import type { Options } from "tsup";

/** How every library is built: for `import` and `require`, with the private helpers bundled in. */
export const library: Options = {
  entry: ["src/index.ts"],
  format: ["esm", "cjs"],
  target: "node20",
  dts: true,
  clean: true,
  shims: true,
  treeshake: true,
  removeNodeProtocol: false,
  noExternal: [/^@chalkmark\/internal/],
};
