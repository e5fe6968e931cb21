import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { cp, readFile, realpath } from "node:fs/promises";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { ROOT } from "../workspace.ts";
import { INSTALL_RUNTIME, type Project, USER_ENV } from "./project.ts";

const LOCAL_COMMAND = "node_modules/.bin/chalkmark";

/** Runs the commands that between them need every bundled model, worker, page and lazy import. */
export async function checkCommands(project: Project, path: string = LOCAL_COMMAND): Promise<void> {
  const command = join(project.folder, path);
  const chalkmark = (line: string): Promise<string> => project.run(command, ...line.split(" "));
  const read = (name: string): Promise<string> => readFile(join(project.folder, name), "utf8");
  await cp(join(ROOT, "examples"), join(project.folder, "examples"), { recursive: true });

  assert.match(await chalkmark("demo"), /puddle/);
  await chalkmark("grade examples/class.xlsx --out graded.csv --report graded.html");
  assert.match(await read("graded.csv"), /predicted,confidence[\s\S]*,correct,/);
  assert.match(await read("graded.html"), /<svg/);
  await chalkmark("identify examples/tutors-labelled.json --out tutors.xlsx");
  assert.match(await read("tutors.xlsx"), /^PK/);
  // Without this file `reproduce` still works, on one core, so no command would show its loss.
  assert.ok(existsSync(join(dirname(await realpath(command)), "reproduce-worker.js")));
  await checkServer(project, command);
}

/** Fine-tunes a tiny random transformer: refused with advice at first, then done as advised. */
export async function checkTraining(project: Project): Promise<void> {
  const command = join(project.folder, LOCAL_COMMAND);
  const chalkmark = (line: string): Promise<string> => project.run(command, ...line.split(" "));
  const tiny = join(ROOT, "packages/backbones/fixtures/bert");
  await cp(tiny, join(project.folder, "bert"), { recursive: true });
  const train =
    "train actionability examples/tutors-labelled.json --out tuned.chalkmark " +
    "--preset paper --backbone ./bert --epochs 1 --max-tokens 48 --device cpu";

  await assert.rejects(chalkmark(train), new RegExp(INSTALL_RUNTIME.join(" ")));
  await project.run(...INSTALL_RUNTIME);
  await chalkmark(train);
  await chalkmark("assess examples/tutor-log.jsonl --model tuned.chalkmark --out assessed.csv");
  const assessed = await readFile(join(project.folder, "assessed.csv"), "utf8");
  assert.match(assessed, /predicted_actionability/);
}

async function checkServer({ folder }: Project, command: string): Promise<void> {
  const server = spawn(command, ["serve", "--port", "0"], {
    cwd: folder,
    env: USER_ENV,
    stdio: ["ignore", "pipe", "inherit"],
    timeout: 300_000,
  });
  try {
    const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    const url = line?.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0];
    assert.ok(url, "the server gave no address");
    for (const path of ["/", "/page.js", "/page.css", "/v1/models"]) {
      const response = await fetch(url + path);
      assert.equal(response.status, 200, `${path}: ${await response.text()}`);
    }
  } finally {
    server.kill();
  }
}
