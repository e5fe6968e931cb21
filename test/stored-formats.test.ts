import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@chalkmark/internal/test";
import { describe, expect, it } from "vitest";
import { withServer } from "../scripts/server.ts";
import { exampleRows, FIXTURES, STORED_FORMATS, versionOf } from "../scripts/stored-formats.ts";
import { teachersWork, workspaceVersionOf } from "../scripts/stored-workspace.ts";

/** Processors round differently, and a resumed checkpoint trains for a few more steps. */
const TOLERANCE = 1e-3;

describe.each([...STORED_FORMATS])("a saved %s", (name, { save, predict }) => {
  const files = readdirSync(FIXTURES).filter(
    (file) => file.startsWith(`${name}-v`) && file.endsWith(".chalkmark"),
  );

  it.each(files)("%s predicts as it did when it was saved", async (file) => {
    const expected = JSON.parse(
      readFileSync(join(FIXTURES, file.replace(/chalkmark$/, "json")), "utf8"),
    );
    const copy = join(scratchFolder(), file);
    copyFileSync(join(FIXTURES, file), copy);
    const actual = (await predict(copy, expected.rows)).flat();
    const gaps = expected.probabilities.flat().map((value, at) => Math.abs(value - actual[at]));
    expect(gaps).toHaveLength(actual.length);
    expect(Math.max(...gaps), "See Stored formats in docs/releasing.md").toBeLessThan(TOLERANCE);
  });

  it("has a fixture of the version that is written now", async () => {
    const path = join(scratchFolder(), name);
    await save(path, await exampleRows());
    expect(files, "Run `pnpm fixtures`").toContain(`${name}-v${await versionOf(path)}.chalkmark`);
  });
});

describe("a saved workspace", () => {
  const files = readdirSync(FIXTURES).filter((file) => file.endsWith(".sqlite"));

  it.each(files)(
    "%s gives back all the teacher's work, and migrates to a version that has a fixture",
    async (file) => {
      const expected = JSON.parse(
        readFileSync(join(FIXTURES, file.replace(/sqlite$/, "json")), "utf8"),
      );
      const workspace = join(scratchFolder(), file);
      copyFileSync(join(FIXTURES, file), workspace);
      expect(await withServer({ workspace }, teachersWork)).toEqual(expected);
      expect(files, "Run `pnpm fixtures`").toContain(
        `workspace-v${await workspaceVersionOf(workspace)}.sqlite`,
      );
    },
  );
});
