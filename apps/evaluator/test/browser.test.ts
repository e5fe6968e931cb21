import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { readAnswers } from "@chalkmark/corpora";
import { describeWith, scratchFolder } from "@chalkmark/internal/test";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { writeReport } from "../src/report/index.ts";
import { page as pageBuild } from "../tsup.config.ts";
import { chalkmark } from "./chalkmark.ts";
import { example } from "./examples.ts";
import { hostileReport, MARKUP } from "./hostile-report.ts";
import { startServer } from "./server.ts";
import { pageFileUrl } from "./source-assets.ts";

vi.mock("../src/serve/assets.ts", () => import("./source-assets.ts"));

describeWith("browser", "the page and the reports in Chromium", () => {
  let browser: Browser;
  let server: Awaited<ReturnType<typeof startServer>>;

  beforeAll(async () => {
    const { build } = await import("tsup");
    const entry = { page: fileURLToPath(new URL("../page/main.ts", import.meta.url)) };
    const outDir = fileURLToPath(new URL(".", pageFileUrl("page.js")));
    await build({
      entry,
      outDir,
      format: "esm",
      platform: "browser",
      noExternal: pageBuild.noExternal,
      config: false,
      silent: true,
    });
    const paths = (process.env.PATH ?? "")
      .split(delimiter)
      .map((folder) => join(folder, "chromium"));
    browser = await chromium.launch({ executablePath: paths.find(existsSync) });
    server = await startServer();
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  /** Opens a page. The test fails if it throws, opens a dialog or asks another place for anything. */
  async function open(url: string, width = 1280) {
    const page = await browser.newPage({ viewport: { width, height: 800 } });
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
    page.on("console", (line) => /Content Security/.test(line.text()) && faults.push(line.text()));
    page.on("request", (request) => request.url().includes(url) || faults.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    return page;
  }
  const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

  test("a typed answer is graded, and stays text, on a phone's screen", async () => {
    const page = await open(server.url, 390);
    await page.getByLabel("Question").fill(MARKUP);
    await page
      .getByLabel("Reference answers, one")
      .fill("The sun heats the water, so it evaporates.");
    await page.getByLabel("Student's answer").fill(`It evaporates ${MARKUP}`);
    await page.getByRole("button", { name: "Grade", exact: true }).click();
    expect(await page.locator(".said").textContent()).toBe(`It evaporates ${MARKUP}`);
    expect(await page.locator(".covered").textContent()).toContain("evaporates");
    expect(await page.locator("main img, main script").count()).toBe(0);
    expect(await overflow(page)).toBe(0);
  });

  test("a dropped form export is graded, corrected, downloaded and learnt from", async () => {
    const page = await open(server.url);
    const dataTransfer = await page.evaluateHandle(
      (text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], "form-export.csv"));
        return transfer;
      },
      readFileSync(example("form-export.csv"), "utf8"),
    );
    await page.dispatchEvent("#drop-file", "drop", { dataTransfer });
    expect(await page.locator(".message.error").textContent()).toContain("form-export.csv");
    await page.getByLabel("Answer key").setInputFiles(example("key.csv"));
    await page.getByRole("heading", { name: "24 answers" }).waitFor();
    const confidences = (await page.locator(".confidence").allTextContents()).map(
      Number.parseFloat,
    );
    expect(confidences).toEqual(confidences.toSorted((one, other) => one - other));

    const first = page.locator(".answer").first();
    const label =
      (await first.getByLabel("Label").inputValue()) === "correct" ? "irrelevant" : "correct";
    await first.getByLabel("Label").selectOption(label);
    expect(await page.locator("#checked").textContent()).toContain("1 checked · 1 corrected");
    const download = async (path: string) => {
      const [saved] = await Promise.all([
        page.waitForEvent("download"),
        page.locator("#download").click(),
      ]);
      await saved.saveAs(path);
    };
    const [all, checked, model] = ["all.csv", "checked.csv", "model"].map((name) =>
      join(scratchFolder(), name),
    );
    await page.getByLabel("Download only checked").check();
    await download(checked);
    expect(await readAnswers(checked)).toMatchObject([
      { answer: await first.locator(".said").textContent(), label },
    ]);
    await page.getByLabel("Download only checked").uncheck();
    for (const tick of (await page.locator(".answer .tick input").all()).slice(0, 20))
      await tick.check();
    await download(all);
    expect(await readAnswers(all)).toHaveLength(24);
    expect((await chalkmark("train", "answers", all, "--out", model, "--json")).json().n).toBe(20);
  });

  test("a server with a token asks for it", async () => {
    const locked = await startServer("--token", "sesame");
    onTestFinished(() => locked.stop());
    const page = await open(locked.url);
    await page.getByLabel("Token").fill("sesame");
    await page.getByRole("button", { name: "Continue" }).click();
    await page.locator("#unlock").waitFor({ state: "hidden" });
    await page.getByRole("button", { name: "Try an example" }).click();
    expect(await page.locator(".said").textContent()).toContain("evaporates");
  });

  test.each([1280, 390])(
    "a report draws every chart at %i pixels, from one file",
    async (width) => {
      const path = join(scratchFolder(), "report.html");
      await writeReport(path, hostileReport());
      const page = await open(pathToFileURL(path).href, width);
      const heights = await page
        .locator("svg")
        .evaluateAll((charts) => charts.map((chart) => chart.clientHeight));
      expect(heights.map((height) => height > 40)).toEqual(Array(8).fill(true));
      expect(await page.locator("img, script").count()).toBe(0);
      expect(await page.title()).toBe(MARKUP);
      expect(await overflow(page)).toBe(0);
    },
  );
});
