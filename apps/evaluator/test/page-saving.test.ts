import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describeWith, scratchFolder } from "@chalkmark/internal/test";
import { expect, onTestFinished, test } from "vitest";
import { useChromium } from "./browser.ts";
import { builtServer } from "./built.ts";
import { button, card, link, press, ready, soon } from "./page.ts";
import { quizClient } from "./quiz-client.ts";

describeWith("browser", "the marking page loses no mark", () => {
  const open = useChromium();

  async function begin() {
    const args = ["--workspace", join(scratchFolder(), "workspace.sqlite")];
    const server = await builtServer(args);
    onTestFinished(server.kill);
    const api = quizClient(server);
    const quiz = await api.add();
    const address = `${server.page}#/quiz/${quiz.id}/mark`;
    const page = await open(address);
    await ready(page);
    const answerOf = async (text: string) =>
      (await api.answers(quiz)).find((one) => one.text === text);
    const markOf = async (text: string) => {
      const { mark, markedBy } = await answerOf(text);
      return markedBy === "teacher" ? mark : undefined;
    };
    const restart = async () =>
      onTestFinished((await builtServer([...args, "--port", new URL(server.url).port])).kill);
    return { server, page, address, markOf, answerOf, restart };
  }
  const status = (page) => page.locator(".saved").textContent();

  test("with the server away it says so, goes on, and sends the marks later, even after a reload", async () => {
    const { server, page, address, markOf, restart } = await begin();
    await server.kill();
    const [first] = await card(page);
    await press(page, "2", "Enter");
    const [second] = await card(page);
    await press(page, "1", "Enter", "ArrowLeft");
    expect(await page.locator(".notices").textContent()).toMatch(/not saved.*cannot be reached/);
    expect(await page.locator(".badge").textContent()).toBe("Not saved yet 1 / 2");
    await page.goto("about:blank");
    await restart();
    expect(await markOf(first)).toBeUndefined();
    await page.goto(address);
    await soon(async () => [await markOf(first), await markOf(second), await status(page)]).toEqual(
      [2, 1, "✓ Saved"],
    );
  });

  test("on a phone, every button can be pressed while the notice shows", async () => {
    const { server, page } = await begin();
    await page.setViewportSize({ width: 390, height: 700 });
    await server.kill();
    await press(page, "2");
    await page.locator(".notices .callout").waitFor();
    const covered = await page.evaluate(() =>
      [...document.querySelectorAll("main :is(button, a):not(:disabled)")].flatMap((one) => {
        one.scrollIntoView({ block: "nearest" });
        const { left, bottom, width } = one.getBoundingClientRect();
        return one.contains(document.elementFromPoint(left + width / 2, bottom - 2))
          ? []
          : one.textContent;
      }),
    );
    expect(covered).toEqual([]);
  });

  test("a question that could not be opened comes by itself once the server is back", async () => {
    const { server, page, restart } = await begin();
    await server.kill();
    await page.keyboard.press("n");
    await page.getByText("This page keeps trying").waitFor();
    await restart();
    await ready(page);
  });

  test("while a save is slow, a comment goes to the answer in view, and a number begun too soon to nobody", async () => {
    const { page, markOf, answerOf } = await begin();
    let release: () => void;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await page.route("**/marks", (route) => released.then(() => route.continue()));
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    const [first] = await card(page);
    await page.keyboard.type("2\ncsee 1 to 2\n\n1");
    await page.clock.resume();
    await ready(page);
    const [second] = await card(page);
    await page.keyboard.type(".5\n");
    await page.getByText("so it was not used").waitFor();
    release();
    await soon(() => status(page)).toBe("✓ Saved");
    expect(await answerOf(first)).toMatchObject({ mark: 2, comment: "see 1 to 2" });
    expect([(await card(page))[0], await markOf(second)]).toEqual([second, undefined]);
  });

  test.runIf(process.platform === "linux")(
    "on a full disk it says so, holds back downloads, and saves once there is room",
    async () => {
      const { server, page, markOf } = await begin();
      const limitFiles = (size: string) =>
        execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${size}:`]);
      limitFiles("0");
      const [first] = await card(page);
      await press(page, "2", "Enter");
      expect(await page.locator(".notices").textContent()).toMatch(/not saved.*disk is full/);
      expect(await markOf(first)).toBeUndefined();
      await link(page, "Finish").click();
      await page.getByText("Downloads wait").waitFor();
      limitFiles("unlimited");
      await button(page, "Download as CSV").waitFor();
      expect([await markOf(first), await status(page)]).toEqual([2, "✓ Saved"]);
    },
  );

  test("a mark whose reply is lost is not shown as saved, and a later one replaces it with no conflict", async () => {
    const { page, markOf } = await begin();
    await page.route("**/marks", async (route) => {
      await route.fetch();
      await route.abort();
    });
    const [first] = await card(page);
    await press(page, "2", "Enter");
    expect([await markOf(first), await status(page)]).toEqual([
      2,
      expect.stringContaining("not saved"),
    ]);
    await press(page, "ArrowLeft", "0");
    await page.unrouteAll({ behavior: "wait" });
    await soon(async () => [await markOf(first), await status(page)]).toEqual([0, "✓ Saved"]);
  });

  test.each([
    ["Use this tab's", "0", 0],
    ["Keep the other tab's", "0", 2],
    ["Use this tab's", "q", 1],
  ])(
    "a second tab is told of the first one's mark, and can choose %j after %j",
    async (choice, key, kept) => {
      const { page, address, markOf } = await begin();
      const other = await open(address);
      await ready(other);
      const [text] = await card(page);
      await press(page, "2", "Enter");
      await press(other, key);
      await other.getByText("Another tab had just given the mark 2").waitFor();
      expect(await markOf(text)).toBe(2);
      await button(other, choice).click();
      await soon(async () => [await markOf(text), await status(other)]).toEqual([kept, "✓ Saved"]);
    },
  );
});
