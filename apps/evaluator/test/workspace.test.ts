import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { createRandom, range } from "@chalkmark/internal";
import { scratchFolder } from "@chalkmark/internal/test";
import Sqlite from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { built, builtServer } from "./built.ts";
import { example } from "./examples.ts";
import { csv, quizClient } from "./quiz-client.ts";

async function serve(args: string[], env = {}) {
  const server = await builtServer(args, { env: { ...process.env, ...env } });
  onTestFinished(server.kill);
  return { ...server, ...quizClient(server) };
}
const newPath = () => join(scratchFolder(), "workspace.sqlite");
const classOf = (...answers: string[]) =>
  csv(
    "class.csv",
    "question,reference,out_of,answer",
    ...answers.map((one) => `Sky?,blue,1000,${one}`),
  );
const grade = ({ url }) =>
  fetch(`${url}/v1/grade`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ answers: [{ references: ["blue"], answer: "blue" }] }),
  });

test("after kill -9 at any moment, every acknowledged mark is there", async () => {
  const [args, random] = [["--workspace", newPath()], createRandom(1)];
  let server = await serve(args);
  const quiz = await server.add(classOf(...range(12).map((at) => `shade ${at}`)));
  let answers = await server.answers(quiz);
  const acknowledged = answers.map(() => null);
  let count = 0;
  for (const _ of range(5)) {
    let killing: Promise<unknown> | undefined;
    let unanswered: { at: number; mark: number };
    for (;;) {
      unanswered = { at: count % answers.length, mark: (++count % 997) + 1 };
      const { at, mark } = unanswered;
      const reply = await server
        .give(quiz, answers[at], mark, [acknowledged[at]])
        .catch((error) => error);
      if (reply instanceof TypeError) break;
      expect(reply.conflicts).toEqual([]);
      acknowledged[at] = mark;
      killing ??= setTimeout(300 * random()).then(server.kill);
    }
    await killing;
    server = await serve(args);
    answers = await server.answers(quiz);
    const stored = answers.map(({ mark, markedBy }) => (markedBy === "teacher" ? mark : null));
    if (stored[unanswered.at] === unanswered.mark) acknowledged[unanswered.at] = unanswered.mark;
    expect(stored).toEqual(acknowledged);
  }
  expect(acknowledged.filter(Boolean).length).toBeGreaterThanOrEqual(5);
});

test("by default only the holder of the printed token reaches the quizzes, and it outlasts a restart", async () => {
  const path = newPath();
  const server = await serve(["--workspace", path]);
  const { id } = await server.add(classOf("red"));
  const status = async (route: string, method: string) =>
    (await fetch(server.url + route, { method })).status;
  expect([
    await status("/v1/quizzes", "GET"),
    await status("/v1/%71uizzes", "GET"),
    await status(`/v1/quizzes/${id}/table`, "GET"),
    await status(`/v1/quizzes/${id}`, "DELETE"),
    (await grade(server)).status,
  ]).toEqual([401, 401, 401, 401, 200]);
  expect(server.page).toBe(`${server.url}/?token=${server.quizToken}`);
  if (process.platform !== "win32") expect(statSync(`${path}.token`).mode & 0o777).toBe(0o600);
  expect((await serve(["--workspace", path])).quizToken).toBe(server.quizToken);
  expect((await serve(["--workspace", newPath()])).quizToken).not.toBe(server.quizToken);
});

test("two servers share a workspace, and neither overwrites the other", async () => {
  const args = ["--workspace", newPath()];
  const [one, other] = await Promise.all([serve(args), serve(args)]);
  const quiz = await one.add(classOf("azure", "red"));
  const [azure, red] = await other.answers(quiz);
  await one.give(quiz, azure, 7);
  expect((await other.give(quiz, azure, 8)).conflicts).toEqual([{ change: 0, value: 7 }]);
  await other.give(quiz, red, 9);
  expect((await one.answers(quiz)).map(({ mark }) => mark)).toEqual([7, 9]);
});

