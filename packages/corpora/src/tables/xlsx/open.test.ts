import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@chalkmark/internal/test";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { file, fixture, fuzz, grid, listening, zipFile } from "../../../test/files.ts";
import { openAnswers, openTable, readAnswers, readKey, writeTable } from "../../index.ts";

const BYTES = readFileSync(new URL("../../../fixtures/workbook.xlsx", import.meta.url));
const BOOK = file("workbook.xlsx", BYTES);
const SHEET = "xl/worksheets/sheet3.xml";
const SHOWN = [
  ["id", "reference", "answer"],
  ["007", "Half", "50%"],
  ["1.10", "Half", "1/2"],
  ["3", "Half", "one half"],
  ["4", "Half", "=half"],
  ["5", "Half", "0.3"],
  ["6", "Half", "2025-01-02"],
  ["8", "Half", "true"],
];

function withPart(path: string, bytes: Uint8Array) {
  return file("a.xlsx", zipSync({ ...unzipSync(BYTES), [path]: bytes }, { level: 0 }));
}

test("cells are read as the worksheet shows them", async () => {
  expect(await grid(BOOK, { sheet: "class 7" })).toEqual(SHOWN);
  expect(await grid({ ...BOOK, name: "misnamed.csv" }, { sheet: 3 })).toEqual(SHOWN);
});

test("the first visible sheet that suits is taken, with a warning", async () => {
  const options = listening();
  expect(await readAnswers(BOOK, options)).toHaveLength(7);
  expect(await openAnswers(BOOK)).toMatchObject({ sheet: "Class 7", sheets: { length: 4 } });
  expect(options.warnings).toEqual([
    expect.stringContaining('read the sheet "Class 7", not "Notes", "Key"'),
    expect.stringContaining("Spring quiz"),
    expect.stringContaining('row 9: a spreadsheet may have changed the answer "2025-01-02"'),
  ]);
});

test("the key is found in the workbook that holds the answers too", async () => {
  expect(await readKey(BOOK)).toEqual([{ questionId: "Q1", references: ["Half"] }]);
});

test("numbers and dates go back into XLSX as numbers, in their formats", async () => {
  const path = join(scratchFolder(), "a.xlsx");
  const table = await openTable(BOOK, { sheet: 3 });
  const rows = [];
  for await (const { cells } of table.rows()) rows.push(cells);
  await writeTable(path, { columns: table.columns, rows });
  const again = [];
  for await (const { cells } of (await openTable(path)).rows()) again.push(cells);
  expect(again).toEqual(rows);
  expect(again[0][0]).toMatchObject({ value: 7, format: "000" });
});

test("inline strings, prefixes and cells without addresses are read", async () => {
  const cell = (text: string) =>
    `<x:c t="inlineStr"><x:is><x:t>${text}</x:t><x:rPh><x:t>no</x:t></x:rPh></x:is></x:c>`;
  const xml = `<x:worksheet xmlns:x="x"><x:row>${cell("a")}${cell("b")}</x:row><x:row><x:c/>${cell("2")}</x:row></x:worksheet>`;
  const rows = await grid(withPart(SHEET, Buffer.from(xml)), { sheet: 3 });
  expect(rows.flat()).toEqual(["a", "b", "", "2"]);
});

test("a formula's error is no reference, and one with no value is no text", async () => {
  await expect(readAnswers(fixture("sheets/reference-NA.xlsx"))).rejects.toThrow(
    /cell C3: .*#N\/A/,
  );
  await expect(readAnswers(fixture("sheets/formula-nocache.xlsx"))).rejects.toThrow(
    /cell B2: .*spreadsheet program/,
  );
});

test("words that are struck out are left out, with a warning", async () => {
  const options = listening();
  const answers = await readAnswers(fixture("sheets/strikethrough.xlsx"), options);
  expect(answers[2].answer).toBe("The sun heats the water so it evaporates into the air.");
  expect(options.warnings).toEqual([expect.stringContaining('struck out in "D4"')]);
});

test("a cell's style may strike it out, or be an East Asian date", async () => {
  const styles =
    '<s><fonts><font/><font><strike/></font></fonts><cellXfs><xf/><xf fontId="1"/><xf numFmtId="31"/><xf numFmtId="32"/></cellXfs></s>';
  const text = (words: string, style = 0) =>
    `<c s="${style}" t="inlineStr"><is><t>${words}</t></is></c>`;
  const sheet = `<w><row>${["a", "b", "c"].map((name) => text(name)).join("")}</row><row>${text("no", 1)}<c s="2"><v>45720</v></c><c s="3"><v>0.5</v></c></row></w>`;
  const parts = {
    ...unzipSync(BYTES),
    "xl/styles.xml": Buffer.from(styles),
    [SHEET]: Buffer.from(sheet),
  };
  expect((await grid(file("a.xlsx", zipSync(parts)), { sheet: 3 }))[1]).toEqual([
    "",
    "2025-03-04",
    "12:00:00",
  ]);
});

test("parts may be named in capitals, or with backslashes", async () => {
  const parts = Object.entries(unzipSync(BYTES)).map(([path, bytes]) => [
    path.replace("shared", "Shared").replaceAll("/", "\\"),
    bytes,
  ]);
  expect(await grid(file("a.xlsx", zipSync(Object.fromEntries(parts))), { sheet: 3 })).toEqual(
    SHOWN,
  );
});

test("a wrong sheet or file is named", async () => {
  await expect(grid(BOOK, { sheet: "Nine" })).rejects.toThrow(/no sheet "Nine", only "Notes"/);
  await expect(grid(file("a.csv", "a,b"), { sheet: 1 })).rejects.toThrow(/no sheets/);
  await expect(grid(zipFile("a.ods", { mimetype: "" }))).rejects.toThrow(/not an XLSX workbook/);
});

test("mutations of the zip and of its parts give a table or a typed error", async () => {
  await fuzz(BOOK, readAnswers);
  for (const path of [SHEET, "xl/styles.xml", "xl/workbook.xml"]) {
    await fuzz(file(path, unzipSync(BYTES)[path]), ({ bytes }) =>
      readAnswers(withPart(path, bytes)),
    );
  }
});
