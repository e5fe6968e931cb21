import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import { entryPoints, LIBRARIES } from "../scripts/workspace.ts";

/** A parameter holds options if it has that name or such a type, or defaults to `{}`. */
function holdsOptions({ name, type, initializer }: ts.ParameterDeclaration) {
  const isNamed = name.getText() === "options" || /Options\b/.test(type?.getText() ?? "");
  return !(type && ts.isFunctionTypeNode(type)) && (isNamed || initializer?.getText() === "{}");
}

/** The place of the options among each exported function's parameters, by the function's name. */
function placesOfOptions(folder: string) {
  const declarations = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".ts") && !name.endsWith(".test.ts"))
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .flatMap((code) => ts.createSourceFile("a.ts", code, ts.ScriptTarget.Latest, true).statements)
    .filter((node) => ts.isFunctionDeclaration(node) && node.getText().startsWith("export"));
  return new Map(
    declarations.map(({ name, parameters }) => [name.text, parameters.findLastIndex(holdsOptions)]),
  );
}

/** These take the content of a file, which may hold anything. */
const TAKE_DATA = ["createTokenizer"];

// Every other argument is an empty array, so a function must check its options first.
it.each(LIBRARIES)("$name refuses unknown options", async (library) => {
  const source = join(library.folder, "src");
  const places = placesOfOptions(source);
  const entries = entryPoints(library).map(({ name }) => name.slice(library.name.length));
  const modules = await Promise.all(entries.map((path) => import(join(source, path || "index"))));
  const accepting = [];
  for (const [name, exported] of Object.entries(Object.assign({}, ...modules))) {
    if (!(places.get(name) >= 0) || TAKE_DATA.includes(name)) continue;
    try {
      const result = await exported(...new Array(places.get(name)).fill([]), { noSuchOption: 1 });
      await result?.next?.();
      accepting.push(name);
    } catch (error) {
      if (!error.message.includes('has no option "noSuchOption"')) accepting.push(name);
    }
  }
  expect(accepting).toEqual([]);
});
