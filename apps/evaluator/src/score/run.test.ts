import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readSemEval, writeLabelFile } from "@chalkmark/corpora";
import { range } from "@chalkmark/internal";
import { corporaFolder, describeWith, mutate } from "@chalkmark/internal/test";
import { describe, expect, test } from "vitest";
import { chalkmark } from "../../test/chalkmark.ts";
import { lines, withFiles } from "../../test/label-files.ts";

type Content = string | Uint8Array | object;

async function scored(gold: Content, predicted: Content, ...flags: string[]) {
  const extension = (content: Content) =>
    String(content).startsWith("<") ? "xml" : Array.isArray(content) ? "json" : "txt";
  const names = [`gold.${extension(gold)}`, `run.${extension(predicted)}`];
  const path = withFiles({ [names[0]]: gold, [names[1]]: predicted });
  const run = await chalkmark("score", ...names.map(path), "--json", ...flags);
  return { ...run, results: run.status === 0 ? run.json().results : run.stderr };
}

const GOLD = lines(
  "id,label",
  "007,correct",
  "7,Partially correct",
  "c,contradictory",
  "d,irrelevant",
);
const RUN = lines("id,predicted", "d,non-domain", "c,contradictory", "7,correct", "007,correct");

describe("tables", () => {
  test("joins on id, in any order and spelling", async () => {
    const { results, stderr } = await scored(GOLD, RUN);
    expect(results).toMatchObject([{ name: "all", n: 4, way: 5, accuracy: 0.5 }]);
    expect(results[0].macroF1).toBeCloseTo((2 / 3 + 1) / 5);
    expect(results[0].weightedF1).toBeCloseTo((2 / 3 + 1) / 4);
    expect(stderr).toBe("");
  });

  test("collapses when asked, or when the predictions are coarser", async () => {
    expect((await scored(GOLD, RUN, "--way", "3")).results).toMatchObject([
      { way: 3, accuracy: 0.75 },
    ]);
    const { results, stderr } = await scored(GOLD, RUN.replace("non-domain", "incorrect"));
    expect(results).toMatchObject([{ way: 3, accuracy: 0.75 }]);
    expect(stderr).toMatch(/collapsed/);
  });

  test("the caller chooses the classes of the macro average", async () => {
    const macro = async (...flags: string[]) =>
      (await scored("id,label\n1,correct\n", "id,label\n1,correct\n", "--way", "2", ...flags))
        .results[0].macroF1;
    expect([
      await macro(),
      await macro("--macro-over", "declared"),
      await macro("--macro-over", "Incorrect"),
    ]).toEqual([1, 0.5, 0]);
  });

  test("scores one graded file against itself, collapsing its probabilities", async () => {
    const path = withFiles({
      "graded.csv": lines(
        "id,answer,label,predicted,confidence,p_correct,p_contradictory,p_incorrect",
        "q1,<script>x</script>,contradictory,correct,0.5,0.5,0.25,0.25",
        "q1,Heat,correct,correct,0.5,0.5,0.5,0",
        "q1,Unmarked,,correct,0.5,0.5,0.5,0",
      ),
    });
    const file = path("graded.csv");
    const { json, stderr } = await chalkmark(
      "score",
      file,
      file,
      "--way",
      "2",
      "--json",
      "--report",
      path("r.html"),
    );
    expect(json().results).toMatchObject([
      { n: 2, accuracy: 0.5, logLoss: expect.closeTo(Math.log(2)) },
    ]);
    expect(stderr).toMatch(/left out 1 row with no gold label/);
    expect(readFileSync(path("r.html"), "utf8")).toMatch(
      /Most confident mistakes.*&(lt|#60);script/s,
    );
  });

  test("reads p_ columns in any case, and says when it cannot use them", async () => {
    const withColumns = (headers: string, cells: string) =>
      scored("id,label\n1,correct\n", `id,predicted,${headers}\n1,correct,${cells}\n`);
    expect(
      (await withColumns("P Correct,P_INCORRECT,p_value", "0.5,0.5,0.01")).results[0].logLoss,
    ).toBeCloseTo(Math.log(2));
    expect((await withColumns("p_correct,p_incorrect", "0.9,0.5")).stderr).toMatch(/sum to 1/);
    expect((await withColumns("p_correct,p_incorrect", "n/a,1")).stderr).toMatch(
      /no number for "correct"/,
    );
  });

  test("without ids, matches by text or else by order", async () => {
    const gold = lines("answer,label", "Sun,correct", "Rain,irrelevant");
    expect(
      (await scored(gold, lines("answer,predicted", "Rain,irrelevant", "Sun,correct"))).results[0]
        .accuracy,
    ).toBe(1);
    const { results, stderr } = await scored(gold, lines("predicted", "irrelevant", "correct"));
    expect([results[0].accuracy, stderr]).toEqual([0, expect.stringMatching(/matched in order/)]);
  });

  test("points get a quadratic kappa on their whole scale", async () => {
    const { results } = await scored(
      lines("key;Marks given", "a;0", "b;1,0", "c;3"),
      lines("key,predicted", "a,0", "b,1", "c,1.0"),
      "--column",
      "id=key",
      "--column",
      "label=marks given",
    );
    expect(results[0].accuracy).toBeCloseTo(2 / 3);
    expect(results[0].quadraticKappa).toBeCloseTo(1 - 4 / (20 / 3));
  });

  test("__proto__ is an id, a label and a test set like any other", async () => {
    const file = lines(
      "id,test_set,label",
      "__proto__,__proto__,__proto__",
      "__proto__,constructor,constructor",
    );
    expect((await scored(file, file)).results).toMatchObject([
      { name: "__proto__", accuracy: 1 },
      { name: "constructor", accuracy: 1 },
    ]);
  });

  test.each([
    [RUN.replace("7,correct\n", ""), [], /no prediction for the id "7"/],
    [`${RUN}e,correct\n`, [], /no gold label for the id "e"/],
    [`${RUN}c,correct\n`, [], /repeat the id "c"/],
    [RUN.replace("non-domain", ""), [], /no label is predicted for "d"/],
    [RUN.replace("non-domain", "corect"), [], /run.txt: row 2 .*"corect". Is it "correct"/],
    [RUN.replace("non-domain", "great"), [], /run.txt: it holds "great"/],
    [RUN.replace("non-domain", "incorrect"), ["--way", "5"], /no 5-way form/],
    [RUN.replace("predicted", "guess"), [], /--column predicted=HEADER/],
    ["id,predicted\n", [], /no rows/],
    [RUN, ["--column", "id=Nope"], /no table has that header/],
    [RUN, ["--column", "colour=id"], /no role "colour"/],
    [RUN, ["--sheet", "2"], /XLSX/],
  ])("refuses bad input %#", async (run, flags, message) => {
    expect(await scored(GOLD, run, ...flags)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });

  test("a damaged file gives a result or a message", async () => {
    const run = Buffer.from(
      lines(
        "id,test_set,predicted,p_correct,p_incorrect",
        ...["007", "7", "c", "d"].map((id) => `${id},beetle-ua,correct,0.75,0.25`),
      ),
    );
    for (const seed of range(20)) {
      const { status, stderr } = await scored(GOLD, mutate(run, seed));
      if (status !== 0) expect([status, stderr]).toEqual([2, expect.stringContaining("run.txt")]);
    }
  });
});

describe("SemEval", () => {
  const gold = lines(
    "id\tqid\ttestSet\tmodule\tcount\taccuracy",
    "a\tq1\tunseen-domains\tEM\t1\tcorrect",
    "b\tq1\tunseen-domains\tEM\t1\tnon_domain",
    "c\tq2\tunseen-answers\tFaultFinding\t1\tcorrect",
    "d\tq3\tunseen-questions\tFaultFinding\t1\tcorrect",
  );

  test.each([
    lines(
      "ID\tFold\tActual\tPredicted",
      "c\tNA\tcorrect\tirrelevant",
      "a\tNA\tcorrect\tcorrect",
      "b\tNA\tnon_domain\tcorrect",
    ),
    lines("ID Fold Predicted", "c NA irrelevant", "a NA correct", "b NA correct"),
    lines("c\tirrelevant", "a\tcorrect", "b\tcorrect"),
  ])("reads the organisers' files %#", async (run) => {
    const { results, json, stderr } = await scored(gold, run);
    expect(results).toMatchObject([
      { name: "Beetle UA", accuracy: 0 },
      { name: "SciEntsBank UD", accuracy: 0.5, macroLabels: ["correct"] },
    ]);
    expect(json().means.accuracy).toEqual({ UA: 0, UD: 0.5, all: 0.25 });
    expect(stderr).toMatch(/predicts nothing for "Beetle UQ"/);
  });

  test("reads XML", async () => {
    const xml = `<question id="q"><questionText>Why?</questionText><referenceAnswer>Heat.</referenceAnswer>
      <studentAnswer id="a" accuracy="correct">Heat</studentAnswer><studentAnswer id="b" accuracy="irrelevant">Blue</studentAnswer></question>`;
    expect(
      (await scored(xml, lines("id,predicted", "b,correct", "a,correct"))).results,
    ).toMatchObject([{ n: 2, accuracy: 0.5 }]);
  });
});

describe("MRBench", () => {
  const bench = (...annotations: object[]) =>
    [0, 2].map((at) => ({
      conversation_id: "d",
      conversation_history: `Student: ${at}`,
      tutor_responses: {
        Ada: { response: "Try again.", annotation: annotations[at] },
        Bo: { response: "Good.", annotation: annotations[at + 1] },
      },
    }));
  const gold = bench(
    ...["Yes", "To some extent", "No", "No"].map((label) => ({
      Actionability: label,
      Mistake_Location: "No",
    })),
  );

  test("scores a submission's dimensions, and identity against the keys", async () => {
    const { results } = await scored(
      gold,
      bench(
        ...["Yes", "yes", "No", "Yes"].map((label) => ({
          Actionability: label,
          Tutor_Identification: "Ada",
        })),
      ),
    );
    expect(results).toMatchObject([
      { name: "actionability", n: 4, accuracy: 0.5, lenient: { accuracy: 0.75 } },
      { name: "identity", accuracy: 0.5 },
    ]);
  });

  test("reads the tables of assess, identify and reproduce", async () => {
    const table = (header: string, cells: string) =>
      lines(
        `conversation_id,tutor,${header}`,
        ...["Ada", "Bo", "Ada", "Bo"].map((tutor) => `d,${tutor},${cells}`),
      );
    const assessed = table(
      "Mistake_Location,predicted_mistake-location,p_mistake-location_Yes,p_mistake-location_No",
      "Yes,No,0.25,0.75",
    );
    expect((await scored(gold, assessed)).results).toMatchObject([
      { name: "mistake-location", accuracy: 1, logLoss: expect.closeTo(-Math.log(0.75)) },
    ]);
    expect((await scored(gold, table("predicted", "Bo"))).results).toMatchObject([
      { name: "identity", accuracy: 0.5 },
    ]);
    expect((await scored(gold, table("predicted", "No"))).stderr).toMatch(/--dimension/);
    expect(
      (await scored(gold, table("predicted", "No"), "--dimension", "Actionability")).results,
    ).toMatchObject([{ accuracy: 0.5 }]);
    const saved = lines(
      "id,dimension,label,predicted",
      ...["Bo#2", "Ada#2", "Bo", "Ada"].map((id) => `d/${id},actionability,No,Yes`),
    );
    expect((await scored(gold, saved)).results).toMatchObject([
      { name: "actionability", accuracy: 0.25 },
    ]);
  });
});

describeWith("corpora", "the real test sets", () => {
  test("always answering correct scores as the paper's majority baseline", async () => {
    const zip = join(corporaFolder, "semeval-5way.zip");
    const run = withFiles({})("majority.txt");
    const answers = (await readSemEval(zip)).filter(({ split }) => split !== "train");
    await writeLabelFile(
      run,
      answers.map(({ id }) => ({ id, label: "correct" })),
      { kind: "system" },
    );
    const { results } = (await chalkmark("score", zip, run, "--json")).json();
    expect(results.map(({ weightedF1 }: { weightedF1: number }) => weightedF1.toFixed(3))).toEqual([
      "0.229",
      "0.248",
      "0.260",
      "0.239",
      "0.249",
    ]);
  });
});
