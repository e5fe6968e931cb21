// Adds a fixture for each stored format whose present version has none. It never replaces one.
import { constants, existsSync } from "node:fs";
import { copyFile, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { withServer } from "./server.ts";
import { exampleRows, FIXTURES, type Rows, STORED_FORMATS, versionOf } from "./stored-formats.ts";
import { fillWorkspace, teachersWork, workspaceVersionOf } from "./stored-workspace.ts";

async function addWorkspace(workspace: string): Promise<void> {
  const work = await withServer({ workspace }, async (server) => {
    await fillWorkspace(server);
    return teachersWork(server);
  });
  const stem = `workspace-v${await workspaceVersionOf(workspace)}`;
  const fixture = join(FIXTURES, `${stem}.sqlite`);
  if (existsSync(fixture)) return console.log(`Kept ${stem}.`);
  await copyFile(workspace, fixture, constants.COPYFILE_EXCL);
  await writeFile(join(FIXTURES, `${stem}.json`), `${JSON.stringify(work)}\n`, { flag: "wx" });
  console.log(`Added ${stem}.`);
}

const rows: Rows = await exampleRows();
const scratch: string = await mkdtemp(join(tmpdir(), "chalkmark-"));
await mkdir(FIXTURES, { recursive: true });
try {
  for (const [name, { save, predict }] of STORED_FORMATS) {
    const path = join(scratch, name);
    await save(path, rows);
    const stem = `${name}-v${await versionOf(path)}`;
    const fixture = join(FIXTURES, `${stem}.chalkmark`);
    if (existsSync(fixture)) {
      console.log(`Kept ${stem}.`);
      continue;
    }
    await copyFile(path, fixture, constants.COPYFILE_EXCL);
    const used = name === "grader" ? { answers: rows.answers } : { responses: rows.responses };
    const expected = { rows: used, probabilities: await predict(path, rows) };
    await writeFile(join(FIXTURES, `${stem}.json`), `${JSON.stringify(expected)}\n`, {
      flag: "wx",
    });
    console.log(`Added ${stem}.`);
  }
  await addWorkspace(join(scratch, "workspace"));
} finally {
  await rm(scratch, { recursive: true });
}
