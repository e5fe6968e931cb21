import { expect, test } from "vitest";
import { findCalculations, findNumbers } from "./index.ts";

test.each([
  ["It costs $1,200.50, or 25% more", [1200.5, 25]],
  ["twenty-one, two thirds and 1 1/2", [21, 2 / 3, 1.5]],
  ["10 - 3, 10-3 and -3", [10, 3, 10, 3, -3]],
  ["ten minus two is not minus eight", [10, 2, 8]],
  ["H2O at 9.8 m/s^2 in 3x4 tanks", [9.8, 3, 4]],
  ["1,2,3 or (2,5) or 2,5", [1, 2, 3, 2, 5, 2.5]],
  [String.raw`\frac{3}{4} of 2.5 million`, [0.75, 2.5e6]],
  ["a cat, someone, 1/0", []],
])("the numbers in %j", (text, values) => {
  const found = findNumbers(text);
  expect(found.map(({ value }) => value)).toEqual(values);
  for (const { start, end, text: own } of found) expect(text.slice(start, end)).toBe(own);
});

test.each([
  ["So 3 x 4 = 12.", [true]],
  ["So 3x4=13!", [false]],
  ["3 eggs x 10 ounces = 40 ounces", [false]],
  ["three times four is twelve", [true]],
  ["12 divided by 4 equals 4, right?", [false]],
  ["20% of 50 is 10, and half of 8 is 5", [true, false]],
  ["If you subtract 3 from 10, you get 7", [true]],
  ["Multiply 6 by 7 to get 44", [false]],
  ["$2.50 + $1.25 = $3.75", [true]],
  [String.raw`\( 6 \times 7 = 43 \) and \(\frac{1}{2} \div \frac{1}{4} = 2\)`, [false, true]],
  ["2 * (3 + 4) = 2 * 7 = 15", [true, false]],
  ["3 + 4 = 7 + 2 = 9", [true, true]],
  ["3 groups of 4 make 13", [false]],
  ["The difference between 9 and 4 is 6; the difference between 4 and 9 is 5", [false, true]],
  ["Nice (5 + 5 = 11).", [false]],
  ["10/3 = 3.33 and 2/3 = 0.66 and 10 ÷ 3 ≈ 3", [true, true, true]],
  ["90/3 = 31 km/h", [false]],
  ["17 ÷ 5 = 3 remainder 2, 17/5 = 3 R1", [true, false]],
  ["20/50 x 100 = 40%", [true]],
  ["2^3 = 6", [false]],
  ["5² + 1 = 26", [true]],
  ["Step 1 - 3 + 4 = 7", [true]],
  ["- 3 + 4 = 7\n- 2 + 2 = 5", [true, false]],
  ["total = 4 + 5 = 10", [false]],
  ["2x + 3 = 7 and x + 3 + 4 = 10 and 4 + 4 = 2y", []],
  ["3 + 4 is not 8, and 5 + 3 is 2 more than 6", []],
  ["2 hours + 30 minutes = 150 minutes; 1 hour = 60 minutes; 50 + 10% = 55", []],
  ["divide by the boxes (3), which gives 8; 438 + 6th score = 558", []],
  ["9^9^9^9 = 1, and 3 + 4 = 5 + ?", []],
])("the calculations in %j", async (text, right) => {
  expect((await findCalculations(text)).map((each) => each.right)).toEqual(right);
});

test("a calculation is quoted, with both of its values", async () => {
  expect(await findCalculations("So 3 boxes times 4 is 13.")).toEqual([
    { text: "3 boxes times 4 is 13", start: 3, end: 24, value: 12, stated: 13, right: false },
  ]);
});
