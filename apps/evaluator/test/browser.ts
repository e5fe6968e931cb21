import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { findChromium } from "../../../scripts/publishing/browser.ts";

/**
 * Starts Chromium for a suite, and gives the way to open a page in it. The test fails if that page
 * throws, opens a dialog or asks another place for anything.
 */
export function useChromium() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium() });
  });
  afterAll(() => browser?.close());

  return async (url: string, width = 1280) => {
    const page = await browser.newPage({ viewport: { width, height: 800 }, hasTouch: width < 600 });
    page.setDefaultTimeout(30_000);
    const [home] = url.split(/[?#]/);
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
    page.on("console", (line) => /Content Security/.test(line.text()) && faults.push(line.text()));
    page.on("request", (request) => request.url().includes(home) || faults.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

export const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
