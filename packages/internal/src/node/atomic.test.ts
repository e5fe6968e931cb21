import { spawnSync } from "node:child_process";
import { readdir, readFile, writeFile } from "node:fs/promises";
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

it("removes what a dead process left of the same file, and nothing else", async () => {
  const folder = scratchFolder();
  const dead = spawnSync(process.execPath, ["--version"]).pid;
  const kept = [
    `.out.csv.${process.pid}-0123abcd.tmp`,
    `.out.csv.old.${dead}-0123abcd.tmp`,
    ".out.csv.notes.tmp",
  ];
  for (const name of [...kept, `.out.csv.${dead}-0123abcd.tmp`]) {
    await writeFile(join(folder, name), "half");
  }
  await writeFileAtomic(join(folder, "out.csv"), "new");
  expect((await readdir(folder)).sort()).toEqual([...kept, "out.csv"].sort());
});
