import { join } from "node:path";
import { createRandom } from "@chalkmark/internal";
import { describeWith, scratchFolder } from "@chalkmark/internal/test";
import { expect, onTestFinished, test } from "vitest";
import { useChromium } from "./browser.ts";
import { builtServer } from "./built.ts";
import { button, link, ready, soon } from "./page.ts";
import { csv, quizClient } from "./quiz-client.ts";

/** Set `CHALKMARK_TEST_SEEDS=40` for a longer search. */
const SEEDS = Array.from(
  { length: Number(process.env.CHALKMARK_TEST_SEEDS ?? 2) },
  (_, at) => at + 1,
);
const STEPS = 60;

/** No wording has more than three students, so that a card names them all. */
const WORDINGS = [
  ...["It is a gas.", "It is a gas.", "it is gas", "It melts.", "It melts.", "It melts."],
  ...["The sun heats it.", "Clouds form.", "No idea", "It rains", "It rains", "Wind takes it"],
  ...["It boils away", "It soaks in", "Steam", "The road is hot"],
];
const QUESTIONS = [
  {
    outOf: 5,
    scheme: "the sun heats it (2); it turns into a gas (3)",
    marks: { 2: 2, 0: 0, 5: 5, 2.5: 2.5, ".5": 0.5, "1,5": 1.5, "3/5": 3, "1 1/2": 1.5 },
  },
  {
    outOf: 12,
    scheme: "It turns into a gas",
    marks: { 1: 1, 10: 10, 12: 12, 11.5: 11.5, 0.25: 0.25, "7/12": 7 },
  },
];
const CLASS = csv(
  "class.csv",
  "name,question,reference,out_of,answer",
  ...QUESTIONS.flatMap(({ outOf, scheme }, number) =>
    WORDINGS.map((text, at) => `S${at},Why ${number}?,${scheme},${outOf},${text}`),
  ),
);

