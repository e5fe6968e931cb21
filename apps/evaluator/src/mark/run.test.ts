import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cellText, openTable, writeTable } from "@chalkmark/corpora";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../packages/internal/test/index.ts";
import { chalkmark } from "../../test/chalkmark.ts";

const EXPORTS = join(import.meta.dirname, "../../../../packages/corpora/fixtures/exports");
const METALS = 'Name two magnetic metals.,"Any two of: iron, nickel, cobalt"';
const CLASS = `Student,Group,Question,Mark scheme,Answer
Ann,red,${METALS},iron and nickel
Bob,blue,${METALS},"iron, steel"
Cy,red,${METALS},"Iron, steel."
ann,red,Why does ice float?,,It is less dense than water
Bob,blue,Why does ice float?,,It is cold
`;

function files(contents) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(contents)) writeFileSync(join(folder, name), text);
  return (name) => join(folder, name);
}

async function read(path) {
  const table = await openTable(path);
  const rows = [];
  for await (const { cells } of table.rows())
    rows.push(Object.fromEntries(table.columns.map((header, at) => [header, cellText(cells[at])])));
  return rows;
}

/** Edits a table as a teacher would. */
async function fillIn(path, marks, column = "teacher_mark") {
  const rows = (await read(path)).map((row, at) => ({
    ...row,
    [column]: marks[at] ?? row[column],
  }));
  await writeTable(path, { columns: Object.keys(rows[0]), rows: rows.map(Object.values) });
}

test("an anonymous form's students keep their totals in the next round", async () => {
  const path = files({
    "form.csv":
      "Timestamp,What colour is the sky?,What colour is grass?\n9:00,blue,green\n9:00,blue,red\n",
    "key.csv": "question,reference\nWhat colour is the sky?,blue\nWhat colour is grass?,green\n",
  });
  const out = path("marked.csv");
  await chalkmark("mark", path("form.csv"), "--key", path("key.csv"), "--out", out);
  await fillIn(out, { 3: "0.5" });
  await chalkmark("mark", out, "--out", out);
  expect((await read(out)).map((row) => `${row.student}: ${row.total_points}`)).toEqual([
    "row 2: 2",
    "row 2: 2",
    "row 3: 1.5",
    "row 3: 1.5",
  ]);
});

test.each(["csv", "xlsx"])(
  "goes round by round in one %s file, and loses no mark",
  async (format) => {
    const path = files({ "class.csv": CLASS });
    const out = path(`marked.${format}`);
    const first = await chalkmark("mark", path("class.csv"), "--out", out);
    expect(first.stdout).toContain('1 mark for "cobalt"');
    expect(first.stdout).toContain("These marks are guesses");
    const before = await read(out);
    expect(before[1]).toMatchObject({
      Group_original: "blue",
      suggested_mark: "1",
      out_of: "2",
      marked_by: "model",
      teacher_mark: "",
    });

    await fillIn(out, { 1: "1½", 3: "1/1" });
    const second = await chalkmark("mark", out, "--out", out, "--by", "Group");
    expect(second).toMatchObject({ status: 0, stdout: expect.stringMatching(/blue +1 +0% \[/) });
    expect(second.stderr).not.toContain("Totals");
    const after = await read(out);
    expect(Object.keys(after[0])).toEqual(Object.keys(before[0]));
    expect(after.slice(0, 4)).toMatchObject([
      { total_points: "3" },
      {
        suggested_mark: "1.5",
        marked_by: "teacher",
        confidence: "1",
        check_order: "",
        teacher_mark: "1½",
      },
      { suggested_mark: "1.5", marked_by: "same-answer", check_order: "", teacher_mark: "" },
      { suggested_mark: "1", marked_by: "teacher" },
    ]);

    for (const flags of [[], ["--force"]]) {
      const again = await chalkmark("mark", path("class.csv"), "--out", out, ...flags);
      expect(again).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("holds 2 teacher's marks"),
      });
    }
    expect(await read(out)).toEqual(after);
  },
);

test("learns from an earlier class, and writes a report in which text stays text", async () => {
  const path = files({
    "class.csv": CLASS.replace("It is cold", "<script>cold</script>"),
    "old.csv": "question,answer,teacher_mark\nWhy does ice float,it is less dense than water.,1\n",
    "none.csv": "question,answer\nWhy?,Because\n",
  });
  const flags = ["--learn-from", path("old.csv"), "--report", path("report.html"), "--json"];
  const { results, questions } = (await chalkmark("mark", path("class.csv"), ...flags)).json();
  expect(results[3]).toMatchObject({
    suggested_mark: 1,
    marked_by: "same-answer",
    teacher_mark: null,
  });
  expect(questions[1]).toMatchObject({ earlierMarks: 1, isGuessing: false });
  expect(readFileSync(path("report.html"), "utf8")).not.toContain("<script>cold");
  const none = await chalkmark("mark", path("class.csv"), "--learn-from", path("none.csv"));
  expect(none).toMatchObject({ status: 2, stderr: expect.stringContaining("no teacher_mark") });
});

