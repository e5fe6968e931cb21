import type { Options } from "tsup";

/** How every library is built: for `import` and `require`, with the private helpers bundled in. */
export const library: Options = {
  entry: ["src/index.ts"],
  format: ["esm", "cjs"],
  target: "node20",
  // tsup would look for the `paths` of tsconfig.base.json from the package's own folder.
  dts: { compilerOptions: { baseUrl: "../.." } },
  // `build:js` makes no types, and should leave those of an earlier build.
  clean: ["!*.d.{ts,cts}"],
  // Without it the CommonJS build would load the dependencies of lazy modules at once.
  splitting: true,
  shims: true,
  treeshake: true,
  removeNodeProtocol: false,
  noExternal: [/^@chalkmark\/internal/],
};
