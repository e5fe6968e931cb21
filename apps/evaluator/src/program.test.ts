import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { capture, chalkmark } from "../test/chalkmark.ts";
import { createProgram } from "./program.ts";
import { Terminal } from "./shell/terminal.ts";

test("help and the version go to standard output", async () => {
  expect(await chalkmark("--help")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("assess"),
    stderr: "",
  });
  expect((await chalkmark("--version")).stdout).toMatch(/^\d+\.\d+\.\d+/);
});

test.each([
  ["", "Usage: chalkmark"],
  ["asess x", "Did you mean assess?"],
  ["assess x --seed 1.5", "Give a whole number"],
  ["assess x --threads 0", "from 1 to"],
  ["assess x --device tpu", "auto, cpu, webgpu, cuda"],
  ["assess x --column response", "like answer=Response"],
  ["assess x --report x.pdf", "ending in .html"],
  ["assess x --min actionability=70", "from 0 to 1"],
  ["train answers x", "--out"],
  ["train answers x --out y --way 4", "5, 3 or 2"],
  ["assess missing.json --json", "error: Cannot read missing.json: there is no such file"],
])("`%s` exits 2 and says why, with no trace", async (line, reason) => {
  const { status, stdout, stderr } = await chalkmark(...line.split(" ").filter(Boolean));
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(reason);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test("a reader that has gone away is no fault", async () => {
  const cli = fileURLToPath(new URL("cli.ts", import.meta.url));
  const child = spawn(process.execPath, ["--import", "tsx", cli, "--help"]);
  child.stdout.destroy();
  const stderr = child.stderr.pipe(capture());
  expect(await once(child, "close")).toEqual([0, null]);
  expect(stderr.text()).toBe("");
});

test("the manual has every command and flag", () => {
  const manual = readFileSync(new URL("../../../docs/commands.md", import.meta.url), "utf8");
  const streams = { stdout: capture(), stderr: capture(), signal: new AbortController().signal };
  for (const command of createProgram(new Terminal(streams)).commands) {
    const section = manual.split(/^## /m).find((part) => part.startsWith(`${command.name()}\n`));
    expect(section, command.name()).toBeDefined();
    const options = [command, ...command.commands].flatMap((one) => one.options);
    const missing = options.filter(({ long, hidden }) => !hidden && !section.includes(long));
    expect(
      missing.map(({ long }) => long),
      command.name(),
    ).toEqual([]);
  }
});
