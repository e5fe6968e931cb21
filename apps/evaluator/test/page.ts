import { join } from "node:path";
import { scratchFolder } from "@chalkmark/internal/test";
import type { Page } from "playwright-core";
import { expect } from "vitest";

/** Waits for a value that the page reaches in its own time. */
export const soon = (read: () => unknown) => expect.poll(read, { timeout: 30_000 });

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
export const link = (page: Page, name: string) =>
  page.getByRole("link", { name, exact: true }).first();
export const card = (page: Page) => page.locator(".wordings .said").allTextContents();

/** Waits for an answer to be in view, ready for a key. */
export const ready = (page: Page) => page.locator(".answer:not([aria-busy=true])").waitFor();

/** Presses keys one by one, each once the page is ready and has saved the last. */
export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) {
    await ready(page);
    await page.keyboard.press(key);
    await page.locator(".saved").filter({ hasNotText: "Saving" }).waitFor();
  }
  await ready(page);
}

/** Drops files on the page, as a file manager does. */
export async function drop(page: Page, ...files: File[]) {
  await page.locator(".drop.idle").waitFor();
  const texts = await Promise.all(files.map(async (file) => [file.name, await file.text()]));
  const dataTransfer = await page.evaluateHandle((given) => {
    const transfer = new DataTransfer();
    for (const [name, text] of given) transfer.items.add(new File([text], name));
    return transfer;
  }, texts);
  await page.dispatchEvent(".drop", "drop", { dataTransfer });
}

/** Gives the path of the file that `start` downloads. */
export async function downloaded(page: Page, start: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  const path = join(scratchFolder(), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}
