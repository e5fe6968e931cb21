import { expect, test } from "vitest";
import { loadPage, standInServer, wait } from "../../test/stand-ins.ts";

async function begin() {
  const server = standInServer("one", "two", "three");
  return { server, ...(await loadPage(server)) };
}

test("marks and changes to the set-up outlast an outage and a reload, and are sent in order", async () => {
  const { server, open, outbox, answers } = await begin();
  server.state = "away";
  open.enter([answers[0]], "mark", 2);
  await open.change("a name", { name: "Second" });
  await open.change("an edit", { edits: { q: { outOf: 4 } } });
  open.enter([answers[1]], "mark", 4);
  await wait(5000);
  expect(outbox.trouble.value).toMatch(/cannot be reached/);
  expect([open.quiz.name, open.quiz.questions[0].edit]).toEqual(["Second", { outOf: 4 }]);

  server.state = "up";
  const later = await loadPage(server);
  expect(server.requests).toMatchObject([
    { changes: [{ value: 2 }] },
    { name: "Second", seen: { name: "First" } },
    { edits: { q: { outOf: 4 } }, seen: { edits: { q: {} } } },
    { changes: [{ value: 4 }] },
  ]);
  expect(later.outbox.items.value).toEqual([]);
  expect(Object.keys(localStorage).filter((key) => key.includes("unsaved"))).toEqual([]);
});

test("a change whose reply was lost is made once, and a later one is no conflict", async () => {
  const { server, open, outbox, answers } = await begin();
  server.state = "mute";
  open.enter([answers[0]], "mark", 2);
  await wait();
  open.enter([answers[0]], "mark", 3);
  server.state = "up";
  await wait();
  server.state = "mute";
  await open.change("a name", { name: "Second" });
  server.state = "up";
  await wait(2000);
  expect([server.stored[0], server.quiz.name]).toEqual([{ mark: 3 }, "Second"]);
  expect([outbox.items.value, outbox.trouble.value]).toEqual([[], undefined]);
});

test("typed text is pending at once, and is sent as one change after a pause", async () => {
  const { server, open, outbox, answers } = await begin();
  for (const text of ["W", "Wh", "Why"]) {
    open.enter([answers[0]], "comment", text, { typing: "comment" });
    await open.change("a name", { name: text }, { typing: "name" });
    await wait(100);
  }
  expect([outbox.items.value.length, server.requests]).toEqual([2, []]);
  await wait(1000);
  expect(server.requests).toMatchObject([
    { changes: [{ value: "Why", seen: [null] }] },
    { name: "Why" },
  ]);
});

test("typed text that is refused gives way to what was typed after it", async () => {
  const { server, open, outbox } = await begin();
  server.delay = 500;
  await open.change("a name", { name: "?" }, { typing: "name" });
  await wait(1000);
  await open.change("a name", { name: "?!" }, { typing: "name" });
  await wait(5000);
  expect([server.quiz.name, outbox.items.value]).toEqual(["?!", []]);
});

test("half-typed text is sent by the next tab", async () => {
  const { server, open, answers } = await begin();
  open.enter([answers[0]], "comment", "Half a", { typing: "comment" });
  await loadPage(server);
  expect(server.stored[0]).toEqual({ comment: "Half a" });
});

test("a refused mark waits for the teacher, and holds up no other", async () => {
  const { server, open, outbox, answers } = await begin();
  for (const [at, mark] of [1, 99, 3].entries()) open.enter([answers[at]], "mark", mark);
  await wait();
  expect(server.stored).toEqual([{ mark: 1 }, {}, { mark: 3 }]);
  expect(outbox.items.value).toMatchObject([{ value: 99, stuck: { reason: "Too high." } }]);
});

test("another tab's mark and set-up stand until the teacher insists", async () => {
  const { server, open, outbox, answers } = await begin();
  server.stored[0].mark = 5;
  server.quiz = { ...server.quiz, name: "Theirs", version: 7 };
  open.enter([answers[0]], "mark", 2);
  await open.change("a name", { name: "Mine" });
  expect(outbox.items.value.map(({ stuck }) => stuck)).toEqual([
    { theirs: 5 },
    { reason: "Changed in another tab." },
  ]);
  expect([server.stored[0].mark, server.quiz.name]).toEqual([5, "Theirs"]);
  outbox.insist(outbox.items.value);
  await wait();
  expect([server.stored[0].mark, server.quiz.name, outbox.items.value]).toEqual([2, "Mine", []]);
});

test("a mark that an earlier release left in the browser is sent", async () => {
  const server = standInServer("one");
  const key = "chalkmark.unsaved.1.1767225600000.0.5";
  const item = { key, quiz: "quiz", answer: "a0", field: "mark", value: 2, seen: [null] };
  localStorage.setItem(key, JSON.stringify(item));
  await loadPage(server);
  expect(server.stored).toEqual([{ mark: 2 }]);
});

test("where the browser can store nothing, the tab holds a change and knows that it must stay", async () => {
  const { server, open, outbox, answers } = await begin();
  localStorage.setItem = () => {
    throw new Error("Full");
  };
  open.enter([answers[0]], "mark", 2);
  expect(outbox.isAtRisk).toBe(true);
  await wait();
  expect([outbox.isAtRisk, server.stored[0]]).toEqual([false, { mark: 2 }]);
});
