import { expect, test } from "vitest";
import { capture } from "../../test/chalkmark.ts";
import { progressDisplay } from "./progress.ts";

function play(stream, times) {
  let time = 0;
  const display = progressDisplay(stream, () => time);
  for (const [done, at] of times.entries()) {
    time = at;
    display.update({ stage: "Training", done, total: 10 });
  }
  display.clear();
  return stream.text();
}

test("a log gets a plain line every few seconds", () => {
  expect(play(capture(), [0, 600, 700, 3000, 5700])).toBe("Training: 1/10\nTraining: 4/10\n");
});

test("quick work shows nothing", () => {
  expect(play(capture({ isTTY: true }), [0, 100, 200])).toBe("");
});

test("a terminal gets a bar, which leaves no line behind", () => {
  const shown = play(capture({ isTTY: true }), [0, 600]);
  expect(shown).toMatch(/░.* 1\/10 {2}Training/);
  expect(shown).not.toContain("\n");
});
