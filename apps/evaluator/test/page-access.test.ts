import { describeWith } from "@chalkmark/internal/test";
import axe from "axe-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { overflow, useChromium } from "./browser.ts";
import { builtServer } from "./built.ts";
import { button, downloaded, link, press, ready } from "./page.ts";
import { csv, quizClient } from "./quiz-client.ts";

/** In the page: the controls that are under 44 pixels, and the texts that are cut off. */
const smallOrCut = () =>
  [...document.querySelectorAll("button, .button, nav a, .field input, select, .precedent")]
    .filter((one) => {
      const { width, height } = one.getBoundingClientRect();
      const isCut = one.matches("button, .precedent") && one.scrollWidth > one.clientWidth + 1;
      return (
        one.checkVisibility() && (isCut || (!one.matches("p") && Math.min(width, height) < 44))
      );
    })
    .map((one) => one.outerHTML.slice(0, 100));

describeWith("browser", "the marking page for everybody", () => {
  const open = useChromium();
  let server: Awaited<ReturnType<typeof builtServer>>;
  beforeAll(async () => {
    server = await builtServer(["--no-store"]);
  });
  afterAll(() => server.kill());

  test.each([1280, 390])(
    "at %i pixels every screen fits, a finger can press each control, and axe finds no serious fault",
    async (width) => {
      const api = quizClient(server);
      const long = "Unbroken".repeat(30);
      const wordy = csv(
        `${long}.csv`,
        "name,question,reference,answer",
        `${long},${`${long} `.repeat(9)}?,${long},${long}`,
      );
      const [example, odd, draft] = [
        await api.add(),
        await api.add(wordy),
        await api.add(csv("a.csv", "a,b", "1,2")),
      ];
      const answers = await api.answers(example);
      await api.give(example, answers[1], 2);
      await api.give(example, answers[2], 0);
      await api.give(example, answers[2], long, [null], "comment");
      const steps = [
        "setup",
        "mark",
        "review/question",
        "review/student",
        "review/search",
        "finish",
      ];
      const screens = [
        "",
        "try",
        "quiz/lost",
        `quiz/${draft.id}`,
        ...[example, odd].flatMap(({ id }) => steps.map((step) => `quiz/${id}/${step}`)),
      ];
      const page = await open(server.page, width);
      for (const screen of screens) {
        await page.goto(`${server.url}/#/${screen}`);
        await page.reload();
        await page.locator("main:not(:has(.waiting))").waitFor();
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() => globalThis.axe.run());
        const serious = violations
          .filter(({ impact }) => ["serious", "critical"].includes(impact))
          .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 100)}`);
        expect.soft([serious, await overflow(page)], screen).toEqual([[], 0]);
        if (width === 390) expect.soft(await page.evaluate(smallOrCut), screen).toEqual([]);
      }
    },
  );

  test("the keyboard alone leads from the example class to a gradebook file", async () => {
    const page = await open(server.page);
    async function tabTo(target, key = "Tab") {
      await target.waitFor();
      for (
        let presses = 0;
        !(await target.evaluate((one) => one === document.activeElement));
        presses++
      ) {
        expect(presses).toBeLessThan(80);
        await page.keyboard.press(key);
      }
      await page.keyboard.press("Enter");
    }
    await tabTo(button(page, "Try the example class"));
    await tabTo(link(page, "Start marking"));
    await press(page, "1", "Enter", "n");
    await ready(page);
    await tabTo(link(page, "Review"));
    await tabTo(button(page, "Accept").first());
    await tabTo(link(page, "Finish"), "Shift+Tab");
    expect(await downloaded(page, () => tabTo(button(page, /gradebook file/)))).toMatch(
      /canvas\.csv$/,
    );
  });
});
