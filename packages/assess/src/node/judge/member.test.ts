import { join } from "node:path";
import { range } from "@chalkmark/internal";
import { scratchFolder } from "@chalkmark/internal/test";
import { expect, test, vi } from "vitest";
import { loadAssessor, loadGrader, trainAssessor, trainGrader } from "../../index.ts";

/** A stand-in whose state gives the label away, through a last digit that is odd. */
function oracle(backbone = "tiny@1") {
  const states = vi.fn(async (_, passages) =>
    passages.map(({ text }) =>
      Float32Array.from({ length: 400 }, () => Number(text.match(/(\d)\D*$/)[1]) % 2),
    ),
  );
  return { id: "oracle", backbone, states, read: vi.fn(), close: async () => {} };
}
const code = (at) => `code ${1000 + ((at * 7919) % 9000)}`;
const isOdd = (at) => Number(code(at).at(-1)) % 2 === 1;

test("a grader learns from the judge, and its file names what it needs", async () => {
  const rows = range(60).map((at) => ({
    question: `Question ${at % 6}`,
    references: ["Warm air rises above the cold air"],
    answer: `My ${code(at + Math.floor(at / 6))} is it`,
    label: isOdd(at + Math.floor(at / 6)) ? "correct" : "incorrect",
  }));
  const judge = oracle();
  const trained = await trainGrader(rows, { judge, blend: false });
  expect(Math.min(...trained.heldOut.map(({ accuracy }) => accuracy))).toBeGreaterThan(0.9);
  const path = join(scratchFolder(), "grader.chalkmark");
  await trained.save(path);
  const asked = [{ ...rows[0], answer: "It is 77" }];
  const [grade] = await (await loadGrader(path, { judge })).grade(asked, { members: true });
  expect(grade.members.judge.correct).toBeGreaterThan(0.5);
  expect(judge.read).not.toHaveBeenCalled();
  for (const other of [undefined, oracle("tiny@2")])
    await expect(loadGrader(path, { judge: other })).rejects.toThrow("local judge (tiny@1)");
});

test("an assessor learns from the judge, which gets the conversation as a prefix", async () => {
  const rows = range(60).map((at) => ({
    history: `Student: Is it ${at % 15}?`,
    response: `Try ${code(at)}.`,
    labels: { actionability: isOdd(at) ? "Yes" : "No" },
  }));
  const judge = oracle();
  const trained = await trainAssessor(rows, { judge, folds: 2 });
  expect(trained.heldOut[0].accuracy).toBeGreaterThan(0.9);
  expect(judge.states.mock.calls[0][1][0].context).toMatch(/Student: Is it \d+\?/);
  const path = join(scratchFolder(), "assessor.chalkmark");
  await trained.save(path);
  await expect(loadAssessor(path)).rejects.toMatchObject({ code: "needs-judge" });
  expect(await (await loadAssessor(path, { judge })).assess(rows.slice(0, 2))).toEqual(
    await trained.assess(rows.slice(0, 2)),
  );
});

test("a server's judge cannot be trained on", async () => {
  const rows = range(8).map((at) => ({ references: ["r"], answer: code(at), label: at % 2 }));
  const judge = { id: "server", read: vi.fn(), close: async () => {} };
  await expect(trainGrader(rows, { judge })).rejects.toThrow("a server does not give");
});
