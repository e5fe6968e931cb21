import { homedir } from "node:os";
import { join } from "node:path";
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
