import {
  appendFileSync,
  linkSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { writeFileAtomic } from "@chalkmark/internal/node";
import { scratchFolder } from "@chalkmark/internal/test";
import { expect, test } from "vitest";
import { quietTerminal } from "../../test/chalkmark.ts";
import { guardOutputs } from "./guard-outputs.ts";

const guard = (files) => guardOutputs(files, quietTerminal());

/** A whole run of a command that writes `content` to `out`. */
async function write(
  out,
  content,
  { command = "grade", force = false, meanwhile = () => {} } = {},
) {
  const terminal = quietTerminal(command);
  try {
    await guardOutputs({ inputs: [], outputs: [out], force }, terminal);
    await meanwhile();
    await writeFileAtomic(out.path ?? out, content);
  } finally {
    await terminal.end();
  }
}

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
    await expect(guard(files)).rejects.toThrow("would overwrite the input");
  }
});

test("protects the XML in an input folder, and allows results beside it", async () => {
  const [folder, xml] = folderWith("q.xml");
  await expect(guard({ inputs: [folder], outputs: [xml] })).rejects.toThrow("overwrite");
  const beside = { inputs: [folder], outputs: [join(folder, "a/b/out.csv"), undefined] };
  await expect(guard(beside)).resolves.toBeUndefined();
});

test("refuses outputs that collide or cannot be written", async () => {
  const [folder, file] = folderWith("file");
  const refusal = (...outputs) => expect(guard({ inputs: [], outputs })).rejects;
  await refusal(join(folder, "a"), join(folder, "a")).toThrow("Two outputs");
  await refusal(folder).toThrow("it is a folder");
  await refusal(join(file, "out.csv")).toThrow("is a file, not a folder");
});

test("replaces an empty file, and its own output under any name", async () => {
  const [folder, out] = folderWith("out.csv");
  writeFileSync(out, "");
  await write(out, "first");
  renameSync(out, join(folder, "moved.csv"));
  await write(join(folder, "moved.csv"), "second");
  expect(readFileSync(join(folder, "moved.csv"), "utf8")).toBe("second");
  expect(readdirSync(folder)).toEqual(["moved.csv"]);
});

test("keeps a person's file, another command's output and a corrected one, unless forced", async () => {
  const [folder, out] = folderWith("marks.csv");
  await expect(write(out, "new")).rejects.toThrow(/marks.csv already exists.*--force/);
  await write(out, folder, { force: true, command: "assess" });
  await expect(write(out, "new")).rejects.toThrow("grade did not write it");
  await write(out, "graded", { force: true });
  appendFileSync(out, ", corrected");
  await expect(write(out, "new")).rejects.toThrow("changed since");
  expect(readFileSync(out, "utf8")).toBe("graded, corrected");
});

test("force does not reach an input", async () => {
  const [, file] = folderWith("in.csv");
  await expect(guard({ inputs: [file], outputs: [file], force: true })).rejects.toThrow("input");
});

test("keeps what a person saves while the command runs", async () => {
  const out = join(scratchFolder(), "out.csv");
  await write(out, "graded");
  const meanwhile = () => appendFileSync(out, ", corrected");
  await expect(write(out, "new", { meanwhile })).rejects.toThrow("saved by another program");
  expect(readFileSync(out, "utf8")).toBe("graded, corrected");
});

test("a command's own test decides, even about its unchanged output", async () => {
  const [, path] = folderWith("marked.csv");
  const out = { path, mayReplace: async (_, unchanged) => !unchanged };
  await write(out, "round two");
  await expect(write(out, "round one")).rejects.toThrow("already exists");
});

test("refuses a second run on one output, under any name, while the first lasts", async () => {
  const folder = scratchFolder();
  const [out, link] = [join(folder, "out.csv"), join(folder, "link.csv")];
  symlinkSync(out, link);
  const meanwhile = () => expect(write(link, "b", { force: true })).rejects.toThrow("Another run");
  await write(out, "a", { meanwhile });
  await write(link, "c");
  expect(readFileSync(out, "utf8")).toBe("c");
});

test("of two runs that start together, one goes ahead", async () => {
  const files = { inputs: [], outputs: [join(scratchFolder(), "out.csv")] };
  const runs = await Promise.allSettled([guard(files), guard(files)]);
  expect(runs.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
});
