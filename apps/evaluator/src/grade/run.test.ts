import { existsSync, linkSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { trainGrader } from "@chalkmark/assess";
import { cellText, openTable, readAnswers } from "@chalkmark/corpora";
import { sum } from "@chalkmark/internal";
import { scratchFolder } from "@chalkmark/internal/test";
import { expect, test } from "vitest";
import { chalkmark, chalkmarkWith } from "../../test/chalkmark.ts";

const example = (name: string) =>
  fileURLToPath(new URL(`../../../../examples/${name}`, import.meta.url));
const CLASS = example("class.csv");
const FORM = [example("form-export.csv"), "--key", example("key.csv")];
const POINTS = ["--points", "correct=1,partially_correct_incomplete=0.5"];

function saved(name: string, text: string) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return path;
}

async function records(path: string, sheet?: string) {
  const table = await openTable(path, { sheet });
  const rows: Record<string, string>[] = [];
  for await (const { cells } of table.rows()) {
    rows.push(Object.fromEntries(table.columns.map((name, at) => [name, cellText(cells[at])])));
  }
  return rows;
}

async function graded(...args: string[]) {
  const { status, stderr, json } = await chalkmark("grade", ...args, "--json");
  expect(status, stderr).toBe(0);
  return json();
}

test("every row gets a label, probabilities and evidence, and a blank is non_domain", async () => {
  const { n, labels, counts, results } = await graded(example("class.xlsx"));
  expect([n, results.length, sum(Object.values(counts))]).toEqual([24, 24, 24]);
  for (const row of results) {
    expect(sum(labels.map((label: string) => row[`p_${label}`]))).toBeCloseTo(1, 4);
    expect(row.confidence).toBe(row[`p_${row.predicted}`]);
  }
  expect(results[0]).toMatchObject({ predicted: "correct", contradicted: [] });
  expect(results[0].covered).not.toEqual([]);
  expect(results[10]).toMatchObject({ "Student Answer": "", predicted: "non_domain" });
});

test.each(["csv", "tsv", "xlsx", "json", "jsonl"])(
  "%s keeps every column and row",
  async (format) => {
    const out = join(scratchFolder(), `graded.${format}`);
    expect(await graded(CLASS, "--out", out)).toMatchObject({ n: 24, out });
    const piped = saved("piped.csv", (await chalkmark("grade", CLASS)).stdout);
    const [written, expected] = [await records(out), await records(piped)];
    expect(written).toMatchObject(await records(CLASS));
    expect(written.map((row) => row.predicted)).toEqual(expected.map((row) => row.predicted));
  },
);

test("a person at a terminal sees a table, with control characters spelled out", async () => {
  const path = saved("a.csv", "reference,answer\nIce floats.,ice \x1b[2J floats");
  const { stdout } = await chalkmarkWith({ isTTY: true }, "grade", path);
  expect(stdout).toMatch(/^Answer +Predicted +Confidence\n/);
  expect(stdout).not.toContain("\x1b");
});

