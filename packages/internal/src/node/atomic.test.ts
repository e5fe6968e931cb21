import { spawnSync } from "node:child_process";
import { chmod, lstat, readdir, readFile, stat, symlink, writeFile } from "node:fs/promises";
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

it.skipIf(process.platform === "win32").each([0o600, 0o664])(
  "keeps mode %i, also while the file is half written",
  async (mode) => {
    const folder = scratchFolder();
    const path = join(folder, "out.csv");
    await writeFile(path, "old");
    await chmod(path, mode);
    const modes = async () =>
      Promise.all(
        (await readdir(folder)).map(async (name) => (await stat(join(folder, name))).mode & 0o777),
      );
    async function* chunks() {
      yield "half";
      expect(await modes()).toEqual([mode, mode]);
    }
    await writeFileAtomic(path, chunks());
    expect(await modes()).toEqual([mode]);
  },
);

it("writes through a link, even one to a file that is not there yet", async () => {
  const folder = scratchFolder();
  const link = join(folder, "link.csv");
  await symlink("real.csv", link);
  for (const content of ["first", "second"]) {
    await writeFileAtomic(link, content);
    expect(await readFile(join(folder, "real.csv"), "utf8")).toBe(content);
    expect((await lstat(link)).isSymbolicLink()).toBe(true);
  }
});

it("takes the longest name that the system does", async () => {
  const path = join(scratchFolder(), `${"é".repeat(125)}.csv`);
  await writeFileAtomic(path, "new");
  expect(await readFile(path, "utf8")).toBe("new");
});
