import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cellText, editTables, FormattedNumber, openTable, writeTable } from "@chalkmark/corpora";
import { scratchFolder } from "@chalkmark/internal/test";
import { expect, test } from "vitest";
import { markFile, saveMarks } from "./index.ts";

const WORKBOOKS = join(import.meta.dirname, "../../../corpora/fixtures/workbooks");
const METALS = 'Name two magnetic metals.,"Any two of: iron, nickel, cobalt"';
const CLASS = `Student,Question,Mark scheme,Answer
Ann,${METALS},iron and nickel
Bob,${METALS},"iron, steel"
Chloé,${METALS},wood
`;

function folderWith(contents = {}) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(contents)) writeFileSync(join(folder, name), text);
  return (name) => join(folder, name);
}

function workbook(name) {
  const path = folderWith()(name);
  copyFileSync(join(WORKBOOKS, name), path);
  return path;
}

async function records(path, sheet?) {
  const table = await openTable(path, { sheet });
  const rows = [];
  for await (const { cells } of table.rows())
    rows.push(Object.fromEntries(table.columns.map((header, at) => [header, cellText(cells[at])])));
  return rows;
}

/** Types into a row, under headers that are there or new. */
async function type(path, number, values, sheet?) {
  const table = await openTable(path, { sheet });
  const columns = [...new Set([...table.columns, ...Object.keys(values)])];
  const rows = [{ number, cells: columns.map((header) => values[header]) }];
  writeFileSync(path, await editTables([{ table, columns, rows }]));
}

async function round(path, options = {}) {
  const warnings = [];
  await saveMarks(path, await markFile(path, { ...options, onWarning: (w) => warnings.push(w) }));
  return warnings;
}

async function firstRound(format) {
  const path = folderWith({ "class.csv": CLASS });
  await saveMarks(path(`marked.${format}`), await markFile(path("class.csv")));
  return [path(`marked.${format}`), path("class.csv")];
}

test.each(["csv", "xlsx"])(
  "edited feedback and ticks outlast later rounds in %s",
  async (format) => {
    const [path] = await firstRound(format);
    await type(path, 3, { feedback: "Steel is an alloy.", ticks: "1,2" });
    await type(path, 4, { feedback: "" });
    await round(path);
    await type(path, 2, { teacher_mark: 0 });
    await round(path);
    expect(await records(path)).toMatchObject([
      { suggested_mark: "0", feedback: expect.stringMatching(/^Not correct/) },
      { feedback: "Steel is an alloy.", ticks: "1,2", suggested_mark: "2", teacher_mark: "" },
      { feedback: "" },
    ]);
    await type(path, 3, { feedback: "", edit_check: "" });
    await round(path);
    expect((await records(path))[1].feedback).toMatch(/^Correct/);
  },
);

test("feedback from before there was an edit_check is kept as the teacher's column", async () => {
  const path = folderWith({
    "old.csv":
      "question,reference,answer,suggested_mark,check_order,feedback\nWhy?,cold,cold,1,1,Well put.\n",
  })("old.csv");
  await round(path);
  expect(await records(path)).toMatchObject([
    { feedback_original: "Well put.", feedback: "Correct." },
  ]);
});

test("a mark typed over the suggestion is the teacher's, unless they gave another", async () => {
  const [path] = await firstRound("xlsx");
  await type(path, 4, { suggested_mark: 0.5 });
  expect(await round(path)).toEqual([expect.stringContaining("row 4: a mark typed over")]);
  expect((await records(path))[2]).toMatchObject({ teacher_mark: "0.5", marked_by: "teacher" });
  await type(path, 4, { suggested_mark: 2 });
  await expect(round(path)).rejects.toThrow(/row 4: 2 has been typed over suggested_mark/);
});

test("totals stay beside what the teacher wrote, and a typed total is not written over", async () => {
  const [path] = await firstRound("xlsx");
  const sorted = (await records(path, "Totals")).toReversed();
  for (const [at, row] of sorted.entries())
    await type(path, at + 2, { ...row, Note: `on ${row.Student}` }, "Totals");
  await type(path, 4, { teacher_mark: 1 });
  await type(path, 5, { ...(await records(path))[0], Student: "Dev" });
  expect(await round(path)).toEqual([]);
  expect(
    (await records(path, "Totals")).map((row) => `${row.Student} ${row.Total} ${row.Note}`),
  ).toEqual(["Chloé 1 on Chloé", "Bob 1 on Bob", "Ann 2 on Ann", "Dev 2 "]);
  await type(path, 5, { Student: "Devi" });
  await round(path);
  expect((await records(path, "Totals")).slice(3)).toMatchObject([
    { Student: "Dev", Total: "no answers" },
    { Student: "Devi", Total: "2" },
  ]);
  await type(path, 3, { Total: 7 }, "Totals");
  await expect(round(path)).rejects.toThrow(/cell B3 of "Totals": this total has been typed over/);
});

test("totals are updated on their own sheet when a formula there has no stored value", async () => {
  const path = folderWith()("class.xlsx");
  copyFileSync(join(import.meta.dirname, "../../fixtures/totals-with-mean.xlsx"), path);
  await type(path, 4, { teacher_mark: 1 });
  await round(path);
  expect((await openTable(path)).sheets).toEqual(["Marks", "Totals"]);
  expect((await records(path, "Totals")).map((row) => `${row.Student} ${row.Total}`)).toEqual([
    "Ann 2",
    "Bob 1",
    "Cy 1",
    "Mean =AVERAGE(B2:B4)",
  ]);
});

