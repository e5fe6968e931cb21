import { writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { scratchFolder } from "@chalkmark/internal/test";
import { expect, test } from "vitest";
import { hubSettings } from "./settings.ts";

test("the cache is where huggingface_hub keeps it", () => {
  const folder = (env: NodeJS.ProcessEnv) => hubSettings({}, env).cacheFolder;
  expect(folder({ HF_HOME: "" })).toBe(join(homedir(), ".cache", "huggingface", "hub"));
  expect(folder({ XDG_CACHE_HOME: "cache" })).toBe(join("cache", "huggingface", "hub"));
  expect(folder({ XDG_CACHE_HOME: "cache", HF_HOME: "home" })).toBe(join("home", "hub"));
  expect(folder({ HF_HOME: "home", HF_HUB_CACHE: "models" })).toBe("models");
});

test("variables are honoured, and options override them", () => {
  const env = {
    HF_ENDPOINT: "https://mirror.test/",
    HF_TOKEN: "made-up\n",
    HF_HUB_OFFLINE: "True",
  };
  expect(hubSettings({}, env)).toMatchObject({
    endpoint: "https://mirror.test",
    token: "made-up",
    offline: true,
  });
  expect(hubSettings({ offline: false, token: "" }, env)).toMatchObject({
    token: undefined,
    offline: false,
  });
  expect(hubSettings({}, { HF_HUB_OFFLINE: "0" }).offline).toBe(false);
});

test("a malformed token is refused without being quoted", () => {
  expect(() => hubSettings({ token: "made\nup" }, {})).toThrow(/^(?!.*made).*HF_TOKEN/s);
});

test("the token that Python's login saved is read, after HF_TOKEN", () => {
  const HF_HOME = scratchFolder();
  writeFileSync(join(HF_HOME, "token"), "saved\n");
  writeFileSync(join(HF_HOME, "other"), "named");
  const token = (env: NodeJS.ProcessEnv) => hubSettings({}, { HF_HOME, ...env }).token;
  expect(token({})).toBe("saved");
  expect(token({ HF_TOKEN_PATH: join(HF_HOME, "other") })).toBe("named");
  expect(token({ HF_TOKEN: "set" })).toBe("set");
  expect(token({ HF_HUB_DISABLE_IMPLICIT_TOKEN: "1" })).toBeUndefined();
});

test("the time limits are Python's variables", () => {
  const env = { HF_HUB_ETAG_TIMEOUT: "3", HF_HUB_DOWNLOAD_TIMEOUT: "300" };
  expect(hubSettings({}, env)).toMatchObject({ etagTimeout: 3, downloadTimeout: 300 });
});
