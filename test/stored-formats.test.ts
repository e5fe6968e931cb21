import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@chalkmark/internal/test";
import { describe, expect, it } from "vitest";
import { exampleRows, FIXTURES, STORED_FORMATS, versionOf } from "../scripts/stored-formats.ts";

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
