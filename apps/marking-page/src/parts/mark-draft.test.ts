import { expect, test } from "vitest";
import { loadPage, standInServer, wait } from "../../test/stand-ins.ts";

async function typed(text: string, outOf: number, earlier?: number) {
  const server = standInServer("one");
  if (earlier !== undefined) server.stored[0].mark = earlier;
  const { open, answers } = await loadPage(server);
  const { MarkDraft } = await import("./mark-draft.ts");
  const draft = new MarkDraft(open, answers, outOf);
  for (const key of text) {
    draft.type((draft.typed ?? "") + key);
    await wait(3000);
  }
  return { server, open, draft };
}

test.each([
  ["2.5", 5, 2.5],
  [".5", 5, 0.5],
  ["1,5", 5, 1.5],
  ["1/2", 1, 0.5],
  ["1/2", 2, 1],
  ["1 1/2", 3, 1.5],
  ["1½", 3, 1.5],
  ["11", 12, 11],
])("%j, typed slowly out of %d, is saved as %d in one step", async (text, outOf, mark) => {
  const { server, open, draft } = await typed(text, outOf);
  expect([draft.text, server.stored]).toEqual([text, [{ mark }]]);
  expect(draft.accept({ mark: 0 })).toBe(true);
  await wait();
  expect(server.stored).toEqual([{ mark }]);
  open.history.undo();
  await wait();
  expect([draft.text, server.stored]).toEqual(["", [{}]]);
});

test.each(["25", "1/2", "-1", "2..5", "."])(
  "%j is no mark out of 5: the earlier one stays, and Accept refuses",
  async (text) => {
    const { server, draft } = await typed(text, 5, 4);
    expect(draft.accept({ mark: 0 })).toBe(false);
    await wait();
    expect([draft.text, draft.fault, server.stored]).toEqual([
      text,
      "Give a mark from 0 to 5.",
      [{ mark: 4 }],
    ]);
  },
);

test("the mark follows the ticks at once, and a typed mark replaces them until it is undone", async () => {
  const { server, open, draft } = await typed("", 3);
  draft.tick(1);
  draft.tick(0);
  expect(draft.text).toBe("3");
  draft.tick(0);
  expect([draft.accept({ mark: 0 }), draft.text]).toEqual([true, "2"]);
  await wait();
  expect(server.stored).toEqual([{ ticks: [1] }]);
  draft.type("1");
  await wait();
  expect(server.stored).toEqual([{ mark: 1 }]);
  open.history.undo();
  await wait();
  expect([draft.text, server.stored]).toEqual(["2", [{ ticks: [1] }]]);
});

test.each([
  [true, { ticks: [1] }],
  [false, { mark: 2 }],
])("Accept takes the suggested ticks only where it offers them: %j", async (withTicks, stored) => {
  const { server, draft } = await typed("", 3);
  draft.accept({ mark: 2, suggestedTicks: [1], withTicks });
  await wait();
  expect(server.stored).toEqual([stored]);
});