// The model is what the teacher meant: each action applies to the students who were named on the
// screen when it began. Whenever the bar says "Saved", the server must hold exactly that.
describeWith("browser", "a hurried teacher, with an unreliable server", () => {
  const open = useChromium();

  test.each(SEEDS)("gets the marks and comments that they meant (seed %i)", async (seed) => {
    const random = createRandom(seed);
    const any = (items) => items[Math.floor(random() * items.length)];
    const args = ["--workspace", join(scratchFolder(), "workspace.sqlite")];
    let server = await builtServer(args);
    onTestFinished(() => server.kill());
    const api = quizClient(server);
    const quiz = await api.add(CLASS);
    const page = await open(`${server.page}#/quiz/${quiz.id}/mark/1`);
    const { keyboard } = page;

    let network = "up";
    await page.route("**/v1/**", async (route) => {
      const state = network;
      const response = state === "away" ? undefined : await route.fetch().catch(() => {});
      if (state === "slow") await new Promise((resolve) => setTimeout(resolve, 150));
      await (response && state !== "mute" ? route.fulfill({ response }) : route.abort()).catch(
        () => {},
      );
    });

    let meant = {};
    let number = 0;
    const log: string[] = [];
    const mean = (names: string[], field: string, value) => {
      meant = { ...meant };
      for (const name of names) meant[`${number} ${name} ${field}`] = value;
    };
    async function stored() {
      const found = {};
      for (const at of QUESTIONS.keys())
        for (const { student, mark, markedBy, comment } of await api.answers(quiz, at)) {
          if (markedBy === "teacher") found[`${at} S${student} mark`] = mark;
          if (comment) found[`${at} S${student} comment`] = comment;
        }
      return found;
    }
    const look = () =>
      page.evaluate(() => ({
        names: [...document.querySelectorAll(".who")].flatMap((one) =>
          one.textContent.split(" · "),
        ),
        badge: Number.parseFloat(document.querySelector(".badge b")?.textContent),
        isSaved: document.querySelector(".saved").textContent === "✓ Saved",
      }));
    async function typeMark(names: string[]) {
      const [text, mark] = any(Object.entries(QUESTIONS[number].marks));
      await keyboard.type(text, { delay: any([0, 0, 40]) });
      mean(names, "mark", mark);
    }
    async function click(target) {
      // Two presses in one place within half a second would be a double click.
      await soon(() => Date.now() - clickedAt).toBeGreaterThan(500);
      await (random() < 0.5 ? target.click() : target.dblclick());
      clickedAt = Date.now();
    }
    let clickedAt = 0;
    async function reload(names: string[]) {
      await page.reload();
      if (network !== "slow") network = "up";
      await ready(page);
      expect((await look()).names, log.join()).toEqual(names);
    }

    const actions = {
      async type({ names }) {
        await typeMark(names);
        await keyboard.press("Enter");
      },
      async typeAndReload({ names }) {
        await typeMark(names);
        await reload(names);
      },
      async typeAndUndo({ names }) {
        const before = meant;
        await keyboard.type("0.75");
        await keyboard.press("Enter");
        await keyboard.press("z");
        meant = before;
        expect((await look()).names).toEqual(names);
      },
      async mistype() {
        await keyboard.type("19");
        await keyboard.press("Enter");
        expect(await page.locator(".saved").textContent()).toContain("not saved");
        await keyboard.press("Escape");
      },
      async fillAndAccept({ names }) {
        await page.getByLabel("Your mark").focus();
        await typeMark(names);
        await click(button(page, /^Accept/));
      },
      async accept({ names, badge }) {
        await (random() < 0.5 ? keyboard.press("Enter") : click(button(page, /^Accept/)));
        mean(names, "mark", badge);
      },
      async choose({ names }) {
        const mark = any([0, QUESTIONS[number].outOf]);
        await click(button(page, String(mark)));
        mean(names, "mark", mark);
      },
      async tick({ names }) {
        if (number > 0) return;
        await keyboard.press("Delete");
        const [keys, mark] = any(Object.entries({ q: 2, w: 3, wq: 5, qwq: 3 }));
        await keyboard.type(`${keys}\n`);
        mean(names, "mark", mark);
      },
      async clear({ names }) {
        await keyboard.press("Backspace");
        mean(names, "mark", undefined);
      },
      async comment({ names }) {
        const text = any(["Use 2 terms", "see p. 3", "No sun?"]);
        await keyboard.press("c");
        await keyboard.press("Control+a");
        await keyboard.type(text);
        mean(names, "comment", text);
        await (random() < 0.5 ? keyboard.press("Enter") : reload(names));
      },
      async review() {
        const before = network;
        network = "up";
        await link(page, "Review").click();
        const row = page
          .getByRole("list", { name: "All answers" })
          .getByRole("listitem")
          .nth(any([0, 5, 9]));
        await row.getByLabel("Your mark").focus();
        network = before;
        await typeMark([await row.getByRole("link").textContent()]);
        await click(button(row, "Accept"));
        await link(page, "Mark").click();
      },
      async otherQuestion() {
        await keyboard.press(number === 0 ? "n" : "p");
        number = 1 - number;
        await page.getByRole("heading", { name: `Why ${number}?` }).waitFor();
        if (network !== "slow") network = "up";
      },
      split: () => keyboard.press("s"),
      skip: () => keyboard.press("ArrowRight"),
      back: () => keyboard.press("ArrowLeft"),
      network() {
        network = any(["up", "up", "slow", "away", "mute"]);
      },
    };

    for (let step = 0; step < STEPS; step++) {
      await ready(page);
      const view = await look();
      if (view.isSaved) expect(await stored(), log.join()).toEqual(meant);
      if (step === STEPS / 2) {
        await server.kill();
        server = await builtServer([...args, "--port", new URL(server.url).port]);
      }
      const name =
        view.names.length === 0
          ? "back"
          : any(["type", "network", "split", ...Object.keys(actions)]);
      log.push(`${name} ${view.names.join(" ")} (${network})`);
      await actions[name](view);
    }
    network = "up";
    await soon(async () => (await look()).isSaved).toBe(true);
    expect(await stored(), log.join()).toEqual(meant);
    expect(Object.keys(meant).length).toBeGreaterThan(8);
  });
});