test("each class of a workbook keeps its marks, and has totals of its own", async () => {
  const path = workbook("two-classes.xlsx");
  const before = await records(path, "Class B");
  await round(path);
  expect(await records(path, "Class B")).toEqual(before);
  for (const sheet of ["Class B", "Class A", "Class B"]) await round(path, { sheet });
  expect((await openTable(path)).sheets).toEqual([
    "Class A",
    "Class B",
    "Totals",
    "Totals Class B",
  ]);
  expect((await records(path, "Totals Class B"))[0]).toMatchObject({ Student: "T1", Total: "0.5" });
});

test("a mark that its format shows rounded is read as it was typed", async () => {
  const path = folderWith()("class.xlsx");
  const rows = [["Why?", "cold", "cool", new FormattedNumber(0.5, "0", "1")]];
  await writeTable(path, { columns: ["Question", "Reference", "Answer", "Teacher Mark"], rows });
  expect((await markFile(path)).marking.result(0).mark).toBe(0.5);
});

test("force loses no mark on another worksheet", async () => {
  const path = workbook("two-classes.xlsx");
  const copy = `${path}.csv`;
  await saveMarks(copy, await markFile(path));
  await expect(saveMarks(path, await markFile(copy), { force: true })).rejects.toThrow(
    /2 teacher's marks .* row 2 of "Class B"/,
  );
});

test("the user's own sheet called Totals is named in a warning, and left alone", async () => {
  const path = folderWith()("class.xlsx");
  const columns = ["Student", "Question", "Reference", "Answer"];
  const extraSheets = [
    { sheet: "Totals", columns: ["Student", "Total", "Out of"], rows: [["Ann", 40, 50]] },
  ];
  await writeTable(
    path,
    { sheet: "7B", columns, rows: [["Ann", "Why?", "cold", "cold"]] },
    { extraSheets },
  );
  await round(path);
  expect(await round(path)).toEqual([expect.stringContaining('not "Totals".')]);
  expect(await records(path, "Totals")).toEqual([{ Student: "Ann", Total: "40", "Out of": "50" }]);
  expect(await records(path, "Totals 7B")).toMatchObject([{ Total: "1" }]);
});

test("another file is replaced only if nothing of the user's is lost", async () => {
  const [path, input] = await firstRound("xlsx");
  const again = async (options?) => saveMarks(path, await markFile(input), options);
  await again();
  await type(path, 2, { feedback: "Well done." });
  await expect(again()).rejects.toThrow(/under "feedback" in row 2 would be lost/);
  await again({ force: true });
  await type(path, 2, { Note: "resit" }, "Totals");
  await expect(again()).rejects.toThrow(/worksheet "Totals" would be lost/);
  await type(path, 2, { ticks: "1" });
  await expect(again({ force: true })).rejects.toThrow(/1 teacher's mark /);
  const formatted = workbook("formulas.xlsx");
  await saveMarks(`${formatted}.csv`, await markFile(formatted));
  await expect(saveMarks(formatted, await markFile(`${formatted}.csv`))).rejects.toThrow(
    /formulas/,
  );
});

test("a program may save again after each mark, but not over a file that was saved meanwhile", async () => {
  const [path] = await firstRound("csv");
  const marked = await markFile(path);
  for (const mark of [1, 2]) {
    marked.marking.setMark(2, mark);
    await saveMarks(path, marked);
    expect((await records(path))[2].teacher_mark).toBe(String(mark));
  }
  await type(path, 2, { teacher_mark: 0 });
  await expect(saveMarks(path, marked, { force: true })).rejects.toThrow(/teacher's marks/);
});

test("a CSV keeps its title, gaps and delimiter, and Excel can read its accents", async () => {
  const text =
    'Year 9\r\n\r\nStudent;Question;Reference;Answer;teacher_mark\r\n="007";Why?;cold;très;0,5\r\n';
  const path = folderWith({ "class.csv": text })("class.csv");
  await round(path);
  expect(readFileSync(path, "utf8")).toMatch(
    /^\ufeffYear 9\r\n\r\nStudent;.*\r\n"=""007""";Why\?;cold;très;0,5;0,5;1;teacher;/,
  );
  expect(readFileSync((await firstRound("csv"))[0], "utf8")).toMatch(/^\ufeffStudent,/);
});

test("a maximum that came from the scheme follows it, until the teacher has marked", async () => {
  const path = folderWith({
    "class.csv":
      "Question,Mark scheme,Answer\nWhat do plants need?,water (1),water\nWhat is ice?,solid (1),solid\n",
  })("class.csv");
  await round(path);
  await type(path, 2, { "Mark scheme": "water (1); light (1)" });
  await type(path, 3, { "Mark scheme": "solid (1); water (1)", teacher_mark: 1 });
  for (const _ of [1, 2]) {
    await round(path);
    expect((await records(path)).map(({ out_of }) => out_of)).toEqual(["2", "1"]);
  }
});
