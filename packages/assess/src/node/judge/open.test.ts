import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@chalkmark/internal/test";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { tinyJudgeHead } from "../../../test/tiny-judge.ts";
import { fetchLocalJudge, localJudgeStatus } from "./install.ts";
import { openJudge } from "./open.ts";

afterEach(() => vi.unstubAllEnvs());

const asked = { question: "What does ice do?", references: ["It melts."] };
const answers = ["It turns to water", "It burns", "zebra crossing"].map((answer) => ({
  ...asked,
  answer,
}));

async function tiny(options = {}) {
  const judge = await openJudge("local", { model: await tinyJudgeHead(), threads: 1, ...options });
  onTestFinished(judge.close);
  return judge;
}

async function countRead(judge, rows, signal?) {
  let read = 0;
  const results = await judge.read(rows, {
    onProgress: ({ stage }) => {
      read += Number(stage.includes("judge"));
    },
    signal,
  });
  return { results, read };
}

test("an answer's log-odds do not depend on the other answers, or on spacing", async () => {
  const together = await (await tiny()).read(answers);
  expect(new Set(together).size).toBe(3);
  const [alone] = await (await tiny()).read([{ ...asked, answer: "\n It burns \r\n\r\n" }]);
  expect(alone).toBeCloseTo(together[1], 4);
});

test("a blank answer, a missing reference and an over-long question get no verdict", async () => {
  const onNotice = vi.fn();
  const rows = [
    { ...asked, answer: " " },
    { references: [""], answer: "It melts" },
    { ...answers[0], question: "why ".repeat(3000) },
  ];
  expect(await (await tiny({ onNotice })).read(rows)).toEqual([undefined, undefined, undefined]);
  expect(onNotice).toHaveBeenCalledExactlyOnceWith(expect.any(String), "judge-too-long");
});

test("a stopped run goes on from there, and the cache is private and holds no text", async () => {
  const folder = scratchFolder();
  const stop = new AbortController();
  const rows = [...answers, { ...answers[0], question: "And wax?" }];
  const first = (await tiny({ folder })).read(rows, {
    signal: stop.signal,
    onProgress: ({ stage }) => stage.includes("judge") && stop.abort(),
  });
  await expect(first).rejects.toThrow("aborted");
  const second = await countRead(await tiny({ folder }), rows);
  expect(second.read).toBe(1);
  expect(await countRead(await tiny({ folder }), rows)).toEqual({ ...second, read: 0 });
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".cache"));
  expect(files).toHaveLength(4);
  for (const name of files) expect(readFileSync(join(folder, name)).includes("zebra")).toBe(false);
  if (process.platform !== "win32") expect(statSync(join(folder, "judge")).mode & 0o077).toBe(0);
});

test("a corpus is measured with the head that never saw it", async () => {
  const [usual, heldOut] = [await tiny(), await tiny({ withoutCorpus: "beetle" })];
  expect((await heldOut.read(answers))[0]).toBeCloseTo((await usual.read(answers))[0] + 1, 4);
});

test("an answer that is taken for an appeal to the marker counts as wrong", async () => {
  const sure = { weights: new Float64Array(16), bias: 5 };
  const read = async (changes) =>
    (await tiny({ model: await tinyJudgeHead(changes) })).read(answers);
  expect(await read({ head: sure })).toEqual([5, 5, 5]);
  expect(await read({ head: sure, appeal: sure })).toEqual([-3, -3, -3]);
});

test("the first reading reports the conversion to whoever opened the judge", async () => {
  const stages = new Set();
  await (await tiny({ onProgress: ({ stage }) => stages.add(stage) })).read(answers);
  expect([...stages]).toEqual(["Converting the model"]);
});

test("the model is ready once it is fetched", async () => {
  const model = await tinyJudgeHead();
  expect((await localJudgeStatus({ model })).ready).toBe(false);
  await fetchLocalJudge({ model });
  expect((await localJudgeStatus({ model })).ready).toBe(true);
});

test("a server's model given to the local judge is explained", async () => {
  await expect(openJudge("local", { model: "qwen3:14b" })).rejects.toThrow("give its URL");
});
