import type { KnipConfig } from "knip";
import manifest from "./package.json" with { type: "json" };

const TESTS = "**/*.test.ts";

const config: KnipConfig = {
  // A type that an exported declaration mentions is part of that declaration.
  ignoreExportsUsedInFile: { interface: true, type: true },
  ignoreBinaries: ["nvidia-smi", "prlimit", "taskset"],
  // test/manifests.test.ts checks these: siblings, and what the bundled download client loads.
  ignoreDependencies: [/^@chalkmark\//, "undici"],
  workspaces: {
    ".": {
      entry: ["examples/*/main.ts", "scripts/promptfoo/check.ts", `{test,scripts}/${TESTS}`],
      project: ["*.ts", "{examples,scripts,test}/**/*.ts"],
      ignoreDependencies: [
        // An install from git needs every package's dependencies, and those that the build bundles.
        ...Object.keys(manifest.dependencies),
        ...["preact", "@preact/signals", "eld", "natural"],
        // The scripts start these by name.
        ...["@arethetypeswrong/cli", "publint", "turbo"],
      ],
    },
    bench: { entry: ["run.ts", "cases/*.ts", "harness/child.ts", "peers/*.ts"] },
    "packages/*": { entry: ["src/index.ts", "scripts/*.ts", TESTS] },
    "packages/internal": { entry: ["**/index.ts", TESTS], includeEntryExports: true },
    "apps/evaluator": { entry: [TESTS] },
    "apps/marking-page": { entry: ["src/main.tsx", TESTS] },
  },
};

export default config;
