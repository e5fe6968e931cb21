import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import ts from "typescript";
import { run } from "./run.ts";
import { entryPoints, type Package } from "./workspace.ts";

export function reportPath({ folder }: Package): string {
  return join(folder, "API.md");
}

/** What a built package promises: a library's declarations, or a command's arguments and flags. */
export async function apiReport(one: Package): Promise<string> {
  const { name, folder, bin } = one;
  const body = bin
    ? `\`\`\`text\n${(await describeCommand(join(folder, bin.chalkmark), [])).join("\n\n")}\n\`\`\``
    : await describeLibrary(one);
  const note = "`pnpm api` writes this report from the build. A change to it needs a changeset.";
  return `# Public API of ${name}\n\n${note}\n\n${body}\n`;
}

/** The declarations of every entry point, and then the names that each further one exports. */
async function describeLibrary(library: Package): Promise<string> {
  const entries = entryPoints(library);
  const texts = await Promise.all(entries.map(({ types }) => readFile(types, "utf8")));
  const files = new Map(entries.map(({ types }, at) => [types, texts[at]]));
  // What entry points share lies in files of its own. A map's loop also visits what is added to it.
  for (const [path, text] of files) {
    for (const [, shared] of text.matchAll(/^(?:import|export) .* from '(\.\/.+)\.js';/gm)) {
      const other = join(dirname(path), `${shared}.d.ts`);
      if (!files.has(other)) files.set(other, await readFile(other, "utf8"));
    }
  }
  const lists = entries.slice(1).map(({ name }, at) => {
    const names = exportsOf(texts[at + 1]).map((one) => `\`${one.name.text}\``);
    return `\`${name}\` exports ${names.sort().join(", ")}.`;
  });
  const types = describeTypes([...files.values()].join("\n"), texts.join("\n"));
  return [`\`\`\`ts\n${types}\n\`\`\``, ...lists].join("\n\n");
}

/**
 * Bundled declarations without comments and in the order of their names, so that only a change of
 * the API changes the text. One without `export` is a type that an exported one mentions.
 */
export function describeTypes(declarations: string, entryFiles: string = declarations): string {
  const file = parse(declarations);
  const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
  const print = (node: ts.Node): string => printer.printNode(ts.EmitHint.Unspecified, node, file);
  const exported = exportsOf(entryFiles).map(({ name, propertyName, parent }) => ({
    name: name.text,
    // A shared file exports a declaration under a letter, and the entry gives it back its name.
    local: (parent.parent.moduleSpecifier ? name : (propertyName ?? name)).text,
  }));
  const entries = file.statements
    .filter((node) => !ts.isImportDeclaration(node) && !ts.isExportDeclaration(node))
    .map((node) => {
      const name = nameOf(node);
      const keyword = exported.some((one) => one.local === name && one.name === name);
      return { name, text: `${keyword ? "export " : ""}${print(node).replace(/^declare /, "")}` };
    });
  // A name that is imported and then exported, or exported under another name.
  const passedOn = exported
    .filter((one) => one.local !== one.name || !entries.some(({ name }) => name === one.name))
    .map(({ local, name }) => `export { ${local === name ? name : `${local} as ${name}`} };`);
  const links = file.statements.filter(isLinkOut).map(print);
  const header = [...new Set([...links, ...passedOn])].sort().join("\n");
  const sorted = entries.sort((a, b) => a.name.localeCompare(b.name, "en"));
  return [header, ...sorted.map(({ text }) => text)].filter(Boolean).join("\n\n");
}

function parse(declarations: string): ts.SourceFile {
  return ts.createSourceFile("index.d.ts", declarations, ts.ScriptTarget.Latest, true);
}

/** Whether a statement imports or exports from another package. */
function isLinkOut(node: ts.Statement): boolean {
  const isLink = ts.isImportDeclaration(node) || ts.isExportDeclaration(node);
  return isLink && /^["'][^.]/.test(node.moduleSpecifier?.getText() ?? "");
}

function exportsOf(declarations: string): ts.ExportSpecifier[] {
  return parse(declarations).statements.flatMap((node) => {
    const clause = ts.isExportDeclaration(node) && !isLinkOut(node) ? node.exportClause : undefined;
    return clause && ts.isNamedExports(clause) ? [...clause.elements] : [];
  });
}

function nameOf(node: ts.Statement): string {
  const declaration = ts.isVariableStatement(node) ? node.declarationList.declarations[0] : node;
  return ts.getNameOfDeclaration(declaration as ts.Declaration)?.getText() ?? "";
}

/** The usage line and flags of a command, then those of each command under it. */
async function describeCommand(cli: string, words: readonly string[]): Promise<string[]> {
  const help = await run([process.execPath, cli, ...words, "--help"]);
  const flags = termsUnder("Options", help).map((flag) => `  ${flag}`);
  const described = [[help.split("\n")[0].replace("Usage: ", ""), ...flags.sort()].join("\n")];
  for (const term of termsUnder("Commands", help).sort()) {
    const [word] = term.split(" ");
    if (word !== "help") described.push(...(await describeCommand(cli, [...words, word])));
  }
  return described;
}

/** The left-hand column of one section of a command's help. */
function termsUnder(heading: string, help: string): string[] {
  const section = help.split("\n\n").find((text) => text.startsWith(`${heading}:`)) ?? "";
  return [...section.matchAll(/^ {2}(\S.*?)(?: {2}|$)/gm)].map(([, term]) => term);
}
