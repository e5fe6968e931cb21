import { expect, it } from "vitest";
import { optionsChecker } from "./options.ts";

const checkOptions = optionsChecker((message, option) =>
  Object.assign(new RangeError(message), { option }),
);
const known = `min expectedAnswer
  folds seed`;
const check = (options) => () => checkOptions("split", options, known, { groups: "groupSplit" });

it.each([undefined, {}, { min: 1, folds: 2 }, { other: undefined }])("accepts %j", (options) => {
  expect(check(options)).not.toThrow();
});

it.each([
  ["expected_answer", "expectedAnswer"],
  ["EXPECTED-ANSWER", "expectedAnswer"],
  ["mni", "min"],
  ["minimum", "min"],
  ["nFolds", "folds"],
])("suggests for %s the option %s", (name, meant) => {
  expect(check({ [name]: 0 })).toThrow(`split has no option "${name}". Did you mean "${meant}"?`);
});

it("names the function that takes the option, or else lists the options", () => {
  expect(check({ groups: [] })).toThrow("Use groupSplit, which takes it.");
  expect(check({ constructor: 1 })).toThrow(
    'split has no option "constructor". Its options are min, expectedAnswer, folds, seed.',
  );
});

it("throws the package's error, with the option's name", () => {
  expect(check({ x: null })).toThrow(expect.objectContaining({ name: "RangeError", option: "x" }));
});

it.each([["mean"], [3], [null], [[]]])("refuses %j in place of an object", (options) => {
  expect(check(options)).toThrow("split takes its options as an object.");
});
