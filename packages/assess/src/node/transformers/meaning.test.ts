import { mkdtemp, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describeWith } from "@chalkmark/internal/test";
import { expect, onTestFinished, test } from "vitest";
import { modelBackbones } from "../backbones.ts";
import { loadGrader } from "../load-grader.ts";
import { openMeaningReader } from "./meaning.ts";
import { openMatcher } from "./soft-recall.ts";

const text = (...tokens) => ({
  ids: tokens.map(() => 5000),
  tokens: Float32Array.from(tokens.flat()),
  sentence: new Float32Array(2),
});

test("soft recall passes over what the question gives away", async () => {
  const matcher = await openMatcher(0);
  onTestFinished(matcher.close);
  const reference = text([1, 0], [0, 1]);
  const [recall, capped] = await matcher.measure(text(), [reference], text([1, 0]));
  expect([recall, capped]).toEqual([expect.closeTo(0.5), expect.closeTo(0.3)]);
  const [given] = await matcher.measure(text([1, 0]), [reference], text([1, 0]));
  expect(given).toBeCloseTo(0.02 / 1.04);
  expect(await matcher.measure(text(), [reference], text())).toEqual([0, 0, 0]);
});

test("an unknown encoder is refused by name", () => {
  expect(() => openMeaningReader({ encoder: "klingon" })).toThrow(/klingon.*multilingual/);
});

describeWith("hub", "the English encoder", () => {
  const references = ["The ice melts because it gets warmer."];

  test("reads to the end of a long answer, and keeps what it read in private", async () => {
    const folder = await mkdtemp(join(tmpdir(), "meaning-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    const padding = "We wrote the date on our worksheet. ".repeat(40);
    const answers = [`${padding} Heat thaws the ice.`, padding, ""].map((answer) => ({
      references,
      answer,
    }));
    const reader = openMeaningReader({ folder });
    const read = await reader.read(answers).finally(reader.close);
    expect(read[0].measures[0]).toBeGreaterThan(read[1].measures[0] + 0.1);
    // A reader that had to encode would be stopped by the signal.
    expect(
      await openMeaningReader({ folder }).read(answers, { signal: AbortSignal.abort() }),
    ).toEqual(read);
    expect((await stat(join(folder, "meaning"))).mode & 0o077).toBe(0);
  });

  test("lets the accurate grader rank other words above other facts", async () => {
    const grader = await loadGrader(undefined, { preset: "accurate" });
    const answers = ["It thaws as the temperature rises.", "It sinks as the bucket tips."];
    const grades = await grader
      .grade(answers.map((answer) => ({ references, answer })))
      .finally(grader.close);
    expect(grades[0].probabilities.correct).toBeGreaterThan(grades[1].probabilities.correct);
  });
});

test("the multilingual grader names its encoder, at a fixed commit", async () => {
  expect(await modelBackbones("multilingual")).toEqual([
    { model: expect.stringContaining("multilingual"), revision: expect.stringMatching(/^\w{40}$/) },
  ]);
});
