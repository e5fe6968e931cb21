import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { cp, readFile, realpath, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { withServer } from "../server.ts";
import { fillWorkspace, teachersWork } from "../stored-workspace.ts";
import { ROOT } from "../workspace.ts";
import { checkJudge } from "./judge.ts";
import { serveOnLoopback } from "./loopback.ts";
import { INSTALL_RUNTIME, type Project, USER_ENV } from "./project.ts";

const LOCAL_COMMAND = "node_modules/.bin/chalkmark";

/** The installed command, and the project's files. */
interface Session {
  command: string;
  chalkmark(line: string): Promise<string>;
  read(name: string): Promise<string>;
  write(name: string, text: string): Promise<void>;
}

function sessionIn(project: Project): Session {
  const command = join(project.folder, LOCAL_COMMAND);
  return {
    command,
    chalkmark: (line: string): Promise<string> => project.run(command, ...line.split(" ")),
    read: (name: string): Promise<string> => readFile(join(project.folder, name), "utf8"),
    write: (name: string, text: string): Promise<void> =>
      writeFile(join(project.folder, name), text),
  };
}

/** Runs the commands that between them need every bundled model, worker, page and lazy import. */
export async function checkCommands(project: Project): Promise<void> {
  const session = sessionIn(project);
  const { command, chalkmark, read } = session;
  await cp(join(ROOT, "examples"), join(project.folder, "examples"), { recursive: true });

  assert.match(await chalkmark("demo"), /puddle/);
  await chalkmark("grade examples/class.xlsx --out graded.csv --report graded.html");
  assert.match(await read("graded.csv"), /predicted,confidence[\s\S]*,correct,/);
  assert.match(await read("graded.html"), /<svg/);
  await chalkmark("identify examples/tutors-labelled.json --out tutors.xlsx");
  assert.match(await read("tutors.xlsx"), /^PK/);
  // Without this file `reproduce` still works, on one core, so no command would show its loss.
  assert.ok(existsSync(join(dirname(await realpath(command)), "reproduce-worker.js")));
  await checkMarking(session);
  await checkGate(session);
  await checkDownloads(session);
  await checkServer(project, command);
}

/** Fine-tunes a tiny random transformer: refused with advice at first, then done as advised. Then judges. */
export async function checkTraining(project: Project): Promise<void> {
  const { command, chalkmark, read } = sessionIn(project);
  const tiny = join(ROOT, "packages/backbones/fixtures/bert");
  await cp(tiny, join(project.folder, "bert"), { recursive: true });
  const train =
    "train actionability examples/tutors-labelled.json --out tuned.chalkmark " +
    "--preset paper --backbone ./bert --epochs 1 --max-tokens 48 --device cpu";

  await assert.rejects(chalkmark(train), new RegExp(INSTALL_RUNTIME.join(" ")));
  await project.run(...INSTALL_RUNTIME);
  await chalkmark(train);
  await chalkmark("assess examples/tutor-log.jsonl --model tuned.chalkmark --out assessed.csv");
  assert.match(await read("assessed.csv"), /predicted_actionability/);
  await checkJudge(project, command);
}

/** Only the libraries that read units, which are loaded on demand, can tell these answers apart. */
async function checkMarking({ chalkmark, read, write }: Session): Promise<void> {
  await write(
    "lengths.csv",
    "question,reference,answer\nHow far?,1.2 km,1200 m\nHow far?,1.2 km,1.2 kg\n",
  );
  await chalkmark("mark lengths.csv --out marked.json --report marked.html");
  const rows: { suggested_mark: number }[] = JSON.parse(await read("marked.json"));
  assert.deepEqual(
    rows.map((row) => row.suggested_mark),
    [1, 0],
  );
  assert.match(await read("marked.html"), /<svg/);
}

async function checkGate({ chalkmark, read, write }: Session): Promise<void> {
  const history = "Tutor: What is 6 times 7?\nStudent: It is 13.";
  const log = (response: string): string =>
    JSON.stringify([{ history, response, expected_answer: "42" }]);
  await write("hints.json", log("You added 6 and 7. What do six groups of 7 make?"));
  await write("leaks.json", log("No, the answer is 42."));
  await chalkmark("assess hints.json --gate");
  await assert.rejects(chalkmark("assess leaks.json --gate --out gate.xml"), {
    exitCode: 1,
    stderr: /reveals-answer/,
  });
  assert.match(await read("gate.xml"), /<failure/);
}

/** The mirror's refusal can be quoted only if the download client has loaded. */
async function checkDownloads({ chalkmark }: Session): Promise<void> {
  const mirror = await serveOnLoopback((_, response) => response.writeHead(404).end());
  const fetching = chalkmark(`data fetch bridge --data corpora --mirror ${mirror.url}`);
  await assert.rejects(fetching.finally(mirror.stop), { exitCode: 2, stderr: /HTTP 404/ });
}

/** A mark that one server has saved is there for the next. */
async function checkServer({ folder }: Project, command: string): Promise<void> {
  const options = { command: [command], workspace: join(folder, "quizzes.sqlite"), env: USER_ENV };
  const saved = await withServer(options, async (server) => {
    for (const path of ["/", "/page.js", "/page.css", "/v1/models"]) await server.request(path);
    await fillWorkspace(server);
    return teachersWork(server);
  });
  assert.match(JSON.stringify(saved), /"mark":1\.5/);
  assert.deepEqual(await withServer(options, teachersWork), saved);
}
