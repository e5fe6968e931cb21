import { expect, test } from "vitest";
import { loadPage, standInServer, wait } from "../../test/stand-ins.ts";

const TEXTS = ["gas", "Gas", "gas", "ice", "fog"];

async function give(page, mark: number) {
  page.draft().give(mark);
  await page.walk.leave();
}

test("like answers come together, and skipped ones come again at the end", async () => {
  const page = await loadPage(standInServer(...TEXTS));
  const seen = [page.inView()];
  for (const act of [
    () => give(page, 2),
    () => page.walk.forward(),
    () => give(page, 0),
    () => page.walk.again(),
  ]) {
    await act();
    seen.push(page.inView());
  }
  expect(seen).toEqual(["a0 a1 a2", "a3", "a4", undefined, "a3"]);
});

test("splits, skips, the place and Back outlast a reload", async () => {
  const server = standInServer(...TEXTS);
  let page = await loadPage(server);
  page.walk.split();
  expect(page.inView()).toBe("a0 a2");
  page.walk.split();
  await give(page, 2);
  page.walk.forward();
  page = await loadPage(server);
  const seen = [page.inView()];
  for (const move of ["back", "back", "forward", "forward", "forward"]) {
    page.walk[move]();
    seen.push(page.inView());
  }
  expect(seen).toEqual(["a1", "a2", "a0", "a2", "a1", "a3"]);
});

test("in another browser, the rest of a split group still come up one by one", async () => {
  const server = standInServer("gas", "gas", "gas");
  const page = await loadPage(server);
  page.walk.split();
  await give(page, 2);
  for (const key of Object.keys(localStorage)) localStorage.removeItem(key);
  const other = await loadPage(server);
  expect(other.inView()).toBe("a1");
  await give(other, 0);
  expect(other.inView()).toBe("a2");
});

test("a member with a comment or a mark of its own leaves its group's card", async () => {
  const server = standInServer("gas", "gas", "gas");
  await loadPage(server);
  server.stored[0].comment = "See me.";
  const page = await loadPage(server);
  expect(page.inView()).toBe("a0");
  page.walk.forward();
  expect(page.inView()).toBe("a1 a2");
});

test("undo returns to the card with its suggestion, and joins a split group, even with the server away", async () => {
  const server = standInServer(...TEXTS);
  const page = await loadPage(server);
  page.walk.split();
  await give(page, 4);
  server.state = "away";
  page.open.history.undo();
  expect(page.walk.card.value.answers).toMatchObject([
    { id: "a0", mark: 1, given: undefined },
    { id: "a2" },
  ]);
  server.state = "up";
  await wait(2000);
  page.open.history.undo();
  expect(page.inView()).toBe("a0 a1 a2");
});

test("new suggestions leave the card in view as it is", async () => {
  const server = standInServer(...TEXTS);
  const page = await loadPage(server);
  server.suggestion = 3;
  await page.load();
  expect(page.walk.card.value.answers[0].mark).toBe(1);
  page.walk.forward();
  expect(page.walk.card.value.answers[0].mark).toBe(3);
});

test("a slow save delays the next card only briefly, and not at all once the teacher stays", async () => {
  const server = standInServer(...TEXTS);
  const page = await loadPage(server);
  server.delay = 10_000;
  void give(page, 2);
  await wait(500);
  expect(page.inView()).toBe("a0 a1 a2");
  await wait(500);
  expect(page.inView()).toBe("a3");
  void give(page, 2);
  page.walk.stay();
  await wait(30_000);
  expect(page.inView()).toBe("a3");
});
