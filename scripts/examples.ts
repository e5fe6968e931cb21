import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Package } from "./workspace.ts";

/** A `ts` block of a Markdown page. */
export interface Example {
  line: number;
  code: string;
  /** The `text` block that comes next, if one does before any heading. */
  output?: string;
  /** Whether the line before it is `<!-- needs: hub -->`. */
  needsHub: boolean;
}

export function findExamples(markdown: string): Example[] {
  const blocks = [...markdown.matchAll(/^```(\w*)\n([\s\S]*?)^```$/gm)];
  return blocks.flatMap(({ 0: whole, 1: language, 2: code, index }, at) => {
    if (language !== "ts") return [];
    const before = markdown.slice(0, index);
    const next = blocks.at(at + 1);
    const shown =
      next?.[1] === "text" && !/^#/m.test(markdown.slice(index + whole.length, next.index));
    return {
      line: before.split("\n").length,
      code,
      output: shown ? next[2] : undefined,
      needsHub: before.trimEnd().endsWith("<!-- needs: hub -->"),
    };
  });
}

/** The first example of a package's README: a whole program in plain JavaScript. */
export function readmeExample({ name, folder }: Package): Required<Example> {
  const [first] = findExamples(readFileSync(join(folder, "README.md"), "utf8"));
  if (first?.output !== undefined) return { ...first, output: first.output };
  throw new Error(
    `The README of ${name} needs a \`ts\` block, then a \`text\` block of its output.`,
  );
}

/** Output as a page shows it, since editors drop the spaces at the ends of lines. */
export function trimLines(output: string): string {
  return output.replace(/[ \t]+$/gm, "").trimEnd();
}
