import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@chalkmark/internal/test";
import { expect, onTestFinished, test, vi } from "vitest";
import { cacheFolder, fetchCorpora } from "../index.ts";

const system = vi.hoisted(() => ({ cache: "" }));
vi.mock("env-paths", () => ({ default: () => system }));

test("where the system's cache is not Linux's, what was fetched before is not fetched again", async () => {
  const home = scratchFolder();
  system.cache = join(home, "Library", "Caches", "chalkmark");
  vi.stubEnv("XDG_CACHE_HOME", home);
  onTestFinished(() => void vi.unstubAllEnvs());
  mkdirSync(join(home, "chalkmark", "data"), { recursive: true });
  writeFileSync(join(home, "chalkmark", "data", "a.json"), "mine");

  const fetch = vi.fn();
  const files = [{ name: "a.json", path: "a.json", blobId: "" }];
  const [{ path }] = await fetchCorpora({ files, fetch });
  expect([path, readFileSync(path, "utf8")]).toEqual([join(cacheFolder(), "a.json"), "mine"]);
  expect(fetch).not.toHaveBeenCalled();
});
