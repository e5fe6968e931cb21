import { pathToFileURL } from "node:url";
import type { Options } from "tsup";
import { library } from "../../tsup.base.ts";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/**
 * eld's table is an object literal of a megabyte, which takes a fifth of a second to compile and
 * build in every program that imports this package. As JSON text it costs only what is looked up.
 */
const lazyTable: Plugin = {
  name: "lazy-eld-table",
  setup(build: Parameters<Plugin["setup"]>[0]): void {
    build.onLoad({ filter: /eld.src.ngrams.extrasmall\.js$/ }, async ({ path }) => {
      const { ngrams, ...rest } = (await import(pathToFileURL(path).href)).ngramsData;
      const texts = Object.entries(ngrams).map(([ngram, scores]) => [
        ngram,
        JSON.stringify(scores),
      ]);
      const contents = `let table;
        function get(known, ngram) {
          table ??= JSON.parse(${JSON.stringify(JSON.stringify(Object.fromEntries(texts)))});
          if (Object.hasOwn(table, ngram)) return (known[ngram] ??= JSON.parse(table[ngram]));
        }
        export const ngramsData = { ...${JSON.stringify(rest)}, ngrams: new Proxy(Object.create(null), { get }) };`;
      return { contents };
    });
  },
};

const textFeatures: Options = {
  ...library,
  entry: ["src/index.ts", "src/portable.ts"],
  esbuildPlugins: [...(library.esbuildPlugins ?? []), lazyTable],
  // eld cannot be loaded with `require`, which the CommonJS build would need.
  noExternal: [...(library.noExternal ?? []), /^eld\b/],
};

export default textFeatures;
