import { pick, range } from "@chalkmark/internal";
import { expect, test } from "vitest";
import { unseenSplit } from "./index.ts";

const all = range(500);
const questions = all.map((row) => Math.floor(row / 20));
const domains = all.map((row) => Math.floor(row / 100));
const labels = all.map((row) => Number(row % 4 === 0));

test.each(range(10))("each test set is unseen in its own way only, seed %i", (seed) => {
  const { train, UA, UQ, UD } = unseenSplit({ questions, domains, labels, seed });
  const seen = (keys: number[], rows: number[]) => [
    ...new Set(rows.map((row) => pick(keys, train).includes(keys[row]))),
  ];
  expect([...train, ...UA, ...UQ, ...UD].sort((a, b) => a - b)).toEqual(all);
  expect([UD.length, UQ.length, UA.length]).toEqual([100, 80, 64]);
  expect([seen(questions, UA), seen(questions, UQ), seen(domains, UQ), seen(domains, UD)]).toEqual([
    [true],
    [false],
    [true],
    [false],
  ]);
  expect(Math.abs(UA.filter((row) => labels[row]).length - 16)).toBeLessThanOrEqual(2);
});

test("a question with one answer stays in training", () => {
  const { train, UA, UQ, UD } = unseenSplit({
    questions: [..."abbb"],
    unseenQuestions: 0,
    unseenAnswers: 0.9,
  });
  expect([train[0], train.length, UA.length, UQ, UD]).toEqual([0, 2, 2, [], []]);
});

test("says what cannot be held out", () => {
  expect(() => unseenSplit({ questions: [..."aa"] })).toThrow(/unseen questions to 0/);
  expect(() => unseenSplit({ questions, unseenDomains: 0.5 })).toThrow(/unseen domains to 0/);
  expect(() => unseenSplit({ questions, unseenAnswers: 20 })).toThrow(/below 1/);
  expect(() => unseenSplit({ questions: [1, 1], domains: [..."xy"] })).toThrow(
    /Question "1" is in the domains/,
  );
});