test("deleting a quiz takes its text out of the file, and out of what other quizzes kept", async () => {
  const path = newPath();
  const server = await serve(["--workspace", path]);
  const [gone, learner, former] = [
    await server.add(classOf("zebra quokka")),
    await server.add(classOf("red")),
    await server.add(classOf("grey")),
  ];
  const [answer] = await server.answers(gone);
  await server.give(gone, answer, 1);
  await server.give(gone, answer, "quokka again", [null], "comment");
  for (const quiz of [learner, former])
    await server.answers(await server.change(quiz, { learnFrom: [gone.id] }));
  await server.change({ ...former, version: 2 }, { learnFrom: [] });
  const holds = (word: string) =>
    ["utf8", "utf16le"].some((encoding) => readFileSync(path).includes(word, 0, encoding));
  expect(holds("quokka")).toBe(true);
  await server.call(`/${gone.id}`, undefined, "DELETE");
  expect([holds("quokka"), holds("grey"), readdirSync(dirname(path))]).toEqual([
    false,
    true,
    ["workspace.sqlite", "workspace.sqlite.token"],
  ]);
});

test("a removed file is kept for an undo, and erased when the workspace is next opened", async () => {
  const path = newPath();
  const server = await serve(["--workspace", path]);
  const quiz = await server.add(
    classOf("red"),
    csv("key.csv", "question,reference", "Sky?,quokka"),
  );
  await server.change(quiz, { fileRoles: { [quiz.files[0].id]: "answers" } });
  expect(readFileSync(path).includes("quokka")).toBe(true);
  await server.kill();
  await serve(["--workspace", path]);
  expect(["quokka", "Sky?,blue,1000,red"].map((text) => readFileSync(path).includes(text))).toEqual(
    [false, true],
  );
});

test("a quiz from version 1 keeps its schemes and its marks' worth through later changes", async () => {
  const path = newPath();
  copyFileSync(new URL("../../../test/fixtures/workspace-v1.sqlite", import.meta.url), path);
  const server = await serve(["--workspace", path]);
  const [{ id }] = (await server.call("")).quizzes;
  const { questions } = await server.call(`/${id}`);
  const stored = new Sqlite(path)
    .prepare("SELECT value FROM entries WHERE quiz = ? AND field = 'outOf'")
    .all(id);
  expect(stored).toEqual([{ value: "2" }, { value: "2" }]);
  await server.change({ id }, { fileRoles: { answers: "answers" } });
  const quiz = await server.change(
    { id },
    { edits: { [questions[0].id]: { ...questions[0].edit, outOf: 4 } } },
  );
  expect(quiz.questions.map((one) => one.id)).toEqual(questions.map((one) => one.id));
  expect(quiz.questions[0]).toMatchObject({
    references: questions[0].references,
    outOf: 2,
    proposedOutOf: 4,
    marked: 2,
  });
  expect((await server.answers(quiz))[1]).toMatchObject({ mark: 0, comment: "Say why ✎" });
});

test.runIf(process.platform === "linux")(
  "the usual workspace is made on first use, and never under --no-store",
  async () => {
    const env = { XDG_DATA_HOME: scratchFolder() };
    const path = join(env.XDG_DATA_HOME, "chalkmark/workspace.sqlite");
    await (await serve(["--no-store"], env)).add(classOf("red"));
    const server = await serve([], env);
    expect([(await grade(server)).status, existsSync(dirname(path))]).toEqual([200, false]);
    await server.add(classOf("red"));
    expect(existsSync(path)).toBe(true);
  },
);

test("a damaged workspace stops the server from starting", async () => {
  const path = newPath();
  writeFileSync(path, "name,answer\nA,blue\n");
  const { status, stderr } = await built(["serve", "--port", "0", "--workspace", path]).finished;
  expect([status, readFileSync(path, "utf8")]).toEqual([2, "name,answer\nA,blue\n"]);
  expect(stderr).toContain(`${path} is damaged`);
});

test("without a build of SQLite, only quizzes are refused", async () => {
  const hook = join(scratchFolder(), "no-sqlite.cjs");
  writeFileSync(
    hook,
    `const Module = require("node:module"), resolve = Module._resolveFilename;
     Module._resolveFilename = (name, ...rest) => resolve(name.replace(/^@libsql\\//, "@absent/"), ...rest);`,
  );
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(hook)}` };
  const server = await serve(["--no-store"], env);
  await expect(server.add()).rejects.toThrow(/Quizzes need SQLite.*chalkmark mark/);
  expect((await grade(server)).status).toBe(200);
  expect((await built(["mark", example("quiz.csv")], env).finished).status).toBe(0);
});
