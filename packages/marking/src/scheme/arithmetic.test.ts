import { createRandom, range } from "@chalkmark/internal";
import { expect, test } from "vitest";
import { markChances, markOfTicks } from "./arithmetic.ts";

const points = (...all) =>
  all.map((own) => ({ accept: ["x"], ...(typeof own === "number" ? { marks: own } : own) }));
const CHAINS = {
  points: points(1, 1, 1, 1),
  groups: [{ points: [0, 1] }, { points: [2, 3], isAlternative: true }],
};
const SCHEMES = {
  cap: [
    { points: points(1, 1, 1), any: 2 },
    { "": 0, "0": 1, "012": 2 },
  ],
  groups: [
    { points: points(1, 1, 2), groups: [{ points: [0, 1], most: 1 }] },
    { "01": 1, "012": 3 },
  ],
  chains: [CHAINS, { "02": 1, "023": 2, "0123": 2 }],
  conditions: [
    { points: points(1, { needs: [0] }, { needs: [1] }) },
    { "12": 0, "02": 1, "012": 3 },
  ],
  deductions: [{ points: points(1, 1, -1) }, { "2": 0, "02": 0, "012": 1 }],
  table: [
    { points: points(1, 1, 1, 1), counts: [0, 1, 1, 2] },
    { "3": 1, "01": 1, "0123": 2 },
  ],
};

test.each(Object.entries(SCHEMES))("%s: ticks give their mark", (_, [scheme, marks]) => {
  for (const [ticks, mark] of Object.entries(marks))
    expect(markOfTicks(scheme, 3, [...ticks].map(Number)), ticks).toBe(mark);
});

test.each(Object.entries(SCHEMES))(
  "%s: the chances are those of every set of ticks",
  (_, [scheme]) => {
    const random = createRandom(3);
    const chances = scheme.points.map(() => random());
    const wanted = new Map();
    for (const bits of range(2 ** chances.length)) {
      const ticks = range(chances.length).filter((at) => bits & (1 << at));
      const chance = chances.reduce(
        (all, one, at) => all * (ticks.includes(at) ? one : 1 - one),
        1,
      );
      const mark = markOfTicks(scheme, 3, ticks);
      wanted.set(mark, (wanted.get(mark) ?? 0) + chance);
    }
    const found = markChances(scheme, 3, chances);
    for (const [mark, chance] of wanted) expect(found.get(mark)).toBeCloseTo(chance, 9);
  },
);
