import { join } from "node:path";
import { json } from "node:stream/consumers";
import { scratchFolder } from "@chalkmark/internal/test";
import Sqlite from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { serveOnLoopback } from "../../../scripts/publishing/loopback.ts";
import { builtServer } from "./built.ts";
import { csv, quizClient } from "./quiz-client.ts";

/** A judge's server that accepts only "thaws". It replies once `gate` has settled, unless it is broken. */
async function mockJudge() {
  const judge = { asked: [] as string[], gate: Promise.resolve(), isBroken: false };
  const { url, stop } = await serveOnLoopback(async (request, response) => {
    const [{ content }] = (await json(request)).messages;
    judge.asked.push(content);
    await judge.gate;
    const yes = content.includes("thaws") ? 0.9999 : 0.0001;
    const top_logprobs = Object.entries({ Yes: yes, No: 1 - yes }).map(([token, p]) => ({
      token,
      logprob: Math.log(p),
    }));
    const choice = { message: { content: "Yes" }, logprobs: { content: [{ top_logprobs }] } };
    response.writeHead(judge.isBroken ? 404 : 200).end(JSON.stringify({ choices: [choice] }));
  });
  onTestFinished(stop);
  const workspace = join(scratchFolder(), "workspace.sqlite");
  async function serve() {
    const server = await builtServer([
      "--workspace",
      workspace,
      "--judge",
      `${url}v1`,
      "--judge-model",
      "m",
    ]);
    onTestFinished(server.kill);
    const api = quizClient(server);
    const reaches = (quiz, state) =>
      expect
        .poll(async () => (await api.call(`/${quiz.id}/judge`)).state, { timeout: 60_000 })
        .toBe(state);
    return { ...server, ...api, reaches };
  }
  return Object.assign(judge, { serve, workspace });
}

const REFERENCE = "The solid turns into a liquid when it is heated.";
const melting = () =>
  csv(
    "class.csv",
    "name,question,reference,answer",
    ...["ice", "wax", "butter"].flatMap((thing) =>
      ["The whole block just thaws out", "The whole block goes very brown"].map(
        (answer, at) => `N${at},What happens to warm ${thing}?,${REFERENCE},${answer}`,
      ),
    ),
  );

test("marking goes on while the judge reads, the question in view first, and nothing is read twice", async () => {
  const judge = await mockJudge();
  let release: () => void;
  judge.gate = new Promise((resolve) => (release = resolve));
  let server = await judge.serve();
  const quiz = await server.add(melting());
  const before = await server.answers(quiz, 2);
  expect((await server.give(quiz, before[1], 0)).conflicts).toEqual([]);
  expect(await server.call(`/${quiz.id}/judge`)).toMatchObject({
    state: "reading",
    unread: { length: 3 },
  });
  release();
  await server.reaches(quiz, "done");
  const after = await server.answers(quiz, 2);
  expect([judge.asked[0], before[0].mark, after[0].mark]).toEqual([
    expect.stringContaining("butter"),
    0,
    1,
  ]);

  const { length } = judge.asked;
  await server.kill();
  server = await judge.serve();
  expect(await server.answers(quiz, 2)).toEqual(after);
  await server.change({ id: quiz.id }, { edits: { [quiz.questions[0].id]: { outOf: 2 } } });
  await server.reaches(quiz, "done");
  expect(judge.asked).toHaveLength(length);

  await server.call(`/${quiz.id}/judge`, { on: false });
  expect((await server.answers(quiz, 2))[0].mark).toBe(0);
  const stored = () => new Sqlite(judge.workspace).prepare("SELECT 1 FROM judgements").all().length;
  expect(stored()).toBe(6);
  await server.call(`/${quiz.id}`, undefined, "DELETE");
  expect(stored()).toBe(0);
});

test("a judge that fails says why and is tried again, and it serves single answers too", async () => {
  const judge = await mockJudge();
  judge.isBroken = true;
  const server = await judge.serve();
  const quiz = await server.add(melting());
  await server.reaches(quiz, "failed");
  expect((await server.call(`/${quiz.id}/judge`)).failure).toContain("404");
  judge.isBroken = false;
  await server.call(`/${quiz.id}/judge`, { on: true });
  await server.reaches(quiz, "done");

  const answer = { references: [REFERENCE], answer: "All of it thaws by noon" };
  expect(await (await server.request("/v1/mark", answer)).json()).toMatchObject({ mark: 1 });
  const { grades } = await (await server.request("/v1/grade", { answers: [answer] })).json();
  expect(grades[0].label).toBe("correct");
});
