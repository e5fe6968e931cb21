/*
 * The root package's `prepare` script, which npm runs when it installs from a git URL. npm knows
 * nothing of the workspace, so this builds the evaluator into dist/ with the other packages'
 * sources bundled in. Their third-party dependencies stay outside, as the root package's own.
 */
import { cp, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Options } from "tsup";
import { ROOT, readManifest } from "./workspace.ts";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

const DIST: string = join(ROOT, "dist");
const ASSESS_MANIFEST = '"@chalkmark/assess/package.json"';

/** `assess` looks for `models` beside its package.json. Here they lie beside the command. */
const modelsBesideCommand: Plugin = {
  name: "models-beside-command",
  setup({ onLoad }: Parameters<Plugin["setup"]>[0]): void {
    onLoad({ filter: /node[\\/]model-file\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      if (!source.includes(ASSESS_MANIFEST)) throw new Error(`${path} lacks ${ASSESS_MANIFEST}.`);
      return { contents: source.replace(ASSESS_MANIFEST, '"./cli.js"'), loader: "ts" };
    });
  },
};

async function bundleEvaluator(): Promise<void> {
  // Before the import, because esbuild notes the working folder as it loads.
  process.chdir(join(ROOT, "apps/evaluator"));
  const { build } = await import("tsup");
  const { command } = await import("../apps/evaluator/tsup.config.ts");
  const { page } = await import("../apps/marking-page/tsup.config.ts");
  const { dependencies, peerDependencies } = readManifest(ROOT);
  await build({
    ...command,
    config: false,
    silent: true,
    outDir: DIST,
    tsconfig: join(ROOT, "tsconfig.json"),
    noExternal: [/^@chalkmark\//],
    external: Object.keys({ ...dependencies, ...peerDependencies }),
    esbuildPlugins: [modelsBesideCommand],
  });
  await build({ ...page, config: false, silent: true, outDir: join(DIST, "page") });
  await cp(join(ROOT, "packages/assess/models"), join(DIST, "models"), { recursive: true });
  await cp(join(ROOT, "packages/text-features/licenses"), DIST, { recursive: true });
}

// pnpm runs `prepare` after every install of the workspace, which has no use for the bundle.
if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) await bundleEvaluator();
