import { readFile } from "node:fs/promises";
import { join } from "node:path";
import ts from "typescript";
import { run } from "./run.ts";
import type { Package } from "./workspace.ts";

export function reportPath({ folder }: Package): string {
  return join(folder, "API.md");
}

/** What a built package promises: a library's declarations, or a command's arguments and flags. */
export async function apiReport({ name, folder, bin }: Package): Promise<string> {
  const body = bin
    ? `\`\`\`text\n${(await describeCommand(join(folder, bin.chalkmark), [])).join("\n\n")}\n\`\`\``
    : `\`\`\`ts\n${describeTypes(await readFile(join(folder, "dist/index.d.ts"), "utf8"))}\n\`\`\``;
  const note = "`pnpm api` writes this report from the build. A change to it needs a changeset.";
  return `# Public API of ${name}\n\n${note}\n\n${body}\n`;
}

/**
 * Bundled declarations without comments and in the order of their names, so that only a change of
 * the API changes the text. One without `export` is a type that an exported one mentions.
 */
export function describeTypes(declarations: string): string {
  const file = ts.createSourceFile("index.d.ts", declarations, ts.ScriptTarget.Latest, true);
  const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
  const print = (node: ts.Node): string => printer.printNode(ts.EmitHint.Unspecified, node, file);
  const exported = file.statements.flatMap(localExports);
  const links = file.statements.filter(
    (node) =>
      ts.isImportDeclaration(node) || (ts.isExportDeclaration(node) && node.moduleSpecifier),
  );
  const entries = file.statements
    .filter((node) => !ts.isImportDeclaration(node) && !ts.isExportDeclaration(node))
    .map((node) => {
      const name = nameOf(node);
      const keyword = exported.some((one) => !one.propertyName && one.name.text === name);
      return { name, text: `${keyword ? "export " : ""}${print(node).replace(/^declare /, "")}` };
    });
  // A name that is imported and then exported, or exported under another name.
  const passedOn = exported
    .filter((one) => one.propertyName || !entries.some(({ name }) => name === one.name.text))
    .map((one) => `export { ${print(one)} };`);
  const header = [...links.map(print), ...passedOn].sort().join("\n");
  const sorted = entries.sort((a, b) => a.name.localeCompare(b.name, "en"));
  return [header, ...sorted.map(({ text }) => text)].filter(Boolean).join("\n\n");
}

function localExports(node: ts.Statement): readonly ts.ExportSpecifier[] {
  if (!ts.isExportDeclaration(node) || node.moduleSpecifier) return [];
  return node.exportClause && ts.isNamedExports(node.exportClause)
    ? node.exportClause.elements
    : [];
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
