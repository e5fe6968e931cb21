import { expect, it } from "vitest";
import { findExamples } from "./examples.ts";

const block = (language: string, text: string) => `\`\`\`${language}\n${text}\n\`\`\``;

it("pairs a block with the output that follows it in the same section", () => {
  const page = [
    "<!-- needs: hub -->",
    block("ts", "one()"),
    "It prints:",
    block("text", "1"),
    block("ts", "two()"),
    "## Another section",
    block("text", "2"),
    block("ts", "three()"),
    block("sh", "four"),
    block("text", "4"),
  ].join("\n");
  expect(findExamples(page)).toEqual([
    { line: 2, code: "one()\n", output: "1\n", needsHub: true },
    { line: 9, code: "two()\n", output: undefined, needsHub: false },
    { line: 16, code: "three()\n", output: undefined, needsHub: false },
  ]);
});
