import { lstatSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@chalkmark/internal/test";
import { afterEach, expect, test, vi } from "vitest";
import { mockHub } from "../../../../packages/backbones/test/mock-hub.ts";
import { chalkmark } from "../../test/chalkmark.ts";

afterEach(() => void vi.unstubAllEnvs());

test("a fetched folder holds no links, and serves as the cache with no network", async () => {
  const { hub, options } = await mockHub();
  vi.stubEnv("HF_ENDPOINT", options.endpoint);
  vi.stubEnv("HF_HUB_OFFLINE", "");
  const folder = scratchFolder();
  const command = ["models", "fetch", "tiny/model", "--preset", "fast", "--json"];
  const { models } = (await chalkmark(...command, "--folder", folder)).json();
  expect(models).toMatchObject([{ source: "tiny/model", revision: hub.commit }]);
  for (const name of ["config.json", "tokenizer.json", "model.safetensors"]) {
    expect(lstatSync(join(models[0].folder, name)).isFile()).toBe(true);
  }
  vi.stubEnv("HF_HUB_CACHE", folder);
  vi.stubEnv("HF_HUB_OFFLINE", "1");
  expect((await chalkmark(...command)).json().models).toEqual(models);
});
