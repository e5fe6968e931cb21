import { readFileSync } from "node:fs";
import { range } from "@chalkmark/internal";
import type { Comparison } from "@chalkmark/scoring";
import { expect, test } from "vitest";
import { chalkmark } from "../../test/chalkmark.ts";
import { lines, withFiles } from "../../test/label-files.ts";

const SETS = ["beetle-ua", "scientsbank-ua", "scientsbank-ud"];
const LABELS = ["correct", "contradictory", "irrelevant"];

/** Of each set's 50 rows, the first so many are right. */
function runWith(...right: number[]) {
  const rows = right.flatMap((count, set) =>
    range(50).map(
      (row) => `${set}.${row},${SETS[set]},${LABELS[(row + Number(row >= count)) % 3]}`,
    ),
  );
  return lines("id,test_set,label", ...rows);
}

const FILES = {
  "gold.csv": runWith(50, 50, 50),
  "top_1.csv": runWith(45, 45, 20),
  "close.csv": runWith(44, 30, 25),
  "low.csv": runWith(5, 21, 20),
  "base.csv": runWith(20, 20, 20),
  "tags.csv": lines("run,syntax", "top_1,yes", "close,no", "low,no", "elsewhere,yes"),
};

function comparer(more = {}) {
  const path = withFiles({ ...FILES, ...more });
  const resolved = (arg: string) => (/\.(csv|json|html)$/.test(arg) ? path(arg) : arg);
  const compare = (line: string) =>
    chalkmark(
      "compare",
      path("gold.csv"),
      "--iterations",
      "500",
      "--metric",
      "accuracy",
      ...line.split(" ").map(resolved),
    );
  return { path, compare };
}

const ALL = "top_1.csv close.csv low.csv --baseline base.csv";

test("ranks, marks, correlates and groups as the paper does", async () => {
  const { schemes, kendallTau, featureGroups }: Comparison = (
    await comparer().compare(`${ALL} --tags tags.csv --json`)
  ).json();
  const { runs } = schemes[0];
  expect(schemes.map(({ way }) => way)).toEqual([5, 3, 2]);
  expect(
    runs.map(({ name, rank, results }) => [name, rank, results.map((result) => result.rank)]),
  ).toEqual([
    ["top_1", 1, [1, 1, 2]],
    ["close", 2, [2, 2, 1]],
    ["low", 4, [4, 3, 2]],
    ["base", 3, [3, 4, 2]],
  ]);
  expect(
    runs.map(({ results }) => results.slice(0, 2).map(({ inBestGroup }) => inBestGroup)),
  ).toEqual([
    [true, true],
    [true, false],
    [false, false],
    [false, false],
  ]);
  expect(
    runs.map(({ results }) => results.slice(0, 2).map(({ aboveBaseline }) => aboveBaseline)),
  ).toEqual([
    [true, true],
    [true, true],
    [false, false],
    [false, false],
  ]);
  expect(runs[1].means).toEqual({ UA: expect.closeTo(0.74), UD: 0.5, all: expect.closeTo(0.66) });
  expect([kendallTau.metrics.length, kendallTau.schemes.length]).toEqual([3, 3]);
  expect(kendallTau.schemes[0]).toEqual({ between: ["5-way", "3-way"], taus: [1, 1, 1], mean: 1 });
  expect(featureGroups.slice(0, 2)).toMatchObject([
    { feature: "syntax", scenario: "UA", uses: true, n: 1, bestRun: "top_1", best: 0.9 },
    {
      uses: false,
      n: 2,
      bestRun: "close",
      best: expect.closeTo(0.74),
      median: expect.closeTo(0.5),
    },
  ]);
});

test.each([
  ["text", /top_1 +0\.900\^\+ .*Median +0\.880 .*base \(baseline\)/s],
  ["markdown", /\| top\\_1 \| \*\*\*0\.900\*\*\* \|/],
  ["latex", /top\\_1 & \\textbf\{\\textit\{0\.900\}\} &/],
  ["csv", /^table,row,column,value,.*"Accuracy, 5-way",top_1,Beetle UA,0\.900,true,true/s],
  ["json", /^\{"metric":"accuracy"/],
])("prints %s", async (format, expected) => {
  expect((await comparer().compare(`${ALL} --format ${format}`)).stdout).toMatch(expected);
});

test("writes a report, and ignores the tags among the runs", async () => {
  const { compare, path } = comparer();
  expect((await compare(`${ALL} tags.csv --tags tags.csv --report r.html`)).status).toBe(0);
  expect(readFileSync(path("r.html"), "utf8")).toMatch(/<svg.*With and without syntax/s);
});

test.each([
  ["t.json", { top_1: ["syntax"], close: [], low: [] }],
  ["t.json", { top_1: { syntax: true }, close: { syntax: false }, low: {} }],
  ["t.json", [{ run: "top_1.csv", tags: ["syntax"] }, { run: "close", tags: [] }, { run: "low" }]],
  ["t.csv", lines("Run,Tags", "top_1,syntax", "close,", "low,")],
])("reads tags in other shapes %#", async (name, content) => {
  const { featureGroups }: Comparison = (
    await comparer({ [name]: content }).compare(`${ALL} --tags ${name} --json`)
  ).json();
  expect(featureGroups.slice(0, 2)).toMatchObject([
    { feature: "syntax", n: 1, bestRun: "top_1" },
    { n: 2 },
  ]);
});

test("uses a run's own file for a scheme, and only the sets that all runs cover", async () => {
  const { compare } = comparer({
    "5way/a.csv": runWith(10, 10),
    "3way/a.csv": runWith(50, 50).replaceAll("irrelevant", "incorrect"),
  });
  const { json, stderr } = await compare("5way/a.csv 3way/a.csv base.csv --json");
  const { schemes }: Comparison = json();
  expect(
    schemes.map(({ runs }) => [runs[0].name, runs[0].means.all, runs[1].results.length]),
  ).toEqual([
    ["a", 0.2, 2],
    ["a", 1, 2],
    ["a", 1, 2],
  ]);
  expect(stderr).toMatch(/lacks "SciEntsBank UD"/);
});

test.each([
  ["low.csv", /two runs or more/],
  ["low.csv low.csv", /given twice/],
  ["low.csv base.csv --baseline lexicl", /not a file, .* runs: "low", "base"/],
  ["low.csv short.csv", /short.csv.*no prediction for the id "0.0"/],
  ["low.csv base.csv --tags maybe.csv", /Write yes or no/],
])("refuses %s", async (line, message) => {
  const { compare } = comparer({
    "short.csv": FILES["low.csv"].replace(/0\.0,.*\n/, ""),
    "maybe.csv": lines("run,syntax", "low,maybe"),
  });
  expect(await compare(line)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});
