import { expect, test, vi } from "vitest";
import { Lanes } from "./lanes.ts";

vi.mock("../shell/thread.ts", () => ({
  Thread: class {
    async run() {
      return this;
    }
  },
}));

test("a short request shares no thread with a long one, or with a packed file", async () => {
  const lanes = new Lanes({ preset: "fast", device: "cpu" }, undefined, () => {});
  const threadFor = (text) => lanes.run({ body: new TextEncoder().encode(text).buffer });
  const short = await threadFor("{}");
  expect(await threadFor("x".repeat(2000))).toBe(short);
  expect(await threadFor("x".repeat(99_000))).not.toBe(short);
  expect(await lanes.run({ operation: "saveMarks" })).not.toBe(short);
  expect(await threadFor("--part\r\n\r\nPK\x03\x04")).not.toBe(short);
});