test("asks whose marks a Score column holds, and goes on from it when told", async () => {
  const path = files({
    "class.csv": "question_id,answer,Score\nQ1,Paris,1\nQ1,Lyon,\n",
    "key.csv": "question_id,reference,Marks\nQ1,Paris,2\n",
  });
  const command = ["mark", path("class.csv"), "--key", path("key.csv"), "--out", path("out.csv")];
  expect((await chalkmark(...command)).stderr).toContain('whose marks are in the column "Score"?');
  expect((await read(path("out.csv")))[0]).toMatchObject({
    Score: "1",
    suggested_mark: "2",
    reference: "Paris",
  });
  const mapped = ["--column", "teacher_mark=Score"];
  await chalkmark(...command, ...mapped);
  await fillIn(path("out.csv"), { 1: "0" });
  const { results } = (await chalkmark("mark", path("out.csv"), ...mapped, "--json")).json();
  expect(results).toMatchObject([
    { suggested_mark: 1, out_of: 2, marked_by: "teacher" },
    { marked_by: "teacher" },
  ]);
});

test.each([
  ["a,3,2", 'row 3: the teacher\'s mark "3" is above'],
  ["a,-1,2", 'row 3: the teacher\'s mark "-1" is negative'],
  ["a,good,2", 'row 3: the teacher\'s mark "good" is not a number'],
  ["a,1,3", "row 3: out_of is 3, but it is 2"],
])("refuses the row %s", async (row, message) => {
  const path = files({
    "class.csv": `question,answer,teacher_mark,out_of\nWhy?,b,1,2\nWhy?,${row}\n`,
  });
  expect(await chalkmark("mark", path("class.csv"))).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("takes an export to its gradebook in one command", async () => {
  const path = files({});
  const gradebook = async (file, system, ...flags) => {
    const out = path(`${system}${flags.join("")}.csv`);
    const key = ["--key", join(EXPORTS, "key.csv")];
    const run = await chalkmark(
      "mark",
      join(EXPORTS, file),
      ...key,
      "--gradebook",
      system,
      "--assignment",
      "Quiz",
      "--out",
      out,
      ...flags,
    );
    expect(run.status, run.stderr).toBe(0);
    return read(out);
  };
  expect(await gradebook("canvas-student-analysis.csv", "canvas")).toEqual(
    await read(join(EXPORTS, "canvas-gradebook.want.csv")),
  );
  const [best] = await gradebook("moodle-two-attempts.csv", "moodle");
  expect(best).toMatchObject({
    Quiz: "2",
    "Quiz (feedback)": expect.stringContaining("[1 of 1] Correct."),
  });
  const [first] = await gradebook("moodle-two-attempts.csv", "moodle", "--attempt", "first");
  expect(first.Quiz).toBe("1");
});

test("a workbook that was marked in place is the teacher's, and not an output to replace", async () => {
  const path = files({ "class.csv": CLASS });
  const [columns, extraSheets] = [
    ["question", "answer"],
    [{ sheet: "Plans", columns: ["week"], rows: [[1]] }],
  ];
  await writeTable(path("own.xlsx"), { columns, rows: [["Why?", "cold"]] }, { extraSheets });
  expect((await chalkmark("mark", path("own.xlsx"), "--out", path("own.xlsx"))).status).toBe(0);
  expect(await chalkmark("mark", path("class.csv"), "--out", path("own.xlsx"))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/"Plans" would be lost.* add --force/),
  });
});

test("ticks give the mark, the report counts them, and sheets may hold back the answers", async () => {
  const path = files({ "class.csv": CLASS });
  const out = path("marked.csv");
  const first = await chalkmark("mark", path("class.csv"), "--out", out);
  expect(first.stdout).toContain("To tick: 1 iron; 2 nickel; 3 cobalt");
  await fillIn(out, { 1: "3" }, "ticks");
  const pages = [
    "--report",
    path("report.html"),
    "--sheets",
    path("sheets.html"),
    "--feedback",
    "no-answers",
  ];
  const { questions } = (await chalkmark("mark", out, "--out", out, ...pages, "--json")).json();
  expect(questions[0].points[2]).toMatchObject({ name: "cobalt", ticked: 2 });
  expect((await read(out))[1]).toMatchObject({ suggested_mark: "1", marked_by: "teacher" });
  expect(readFileSync(path("report.html"), "utf8")).toContain("3. cobalt");
  const [, , bob] = readFileSync(path("sheets.html"), "utf8").split("<article>");
  expect([bob.includes("cobalt"), bob.includes("nickel")]).toEqual([true, false]);
});
