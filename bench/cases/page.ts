import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, type Page } from "playwright-core";
import { findChromium } from "../../scripts/publishing/browser.ts";
import { withServer } from "../../scripts/server.ts";
import type { Case, Settings, Verdict } from "../harness/case.ts";
import { writeClass } from "../harness/classes.ts";

const PRESSES: number = 40;

/** In the page: the seconds from the next click or key to the frame that shows another answer. */
const NEXT_ANSWER: string = `globalThis.shown = new Promise((resolve) => {
  const inView = () => document.querySelector(".answer:not([aria-busy=true]) .wordings")?.textContent;
  const before = inView();
  const watch = (start) => requestAnimationFrame(() =>
    [before, undefined].includes(inView()) ? watch(start) : resolve((performance.now() - start) / 1000));
  for (const type of ["click", "keydown"])
    addEventListener(type, ({ timeStamp }) => watch(timeStamp), { once: true, capture: true });
}); undefined`;

async function timed(page: Page, act: () => Promise<void>): Promise<number> {
  await page.evaluate(NEXT_ANSWER);
  await act();
  return page.evaluate<number>("shown");
}

/** Gives a workspace that holds one quiz, which has been opened once. */
async function prepare({ scratch, quick }: Settings): Promise<string> {
  const { path } = await writeClass(scratch, 20, quick ? 60 : 500);
  const workspace = join(scratch, `${crypto.randomUUID()}.sqlite`);
  const form = new FormData();
  form.append("file", new File([readFileSync(path)], "class.csv"));
  await withServer({ workspace }, async ({ quizzes }) => {
    const { id } = await quizzes<{ id: string }>("", form);
    await quizzes(`/${id}/totals`);
  });
  return workspace;
}

/** Opens the quiz on a new server, and presses keys. Gives the seconds of each, the opening first. */
function visit(workspace: string, presses: number): Promise<number[]> {
  return withServer({ workspace }, async ({ page: address }) => {
    const browser = await chromium.launch({ executablePath: findChromium() });
    try {
      const page = await browser.newPage();
      await page.goto(address);
      const seconds = [await timed(page, () => page.getByRole("link", { name: "class" }).click())];
      for (let press = 0; press < presses; press++) {
        // A typed mark is timed from its digit, so that the time holds the whole of its save.
        seconds.push(await timed(page, () => page.keyboard.type(press % 3 ? "\n" : "1\n")));
      }
      return seconds;
    } finally {
      await browser.close();
    }
  });
}

const shared: Pick<Case<string>, "skip" | "prepare"> = {
  skip: (): string | undefined =>
    process.env.CHALKMARK_TEST_BROWSER ? undefined : "set CHALKMARK_TEST_BROWSER=1 to use Chromium",
  prepare,
};
const ranked = ([, ...presses]: number[]): number[] => presses.sort((a, b) => a - b);

const opening: Case<string, number[]> = {
  ...shared,
  title: (): string => "A stored quiz of 500 students and 20 questions opens in the page",
  run: (workspace: string): Promise<number[]> => visit(workspace, 0),
  part: ([seconds]: number[]): number => seconds,
  goal: {
    text: "under 2 s",
    check: (_: number[], seconds: number): Verdict => ({
      ok: seconds < 2,
      note: "to its first answer, on a server that has just started",
    }),
  },
};

const keyPress: Case<string, number[]> = {
  ...shared,
  title: (): string => "In that quiz, a key press saves a mark and shows the next answer",
  run: (workspace: string): Promise<number[]> => visit(workspace, PRESSES),
  part: (seconds: number[]): number => ranked(seconds)[PRESSES / 2],
  goal: {
    text: "under 200 ms",
    check(seconds: number[]): Verdict {
      const slowest = ranked(seconds)[PRESSES - 1];
      return {
        ok: slowest < 0.2,
        note: `the slowest of ${PRESSES}: ${(slowest * 1000).toFixed(0)} ms`,
      };
    },
  },
};

export default [opening, keyPress];
