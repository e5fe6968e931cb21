import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { range } from "@chalkmark/internal";
import { describe, expect, test } from "vitest";
import { chalkmark } from "../../test/chalkmark.ts";
import { lines, withFiles } from "../../test/label-files.ts";

const fixture = (name) => fileURLToPath(new URL(`../../fixtures/scoring/${name}`, import.meta.url));
const near = (value) => expect.closeTo(value, 3);

/** Scores two files, or one against itself. Each is a fixture's name or a table's text. */
async function scored([gold, run = gold], flags = "") {
  const path = withFiles({ "gold.csv": gold, "run.csv": run });
  const first = gold.includes("\n") ? path("gold.csv") : fixture(gold);
  const second = run === gold ? first : run.includes("\n") ? path("run.csv") : fixture(run);
  const done = await chalkmark(
    "score",
    first,
    second,
    ...flags.split(" ").filter(Boolean),
    "--json",
  );
  return done.status === 0 ? { ...done.json().results[0], ...done.json() } : done.stderr;
}

const table = (header, count, row) => lines(header, ...range(count).map(row));

describe("marks", () => {
  test("part marks are weighted by value, at any scale", async () => {
    const doubled = readFileSync(fixture("kappa-part-marks.csv"), "utf8").replace(
      /(?<=,)[\d.]+/g,
      (mark) => String(2 * Number(mark)),
    );
    for (const file of ["kappa-part-marks.csv", doubled]) {
      expect(await scored([file])).toMatchObject({ quadraticKappa: near(0.952), accuracy: 0.5 });
    }
  });

  test("continuous scores are rounded only for the measures of classes", async () => {
    expect(await scored(["continuous-scores.csv"])).toMatchObject({
      quadraticKappa: near(0.968),
      rmse: near(0.283),
      accuracy: 0.875,
    });
    const many = table("label,predicted", 210, (at) => `${at % 3},${(at % 3) + at / 1000}`);
    expect(await scored([many])).toMatchObject({ accuracy: 1, mae: near(0.1045) });
  });

  test("a mark that gold happens to lack is wrong, and is not rounded", async () => {
    const file = lines("label,predicted", "0,0", "1,1", "1,0.75", "1,2");
    expect(await scored([file])).toMatchObject({ accuracy: 0.5, marks: { rounded: false } });
  });

  test("continuous gold has no classes", async () => {
    const result = await scored([table("label,predicted", 210, (at) => `${at / 7},${at / 7 + 1}`)]);
    expect(result).toMatchObject({ rmse: near(1), pearson: near(1) });
    expect(result.confusion).toBeUndefined();
  });

  test("errors are of the expected mark, unless that column is gold's", async () => {
    const file = lines("label,predicted,expected", "0,0,0.25", "1,0,0.75", "1,1,0.75");
    expect(await scored([file])).toMatchObject({ rmse: 0.25, quadraticKappa: near(0.4) });
    const own = lines("expected,predicted", "0,0", "1,0");
    expect(await scored([own], "--column label=expected")).toMatchObject({ mae: 0.5 });
  });

  test("essay sets get Fisher's mean, and their two markers' agreement", async () => {
    const files = ["essay-sets.tsv", "essay-sets-run.csv"];
    const { results, means } = await scored(files, "--column test_set=EssaySet");
    expect(results).toMatchObject([
      {
        quadraticKappa: near(0.333),
        markers: { columns: ["Score1", "Score2"], quadraticKappa: 1 },
      },
      { quadraticKappa: near(0.667), intervals: { resampled: "rows" } },
    ]);
    expect(means.quadraticKappa.all).toBeCloseTo(0.519, 2);
  });

  test("a second marker is compared on the rows that both labelled", async () => {
    const file = lines("label,Bo,predicted", "pass,Pass,pass", "fail,pass,fail", "fail,,fail");
    const { markers } = await scored([file], "--column second_marker=Bo");
    expect(markers).toMatchObject({ columns: ["label", "Bo"], n: 2, accuracy: 0.5 });
  });
});

