import { expect, test } from "vitest";
import { toText } from "./present.ts";

test("a long headline keeps the name of its system", () => {
  const name = "SRA 5-way, mean weighted F1, in the style of a team with a very long name";
  const headlines = [{ name, accuracy: 0.6, estimate: 0.5, low: 0.4, high: 0.7 }];
  const experiment = { title: "SRA", preset: "team", seed: 1, notes: [], tables: [], headlines };
  expect(toText([experiment], "runs")).toContain(name);
});
