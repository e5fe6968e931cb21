import { expect, test } from "vitest";
import { printable, printableLine } from "./printable.ts";
import { counted, textTable } from "./text-table.ts";

test("aligns figures right and text left, with one format for each column", () => {
  const rows = [
    ["Ada", 12, 1],
    ["東京", 7, 0.5],
    ["Bo", null, Number.NaN],
  ];
  expect(textTable({ columns: ["name", "n", "f1"], rows }).split("\n")).toEqual([
    "name   n     f1",
    "----  --  -----",
    "Ada   12  1.000",
    "東京   7  0.500",
    "Bo          n/a",
  ]);
});

test("a cell cannot drive the terminal, reorder its line or break its row", () => {
  const table = textTable({ columns: ["a"], rows: [["\u001b[2Jx\r\ny\u202e\u009b"]] });
  expect(table.split("\n")[2]).toBe("\\u001b[2Jx y\\u202e\\u009b");
  expect(printable("a\n\tb\r")).toBe("a\n\tb\\u000d");
});

test("cuts long text between characters", () => {
  expect(printableLine("ab😀cd", 4)).toBe("ab…");
  expect(printableLine("abcd", 4)).toBe("abcd");
});

test("counts in words", () => {
  expect([counted(1, "row"), counted(1234567, "row")]).toEqual(["1 row", "1,234,567 rows"]);
});