test("an earlier predicted column, a formula and a footnote all survive", async () => {
  const path = saved(
    "a.csv",
    "student,reference,answer,predicted\nS1,Ice floats.,=1+1,old\nThe end,,,",
  );
  const { stdout, stderr } = await chalkmark("grade", path, ...POINTS);
  const [header, first, last] = stdout.split("\n");
  expect(header).toMatch(/^student,reference,answer,predicted_original,predicted,confidence,/);
  expect(first).toMatch(/^S1,Ice floats.,'=1\+1,old,/);
  expect(last).toBe(`The end${",".repeat(header.split(",").length - 1)}`);
  expect(stderr).toContain('"predicted" as "predicted_original"');
});

test("marks add up to each student's total: in the rows, the summary and a sheet", async () => {
  const out = join(scratchFolder(), "graded.xlsx");
  const { totals } = await graded(CLASS, ...POINTS, "--out", out);
  const rows = await records(out);
  expect(totals).toHaveLength(6);
  for (const { student, points, possible } of totals) {
    const own = rows.filter((row) => row.Student === student);
    const marks = own.map(
      (row) => ({ correct: 1, partially_correct_incomplete: 0.5 })[row.predicted] ?? 0,
    );
    expect(own.map((row) => Number(row.predicted_points))).toEqual(marks);
    expect(own.map((row) => Number(row.total_points))).toEqual(Array(4).fill(sum(marks)));
    expect([points, possible]).toEqual([sum(marks), 4]);
  }
  expect((await records(out, "Totals"))[0]).toMatchObject({
    Student: "S01",
    Total: String(totals[0].points),
  });
});

test("a wide export gives a row for each answer, or with --wide keeps its shape", async () => {
  const [long, wide] = [
    await graded(...FORM, ...POINTS),
    await graded(...FORM, ...POINTS, "--wide"),
  ];
  expect(long.results).toHaveLength(24);
  expect(wide.results).toMatchObject(await records(FORM[0]));
  expect(wide.results[1]).toMatchObject({
    "2. Why do we have day and night? [predicted]": long.results[5].predicted,
    total_points: long.totals[1].points,
  });
});

test("--review-below marks the less confident rows, and --way merges labels", async () => {
  const { results, review, labels } = await graded(CLASS, "--review-below", "0.8", "--way", "2");
  const unsure = results.filter((row: { confidence: number }) => row.confidence < 0.8);
  expect(results.filter((row: { review: boolean }) => row.review)).toEqual(unsure);
  expect(review).toEqual({ below: 0.8, n: unsure.length });
  expect(review.n).toBeGreaterThan(0);
  expect(labels).toEqual(["correct", "incorrect"]);
});

test("labels in the file are scored and reported, and never change a grade", async () => {
  const text = readFileSync(example("graded.csv"), "utf8").replace("Sunlight.", "<script>");
  const report = join(scratchFolder(), "report.html");
  const { results, scores } = await graded(
    saved("a.csv", text),
    "--report",
    report,
    "--review-below",
    "0.5",
  );
  const blind = await graded(saved("b.csv", text.replace(",label", ",note")));
  const right = results.filter((row: Record<string, string>) => row.label === row.predicted);
  expect(scores).toMatchObject({ n: 60, accuracy: right.length / 60 });
  expect([blind.scores, blind.counts]).toEqual([
    undefined,
    (await graded(saved("c.csv", text))).counts,
  ]);
  const html = readFileSync(report, "utf8");
  expect(html).toContain("Labels by question");
  expect(html).toContain("Most confident mistakes");
  expect(html).not.toContain("<script>");
});

test("a trained grader shows its nearest answers, and its points are marks", async () => {
  const model = join(scratchFolder(), "grader");
  const rows = await readAnswers(example("graded.csv"));
  const grader = await trainGrader(
    rows.map((row) => ({ ...row, label: row.label === "correct" ? 2 : 0 })),
  );
  await grader.save(model);
  const { results, totals } = await graded(CLASS, "--model", model);
  expect(results[0]).toMatchObject({ predicted: "2", predicted_points: 2 });
  expect(results[0].nearest[0]).toMatchObject({ label: "2" });
  expect(totals[0].possible).toBe(8);
  expect(results[0]).toMatchObject({ seen: true, expected: expect.closeTo(2 * results[0].p_2, 5) });
  const marked = saved(
    "m.csv",
    "reference,answer,label\nIce floats.,Ice floats.,2.0\nIce floats.,Ice floats.,1",
  );
  expect((await graded(marked, "--model", model)).scores).toMatchObject({ n: 2, accuracy: 0.5 });
  expect(await graded(example("graded.csv"), "--model", model)).toMatchObject({ trainedOn: 60 });
  expect((await chalkmark("grade", CLASS, "--model", model, "--way", "3")).stderr).toContain(
    "no 3-way form",
  );
});

test("text in another language is warned of, and always reviewed", async () => {
  const path = saved(
    "a.csv",
    "reference,answer\nЛёд плавает в воде.,Лёд легче воды и поэтому плавает",
  );
  expect((await chalkmark("grade", path)).stderr).toMatch(/warning: .*English/);
  expect((await graded(path, "--review-below", "0.1")).review.n).toBe(1);
});

test("an input is never overwritten, under any name", async () => {
  const text = readFileSync(CLASS, "utf8");
  const [path, key] = [saved("class.csv", text), saved("key.csv", "id,answer\nQ1,a")];
  symlinkSync(path, `${path}.soft.csv`);
  linkSync(path, `${path}.hard.csv`);
  for (const out of [path, `${path}.soft.csv`, `${path}.hard.csv`, key]) {
    const { status, stderr } = await chalkmark("grade", path, "--key", key, "--out", out);
    expect([status, stderr]).toEqual([2, expect.stringContaining("would overwrite")]);
  }
  expect(readFileSync(path, "utf8")).toBe(text);
});

test("a bad last row stops the run before anything is written", async () => {
  const path = saved("a.csv", `reference,answer\n${"r,a\n".repeat(1000)},b\n`);
  const { status, stdout, stderr } = await chalkmark("grade", path, "--json");
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining("row 1002")]);
});

test("Ctrl-C leaves no file", async () => {
  const out = join(scratchFolder(), "graded.csv");
  const { status } = await chalkmarkWith(
    { signal: AbortSignal.abort() },
    "grade",
    CLASS,
    "--out",
    out,
  );
  expect([status, existsSync(out)]).toEqual([130, false]);
});

test.each([
  [["--out", "graded.pdf"], /extension/],
  [["--wide"], /row for each answer/],
  [["--column", "answer=Nothing"], /no column "Nothing"/],
  [["--points", "right=1"], /labels are correct/],
  [["--model", CLASS], /not a Chalkmark/],
  [["--sheet", "Two"], /no sheets/],
])("%j exits with 2", async (flags, message) => {
  const { status, stderr } = await chalkmark("grade", CLASS, ...flags);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test("an empty column of marks is not said to hold labels", async () => {
  const run = (mark: string) =>
    chalkmark("grade", saved("class.csv", `reference,answer,Marks\nLima,lima,${mark}\n`));
  expect((await run("")).stderr).not.toContain("label from");
  expect((await run("correct")).stderr).toContain('label from "Marks"');
});

test("no command replaces a teacher's marks that its output would lack, even when forced", async () => {
  const text = "question,reference,answer,Teacher's mark\nWhy?,It melts,It thaws,1\n";
  const marked = saved("marked.csv", text);
  const log = example("tutor-log.jsonl");
  for (const command of [
    ["grade", CLASS, "--out", marked],
    ["assess", log, "--out", marked],
    ["train", "answers", CLASS, "--out", marked],
  ]) {
    const { status, stderr } = await chalkmark(...command, "--force");
    expect([status, stderr]).toEqual([2, expect.stringContaining("holds 1 teacher's mark")]);
    expect(readFileSync(marked, "utf8")).toBe(text);
  }
  const copy = saved("copy.csv", text);
  expect((await chalkmark("grade", copy, "--out", marked, "--force")).status).toBe(0);
  expect((await records(marked))[0]).toMatchObject({ "Teacher's mark": "1", predicted: "correct" });
});
