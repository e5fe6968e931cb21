import { pick, range } from "@chalkmark/internal";
import { expect, test } from "vitest";
import { toTargets } from "./heads.ts";
import { splitRows } from "./hold-out.ts";
import { resolveSettings } from "./settings.ts";

test("a tenth is held out, in whole groups, and rows with no label are in neither part", () => {
  const labels = range(210).map((row) => (row < 200 ? "ab"[row % 2] : null));
  const groups = range(210).map((row) => Math.floor(row / 5));
  const settings = resolveSettings({ model: "any" });
  const { train, heldOut } = splitRows(toTargets({ labels }, 210), { groups }, settings);
  expect(heldOut).toHaveLength(20);
  expect([...train, ...heldOut].sort((a, b) => a - b)).toEqual(range(200));
  expect(pick(groups, train).filter((group) => pick(groups, heldOut).includes(group))).toEqual([]);
});
