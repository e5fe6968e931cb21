import { readdirSync, renameSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@chalkmark/internal/test";
import { expect, test } from "vitest";
import { quietTerminal } from "../../test/chalkmark.ts";
import { lock } from "./lock.ts";

test("another machine's lock holds until it has not been touched for two minutes", async () => {
  const folder = scratchFolder();
  const claim = () => lock({ key: "runs", name: "runs", folder }, quietTerminal());
  await claim();
  const [own] = readdirSync(folder);
  const foreign = join(folder, own.split(".").with(1, "elsewhere").join("."));
  renameSync(join(folder, own), foreign);
  await expect(claim()).rejects.toThrow("Another run is writing runs");
  const earlier = new Date(Date.now() - 121_000);
  utimesSync(foreign, earlier, earlier);
  await expect(claim()).resolves.toBeUndefined();
});
