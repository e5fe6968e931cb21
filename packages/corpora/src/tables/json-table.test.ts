import { expect, test } from "vitest";
import { file, fuzz, grid, jsonFile, jsonLines } from "../../test/files.ts";

const RECORDS = [
  { id: "007", answer: "one" },
  { id: "1.10", answer: "two" },
];
const GRID = [["id", "answer"], ...RECORDS.map(Object.values)];
const LINES = RECORDS.map((record) => JSON.stringify(record));
const read = (source: ReturnType<typeof file>) => grid(source, { headers: ["answer"] });

test.each([
  ["a list", jsonFile("a.json", RECORDS)],
  ["a wrapped list", jsonFile("a.json", { version: 1, data: RECORDS })],
  ["a list of lists", jsonFile("a.json", GRID)],
  ["pandas' split form", jsonFile("a.json", { columns: GRID[0], data: GRID.slice(1) })],
  [
    "pandas' default form",
    jsonFile("a.json", { id: { 0: "007", 1: "1.10" }, answer: { 0: "one", 1: "two" } }),
  ],
  ["a list for each column", jsonFile("a.json", { id: ["007", "1.10"], answer: ["one", "two"] })],
  [
    "records under their ids",
    jsonFile("a.json", { "007": { answer: "one" }, "1.10": { answer: "two" } }),
  ],
  ["lines", jsonLines(...RECORDS)],
  ["lines with gaps and CRLF", file("a.jsonl", `\ufeff\r\n${LINES.join("\r\n\r\n")}\r\n`)],
  ["lines named .json", file("a.json", LINES.join("\n"))],
  ["lines named .txt", file("a.txt", LINES.join("\n"))],
  ["a list named .jsonl", jsonFile("a.jsonl", RECORDS)],
  [
    "indented objects in a row",
    file("a.jsonl", RECORDS.map((r) => JSON.stringify(r, null, 2)).join("\n")),
  ],
])("reads %s", async (_, source) => {
  expect(await read(source)).toEqual(GRID);
});

test("the columns are the keys of every record, whatever they are called", async () => {
  const text = '{"answer": "a", "constructor": 1}\n{"__proto__": "p", "answer": "b"}';
  expect(await read(file("a.jsonl", text))).toEqual([
    ["answer", "constructor", "__proto__"],
    ["a", "1", ""],
    ["b", "", "p"],
  ]);
});

test("a first line longer than the sample is still a line", async () => {
  const long = { id: "1", answer: "a".repeat(70_000) };
  for (const name of ["a.jsonl", "a.json"]) {
    expect(await read({ ...jsonLines(long, long), name })).toHaveLength(3);
  }
});

test("a bad line or record is named", async () => {
  await expect(read(file("a.jsonl", `${LINES.join("\n")}\n\n{"id": `))).rejects.toThrow(/line 4/);
  await expect(read(jsonFile("a.json", [RECORDS[0], "two"]))).rejects.toThrow(/record 2/);
  await expect(read(jsonFile("a.json", []))).rejects.toThrow(/empty/);
});

test("an endless line is refused", async () => {
  const source = file("a.jsonl", `${LINES.join("\n")}\n{"a": "${"a".repeat(11e6)}`);
  await expect(read(source)).rejects.toMatchObject({ code: "too-long", place: "line 3" });
});

test("mutations give a table or a typed error", async () => {
  await fuzz(jsonFile("a.json", { data: RECORDS }), read);
  await fuzz(jsonLines(...RECORDS), read);
});
