import { expect, test } from "vitest";
import { Totals } from "./totals.ts";

test("totals attempts apart, and chooses one for each student", () => {
  const totals = new Totals();
  for (const [attempt, mark] of [
    [2, 2],
    [1, 0.1],
    [3, 1],
  ]) {
    totals.add({ student: "Ann", attempt }, { question: "Q1", mark, outOf: 2 });
    totals.add({ student: "ANN", attempt }, { question: "Q2", mark: 0.2, outOf: 1 });
  }
  totals.add({ student: "Ann", attempt: 4 });
  totals.add({ student: "Bob" });
  totals.add({}, { question: "Q1", mark: 1, outOf: 2 });
  const chosen = (choice) => totals.chosen(choice).map(({ mark }) => mark);
  expect(["best", "first", "last"].map(chosen)).toEqual([
    [2.2, undefined],
    [0.3, undefined],
    [1.2, undefined],
  ]);
  expect(totals).toMatchObject({ respelt: ["Ann", "ANN"], repeater: undefined, unnamed: 1 });
  totals.add({ student: "Ann", attempt: 1 }, { question: "Q1", mark: 0, outOf: 2 });
  expect(totals.repeater).toBe("Ann");
});
