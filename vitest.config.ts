import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages: string = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  resolve: {
    // Tests read the packages' sources, so an edit needs no build before it is tested.
    alias: [
      {
        find: "@chalkmark/internal/download",
        replacement: `${packages}/internal/src/node/download/index.ts`,
      },
      { find: "@chalkmark/internal/node", replacement: `${packages}/internal/src/node/index.ts` },
      { find: "@chalkmark/internal/test", replacement: `${packages}/internal/test/index.ts` },
      { find: "@chalkmark/marking/node", replacement: `${packages}/marking/src/node/index.ts` },
      {
        find: "@chalkmark/text-features/words",
        replacement: `${packages}/text-features/src/words.ts`,
      },
      { find: /^@chalkmark\/([a-z-]+)$/, replacement: `${packages}/$1/src/index.ts` },
    ],
  },
  test: {
    include: ["{packages,apps}/*/{src,test}/**/*.test.ts", "{test,scripts}/**/*.test.ts"],
    maxWorkers: 2,
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
