import { expect, test } from "vitest";
import { file, fuzz, grid, listening } from "../../test/files.ts";

const CLEAN = 'id,reference,answer\n007,Ice floats,"yes, it does"\n1.10,Ice melts,"one\ntwo"\n';
const EXPECTED = [
  ["id", "reference", "answer"],
  ["007", "Ice floats", "yes, it does"],
  ["1.10", "Ice melts", "one\ntwo"],
];
const delimited = (delimiter: string) => CLEAN.replace(/,(?! )/g, delimiter);
const read = (text: string, options = {}) => grid(file("a.csv", text), options);

test.each([
  ["the clean file", CLEAN],
  ["a byte-order mark", `\ufeff${CLEAN}`],
  ["semicolons", delimited(";")],
  ["tabs", delimited("\t")],
  ["bars", delimited("|")],
  ["a space after each comma", delimited(", ")],
  ["Excel's sep= line", `sep=;\r\n${delimited(";")}`],
  ["mixed line ends", CLEAN.replace("answer\n", "answer\r\n")],
  ["carriage returns alone", CLEAN.replace(/(answer|")\n/g, "$1\r")],
  ["no last line end", CLEAN.trimEnd()],
  ["a closing Ctrl-Z", `${CLEAN}\x1a`],
  ["a code fence", `\`\`\`csv\n${CLEAN}\`\`\`\n`],
  ["a title", `Year 7 quiz\n\n${CLEAN}`],
  ["a padded title with commas", `Quiz 1, week 2, spring;;\nClass 7B;;\n${delimited(";")}`],
  ["empty rows", `\n,,\n${CLEAN.replace("\n1.10", "\n\n , ,\n1.10")},,\n`],
  ["trailing delimiters", CLEAN.replace(/(answer|")\n/g, "$1,,\n")],
  ["a copy of the header", CLEAN.replace("1.10", "id,reference,answer\n1.10")],
  ["ids wrapped for Excel", CLEAN.replace("007", '="007"')],
])("reads %s", async (_, text) => {
  expect(await read(text)).toEqual(EXPECTED);
  expect(await read(text, { headers: EXPECTED[0] })).toEqual(EXPECTED);
});

test("what is left out is warned of, once", async () => {
  const options = listening();
  await read(`Year 7 quiz\n${CLEAN}${CLEAN}${CLEAN}`, options);
  expect(options.warnings).toEqual([
    expect.stringContaining('title above the header: "Year 7 quiz"'),
    expect.stringContaining("row 5: left out this and any later copy of the header"),
  ]);
});

test("stray and escaped quotation marks are text", async () => {
  expect((await read('a,b\n5" nail,"Hi" she said\n'))[1]).toEqual(['5" nail', '"Hi" she said']);
  expect((await read('a,b\n1,"say \\"hi\\", twice"\n'))[1]).toEqual(["1", 'say "hi", twice']);
  expect((await read('a,b\n1,"C:\\"\n'))[1]).toEqual(["1", "C:\\"]);
});

test.each(["\n", "\r\n"])(
  "a cell of several lines may begin with a quotation mark",
  async (end) => {
    const source = file("a.csv", `id,answer${end}1,"""/"" divides\nand so on"${end}2,b${end}`);
    expect((await grid(source))[1]).toEqual(["1", '"/" divides\nand so on']);
  },
);

test("among rows that end in line feeds, a lone carriage return is text", async () => {
  expect(await read("a,b\none\r,two\n")).toEqual([
    ["a", "b"],
    ["one\r", "two"],
  ]);
});

test("a short row is padded, with a warning", async () => {
  const options = listening();
  expect((await read("a,b,c\n1,2\n4,5,6\n", options))[1]).toEqual(["1", "2", ""]);
  expect(options.warnings).toEqual([expect.stringContaining("row 2: it has 2 cells")]);
});

test.each([
  ["an unquoted delimiter", "id,b\n1,2\n3,yes, it does\n", /row 3: it has 3 cells/],
  ["an unquoted delimiter in the only row", "a,b\n3,yes, it does\n", /row 2: it has 3 cells/],
  ["a quote that never closes", 'a,b\n1,2\n3,"four\n5,6\n', /row 3: a cell opens a quotation/],
  ["a quote that swallows rows", 'a,b\n1,"two\n3,a "b" c\n5,6\n', /row 2: a cell opens/],
  ["nothing", "", /empty/],
  ["blank lines", " \n\n", /empty/],
  ["an old Excel file", Buffer.from("d0cf11e0a1b11ae1", "hex"), /old Excel/],
  ["a web page", "<html><table>", /web page/],
  ["binary data", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13]), /not text/],
  ["too many columns", "a,".repeat(20_000), /limit of 16,384 columns/],
])("refuses %s", async (_, content, message) => {
  await expect(grid(file("a.csv", content))).rejects.toThrow(message);
});

test("a missing file is named", async () => {
  await expect(grid("no-such.csv")).rejects.toThrow("Cannot read no-such.csv");
});

test("mutations give a table or a typed error", () => fuzz(file("a.csv", CLEAN), grid));
