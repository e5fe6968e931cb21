import { expect, it } from "vitest";
import { describeTypes } from "./api-report.ts";

it("keeps every declaration and export, and drops comments and order", () => {
  const declarations = `
    import { Way } from 'other';
    export { Label } from 'other';
    /** Scores. */
    declare function score(options: Options): number;
    interface Options { way?: Way; }
    declare const LIMIT = 3;
    export { score, LIMIT as MOST, Way };`;
  expect(describeTypes(declarations).split("\n").filter(Boolean)).toEqual([
    "export { LIMIT as MOST };",
    "export { Label } from 'other';",
    "export { Way };",
    "import { Way } from 'other';",
    "const LIMIT = 3;",
    "interface Options {",
    "    way?: Way;",
    "}",
    "export function score(options: Options): number;",
  ]);
});

it("reads through the file that two entry points share", () => {
  const entry = "export { G as Grader } from './shared-x1.js';";
  const shared =
    "interface Grader {}\ninterface Inner {}\nexport type { Grader as G, Inner as I };";
  expect(describeTypes(`${entry}\n${shared}`, entry)).toBe(
    "export interface Grader {\n}\n\ninterface Inner {\n}",
  );
});
