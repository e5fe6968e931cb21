import { expect, test } from "vitest";
import { groupsOf } from "./groups.ts";
import { spellingOf } from "./wording.ts";

const areJoined = async (answers, question = "Why?") =>
  (
    await groupsOf(
      answers,
      answers.map(() => ({})),
      question,
    )
  )[1] === 0;

test.each([
  ["The sun heats the water.", "sun heats water"],
  ["Because it doesn't float", "It does not float!"],
  ["I think it is friction", "Friction"],
  ["n % 2 == 0", "n%2==0"],
  ["plants use photosynthesis", "Plants use photosinthesis"],
  ["the magnets repel, then stop", "the magnet repels then stops"],
])("joins %j and %j", async (...answers) => {
  expect(await areJoined(answers)).toBe(true);
});

test.each([
  ["it floats", "it does not float"],
  ["the bulb can light", "the bulb can't light"],
  ["it is soluble in water", "it is insoluble in water"],
  ["das ist erlaubt", "das ist nicht erlaubt"],
  ["it takes 12 s", "it takes 13 s"],
  ["5", "-5"],
  ["1.5", "15"],
  ["3+4", "3-4"],
  ["x > 2", "x < 2"],
  ["it has sixteen legs", "it has sixty legs"],
  ["bulb A is lit", "bulb is lit"],
  ["it was built by Johnson", "it was built by Johnston"],
  ["the gas is propane", "the gas is propene"],
  ["CO", "Co"],
  ["heat moves from ice to water", "heat moves from water to ice"],
  ["C", "C++"],
  ["it is AUGGCCUAA", "it is AUGGCUUAA"],
  ["xs[:-1]", "xs[-1]"],
  ["xs[1:]", "xs[:1]"],
  ["n % 2 == 0", "n % 2 != 0"],
  ["a && b", "a & b"],
  ["menu", ".menu"],
  ["group O", "group O-"],
  ["i - -1", "i--1"],
  ["ข้าว", "ข่าว"],
  ["かぎ", "かき"],
  ["1010101010101010101", "1010101010101010100"],
  ["2.5", "2.50"],
])("keeps %j and %j apart", async (...answers) => {
  expect(await areJoined(answers)).toBe(false);
});

test("letter case counts only where it can carry meaning", () => {
  const areSame = (one, other) => spellingOf(one) === spellingOf(other);
  for (const pair of [
    ["PARIS", "paris."],
    ["IT IS HOT", "it is hot"],
    ["Es ist warm", "es ist warm"],
    ["No", "no"],
  ])
    expect(areSame(...pair), pair[0]).toBe(true);
  for (const pair of [
    ["5 mW", "5 MW"],
    ["Aa", "aa"],
    ["AABB", "aabb"],
    ["NaCl", "nacl"],
    ["5!", "5"],
  ])
    expect(areSame(...pair), pair[0]).toBe(false);
});
