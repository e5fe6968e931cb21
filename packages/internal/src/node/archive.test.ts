import { statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { describeWith, scratchFolder } from "../../test/index.ts";
import { readArchive, writeArchive } from "./archive.ts";

const format = { kind: "checkpoint", version: 1 };

it("reads what it wrote, and names a file that is cut short, missing or a folder", async () => {
  const folder = scratchFolder();
  const path = join(folder, "saved");
  const content = { b: Float32Array.of(1, 2), 1: Int8Array.of(3), empty: new Uint8Array() };
  await writeArchive(format, path, content);
  expect((await readArchive(format, path)).content).toEqual(content);
  truncateSync(path, statSync(path).size - 1);
  await expect(readArchive(format, path)).rejects.toThrow("is damaged: it was cut short");
  await expect(readArchive(format, join(folder, "none"))).rejects.toThrow(/none/);
  await expect(readArchive(format, folder)).rejects.toMatchObject({ name: "ChalkmarkError" });
});

describeWith("disk", "a file over 4 GiB", () => {
  it("is read back, with an array over 2 GiB in it", async () => {
    const path = join(scratchFolder(), "large");
    const weights = new Float32Array(2 ** 29 + 2 ** 20);
    for (let at = 0; at < weights.length; at += 99_991) weights[at] = at % 1013;
    await writeArchive(format, path, { weights, moments: weights, last: Int32Array.of(7) });
    expect(statSync(path).size).toBeGreaterThan(2 ** 32);
    const { moments, last } = (await readArchive(format, path)).content;
    expect(last).toEqual(Int32Array.of(7));
    expect(moments.length).toBe(weights.length);
    for (let at = 0; at < weights.length; at += 99_991) expect(moments[at]).toBe(at % 1013);
  });
});
