import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratchFolder } from "../../test/index.ts";
import { writeFileAtomic } from "./atomic.ts";

it("keeps the old file, and leaves nothing else, when the new content fails half way", async () => {
  const folder = join(scratchFolder(), "new");
  const path = join(folder, "out.csv");
  await writeFileAtomic(path, "old");
  function* chunks() {
    yield "half";
    throw new Error("bad row");
  }
  await expect(writeFileAtomic(path, chunks())).rejects.toThrow("bad row");
  expect(await readFile(path, "utf8")).toBe("old");
  expect(await readdir(folder)).toEqual(["out.csv"]);
});

it("names the file and the cause", async () => {
  const folder = scratchFolder();
  await expect(writeFileAtomic(folder, "x")).rejects.toThrow(
    `Cannot write ${folder}: it is a folder.`,
  );
});