describe("labels", () => {
  const threeLevels = { accuracy: 0.5, macroF1: near(0.529), quadraticKappa: near(0.603) };

  test("three levels stay three, in order", async () => {
    const files = ["three-levels-gold.json", "three-levels-run.json"];
    expect(await scored(files)).toMatchObject(threeLevels);
    expect(await scored(files, "--way 2")).toMatchObject({ way: 2 });
  });

  test("a 5-way run is scored on gold's three levels", async () => {
    const rows = ["correct,correct", "incorrect,irrelevant", "partially correct,contradictory"];
    expect((await scored([lines("label,predicted", ...rows)])).confusion.counts).toEqual([
      [1, 0, 0],
      [0, 0, 1],
      [0, 0, 1],
    ]);
  });

  test("codes are named, and the refusal says how", async () => {
    const files = ["integer-labels-gold.csv", "integer-labels-run.csv"];
    const names =
      "0=correct,1=contradictory,2=partially_correct_incomplete,3=irrelevant,4=non_domain";
    expect(await scored(files)).toMatch(/--labels/);
    expect(await scored(files, `--labels ${names}`)).toMatchObject({
      accuracy: near(0.833),
      way: 5,
    });
  });

  test("names may be given marks", async () => {
    const file = lines("label,predicted", "poor,Good", "good,good");
    expect(await scored([file], "--labels poor=0,good=2")).toMatchObject({ mae: 1 });
  });

  test("all wrong is 0, with or without probabilities", async () => {
    for (const file of ["all-wrong.csv", lines("label,predicted", "pass,fail", "merit,fail")]) {
      expect(await scored([file])).toMatchObject({ accuracy: 0 });
    }
  });

  test.each(["corect", "correct."])("%s in gold is a slip, and no class", async (slip) => {
    const gold = lines("id,label", "a,correct", `b,${slip}`);
    expect(await scored([gold, lines("id,predicted", "a,correct", "b,correct")])).toMatch(
      `gold.csv: row 3 (id "b") has the label "${slip}". Is it "correct"?`,
    );
  });

  test("a rare label that is meant can be kept", async () => {
    const file = table("label,predicted", 9, (at) => `${at ? "static" : "statics"},static`);
    expect(await scored([file])).toMatch(/Is it "static"/);
    expect(await scored([file], "--labels statics=statics")).toMatchObject({
      accuracy: near(8 / 9),
    });
  });

  test("a word among marks is named", async () => {
    const file = lines("label,predicted", "1,1", "absent,0", "0,0");
    expect(await scored([file])).toMatch(/row 3 has "absent" where the labels are marks/);
    const both = table("label,predicted", 9, (at) => (at ? `${at},1` : "points,points"));
    expect(await scored([both])).toMatch(/row 2 has "points"/);
  });
});

describe("files", () => {
  test("a table may have no header", async () => {
    const result = await scored(["no-header.csv"], "--column label=#2 --column predicted=#3");
    expect(result).toMatchObject({ n: 6, accuracy: near(0.667) });
  });

  test("a copy of gold is not taken for the predictions", async () => {
    const files = ["copied-gold-gold.json", "copied-gold-run.json"];
    expect(await scored(files)).toMatch(/"annotation" equals gold .* "annotation_pred"/);
    expect(await scored(files, "--column predicted=annotation_pred")).toMatchObject({
      accuracy: 0.5,
    });
    const tables = [lines("id,label", "a,x", "b,y"), lines("id,label,guess", "a,x,x", "b,y,x")];
    expect(await scored(tables)).toMatch(/"label" equals gold .* "guess"/);
  });

  test("ids that stand for other answers are refused", async () => {
    const gold = lines("id,answer,label", "1,Heat,x", "2,Wind,y");
    const run = lines("id,answer,predicted", "1,Wind,y", "2,Heat,x");
    expect(await scored([gold, run])).toMatch(/under other ids/);
  });

  test("rows that sum up the others are not scored", async () => {
    const file = lines("id,label,predicted", "a,1,1", "b,2,1", "Average,1.5,1", ",,2");
    expect(await scored([file])).toMatchObject({ n: 2, mae: 0.5 });
  });

  test("many rows join in any order", async () => {
    const row = (at) => `s${at},${at % 7 ? "x" : "y"}`;
    const files = [
      table("id,label", 2000, row),
      table("id,predicted", 2000, (at) => row(1999 - at)),
    ];
    expect(await scored(files)).toMatchObject({ n: 2000, accuracy: 1 });
  });
});

test("four questions give no interval, and the reason", async () => {
  const file = (questions) =>
    table("question_id,label,predicted", 40, (at) => `q${at % questions},x,${at % 3 ? "x" : "y"}`);
  const few = await scored([file(4)]);
  expect([few.intervals, few.noIntervals]).toEqual([
    undefined,
    expect.stringMatching(/4 questions/),
  ]);
  expect((await scored([file(4)], "--unit answer")).intervals.resampled).toBe("rows");
  expect((await scored([file(8)])).intervals.resampled).toBe("groups");
});

test("each of SAF's languages is a test set, which a run may leave out", async () => {
  const xml = (id) =>
    `<question id="${id}"><referenceAnswer>Heat.</referenceAnswer><studentAnswer id="${id}"><response>Sun</response><score>0.5</score></studentAnswer></question>`;
  const path = withFiles({
    "saf/unseen_answers/english/1.xml": xml("a"),
    "saf/unseen_answers/german/2.xml": xml("b"),
    "run.csv": lines("id,predicted", "a,1"),
  });
  const { json, stderr } = await chalkmark("score", path("saf"), path("run.csv"), "--json");
  expect(json().results).toMatchObject([{ name: "UA english", scenario: "UA", mae: 0.5 }]);
  expect(stderr).toMatch(/predicts nothing for "UA german"/);
});
