import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { PACKAGES, ROOT } from "../scripts/workspace.ts";

// A Markdown formatter takes front matter for a heading, and the release would then fail.
it("every changeset begins with front matter that names real packages", () => {
  const names = PACKAGES.map(({ name }) => name).join("|");
  const start = new RegExp(`^---\\n("(${names})": (patch|minor|major)\\n)*---\\n`);
  const folder = join(ROOT, ".changeset");
  const files = readdirSync(folder).filter((file) => file.endsWith(".md") && file !== "README.md");
  expect(files.filter((file) => !start.test(readFileSync(join(folder, file), "utf8")))).toEqual([]);
});
