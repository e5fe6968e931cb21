import { scratchFolder } from "@chalkmark/internal/test";
import { expect, test } from "vitest";
import { quietTerminal } from "../../test/chalkmark.ts";
import { lockFolder } from "./lock-folder.ts";

test.each([
  [{}, {}, false],
  [{}, { fold: [1] }, false],
  [{ fold: [1] }, {}, false],
  [{ member: ["a"], fold: [1, 2] }, { member: ["a"], fold: [2] }, false],
  [{ member: ["a"], fold: [1] }, { member: ["a"], fold: [2] }, true],
  [{ member: ["a"] }, { member: ["b"] }, true],
])("beside %j, may %j run? %s", async (first, second, allowed) => {
  const out = scratchFolder();
  const start = (part) =>
    lockFolder(["identity"], { out, preset: "fast", ...part }, quietTerminal());
  await start(first);
  if (allowed) await expect(start(second)).resolves.toBeUndefined();
  else await expect(start(second)).rejects.toThrow("Another run is writing");
});
