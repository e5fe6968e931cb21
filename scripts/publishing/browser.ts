import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { format } from "node:util";
import { chromium } from "playwright-core";
import { serveOnLoopback } from "./loopback.ts";
import type { Project } from "./project.ts";

/** Runs a program in Chromium against an installed package, unbundled, and gives what it logs. */
export async function runInChromium(project: Project, name: string, code: string): Promise<string> {
  const files = new Map([
    [
      "/library.js",
      await readFile(join(project.folder, "node_modules", name, "dist/index.js"), "utf8"),
    ],
    ["/example.js", code],
  ]);
  const page = `<script type="importmap">{"imports": {"${name}": "/library.js"}}</script>`;
  const browser = await chromium.launch({ executablePath: findChromium() });
  const site = await serveOnLoopback(({ url = "" }, response) => {
    response.setHeader("content-type", files.has(url) ? "text/javascript" : "text/html");
    response.end(files.get(url) ?? page);
  });
  try {
    const tab = await browser.newPage();
    await tab.goto(site.url);
    const logged: unknown[][] = await tab.evaluate(`(async () => {
      const logged = [];
      console.log = (...values) => logged.push(values);
      await import("/example.js");
      return logged;
    })()`);
    // Node's formatting, because that is what the README shows.
    return logged.map((values) => format(...values)).join("\n");
  } finally {
    await Promise.all([browser.close(), site.stop()]);
  }
}

export function findChromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const found = ["chromium", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (found) return found;
  throw new Error("Neither chromium nor google-chrome is on the PATH.");
}
