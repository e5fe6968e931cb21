import { linkSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@chalkmark/internal/test";
import { expect, test } from "vitest";
import { guardOutputs } from "./guard-outputs.ts";

function folderWith(name) {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), "x");
  return [folder, join(folder, name)];
}

test("refuses an input under any of its names", async () => {
  const [folder, input] = folderWith("in.csv");
  symlinkSync(input, join(folder, "soft.csv"));
  linkSync(input, join(folder, "hard.csv"));
  symlinkSync(folder, join(folder, "loop"));
  for (const name of ["in.csv", "new/../in.csv", "soft.csv", "hard.csv", "loop/in.csv"]) {
    const files = { inputs: [undefined, input], outputs: [`${folder}/${name}`] };
    await expect(guardOutputs(files)).rejects.toThrow("would overwrite the input");
  }
});

test("protects the XML in an input folder, and allows results beside it", async () => {
  const [folder, xml] = folderWith("q.xml");
  await expect(guardOutputs({ inputs: [folder], outputs: [xml] })).rejects.toThrow("overwrite");
  const beside = { inputs: [folder], outputs: [join(folder, "a/b/out.csv"), undefined] };
  await expect(guardOutputs(beside)).resolves.toBeUndefined();
});

test("refuses outputs that collide or cannot be written", async () => {
  const [folder, file] = folderWith("file");
  const refusal = (...outputs) => expect(guardOutputs({ inputs: [], outputs })).rejects;
  await refusal(join(folder, "a"), join(folder, "a")).toThrow("Two outputs");
  await refusal(folder).toThrow("it is a folder");
  await refusal(join(file, "out.csv")).toThrow("is a file, not a folder");
});
