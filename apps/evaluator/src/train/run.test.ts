import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadGrader } from "@chalkmark/assess";
import { readAnswers, writeTable } from "@chalkmark/corpora";
import { scratchFolder } from "@chalkmark/internal/test";
import { expect, test } from "vitest";
import { chalkmark, chalkmarkWith } from "../../test/chalkmark.ts";
import { example } from "../../test/examples.ts";

const [ANSWERS, TUTORS] = [example("graded.csv"), example("tutors-labelled.json")];

test("trains a grader on several files, at exactly the path given, and scores both cases", async () => {
  const folder = scratchFolder();
  const [more, out, report] = ["more.csv", "grader", "r.html"].map((name) => join(folder, name));
  writeFileSync(more, "reference,answer,label\nIt melts.,It melts,Correct\nIt melts.,Unmarked,\n");
  const flags = ["--way", "3", "--out", out, "--report", report, "--json"];
  const { json, stderr } = await chalkmark("train", "answers", ANSWERS, more, ...flags);
  expect(json()).toMatchObject({ n: 61, results: [{ name: "seen" }, { name: "unseen" }] });
  expect(stderr).toContain("left out 1 of 2 rows without a label");
  expect(readdirSync(folder).sort()).toEqual(["grader", "more.csv", "r.html"]);
  expect((await loadGrader(out)).labels).toEqual(["correct", "contradictory", "incorrect"]);
  expect(readFileSync(report, "utf8")).toContain("Most confident mistakes");
});

test("leaves a corpus's test sets out", async () => {
  const corpus = scratchFolder();
  const answers = ["It melts", "Ice melts", "It freezes", "Ice freezes"].map(
    (text) =>
      `<studentAnswer accuracy="${/melts/.test(text) ? "correct" : "incorrect"}">${text}</studentAnswer>`,
  );
  for (const split of ["train", "test-unseen-answers"]) {
    mkdirSync(join(corpus, split));
    const xml = `<question id="q"><referenceAnswer>It melts.</referenceAnswer>${answers.join("")}</question>`;
    writeFileSync(join(corpus, split, "q.xml"), xml);
  }
  const { json, stderr } = await chalkmark(
    "train",
    "answers",
    corpus,
    "--out",
    join(corpus, "m"),
    "--json",
  );
  expect([json().n, stderr]).toEqual([4, expect.stringContaining("4 rows of its test sets")]);
});

test.each(["csv", "jsonl"])(
  "a test row, or a machine's label, never changes a model: %s",
  async (format) => {
    const folder = scratchFolder();
    const rows = await readAnswers(ANSWERS);
    const train = async (name, others) => {
      const [file, out] = [`${name}.${format}`, name].map((each) => join(folder, each));
      await writeTable(file, {
        columns: ["id", "reference", "answer", "label", "Split", "labelled_by"],
        rows: rows.slice(0, 30).map(({ references, answer, label }, at) => {
          const [split, by] = [
            ["test", ""],
            ["Train", "model"],
          ][at % 5] ?? ["train", "teacher"];
          return [`a${at}`, references[0], answer, at % 5 < 2 ? others : label, split, by];
        }),
      });
      const { json, stderr } = await chalkmark("train", "answers", file, "--out", out, "--json");
      expect([json().n, stderr]).toEqual([
        18,
        expect.stringMatching(/6 rows of its test sets.*6 rows that no person/s),
      ]);
      return readFileSync(out);
    };
    expect((await train("one", "correct")).equals(await train("other", "irrelevant"))).toBe(true);
  },
);

test("writes out-of-fold predictions that score reads, by group and with coded labels", async () => {
  const [file, out, predictions] = ["t.csv", "m", "p.csv"].map((name) =>
    join(scratchFolder(), name),
  );
  const rows = (await readAnswers(ANSWERS)).map(({ references, answer, label }, at) => [
    ...[references[0], answer, Number(label === "correct"), `School ${at % 4}`],
  ]);
  await writeTable(file, { columns: ["reference", "answer", "label", "School"], rows });
  const flags = ["--folds", "4", "--group-by", "school", "--labels", "0=incorrect,1=correct"];
  const { results } = (
    await chalkmark(
      "train",
      "answers",
      file,
      "--out",
      out,
      "--predictions",
      predictions,
      ...flags,
      "--json",
    )
  ).json();
  const [header, ...lines] = readFileSync(predictions, "utf8").trim().split("\n");
  expect(header).toMatch(/id,question_id,fold,seen,label,predicted,p_correct,p_incorrect/);
  expect(new Set(lines.map((line, at) => `${at % 4} ${line.split(",").at(-6)}`)).size).toBe(4);
  const scored = (await chalkmark("score", predictions, predictions, "--json")).json();
  expect(scored.results[0]).toMatchObject({ n: 60, accuracy: results[0].accuracy });
});

test("names the row of a misspelt label", async () => {
  const file = join(scratchFolder(), "t.csv");
  writeFileSync(file, readFileSync(ANSWERS, "utf8").replace(",correct", ",corect"));
  const { stderr } = await chalkmark("train", "answers", file, "--out", `${file}.model`);
  expect(stderr).toContain('row 2: the label "corect" looks like a slip for "correct"');
});

test("an interrupted run leaves no model, and resumes to the same one", async () => {
  const [whole, resumed] = ["whole", "resumed"].map((name) => join(scratchFolder(), name));
  const train = (out) => ["train", "actionability", TUTORS, "--out", out];
  const interrupt = new AbortController();
  const watch = setInterval(() => existsSync(`${resumed}.chalkmark-work`) && interrupt.abort(), 1);
  const stopped = await chalkmarkWith({ signal: interrupt.signal }, ...train(resumed));
  clearInterval(watch);
  expect([stopped.status, existsSync(resumed)]).toEqual([130, false]);
  expect((await chalkmark(...train(resumed))).stderr).toContain("Resuming");
  await chalkmark(...train(whole));
  expect(readFileSync(resumed).equals(readFileSync(whole))).toBe(true);
  expect(existsSync(`${resumed}.chalkmark-work`)).toBe(false);
});

test("learns a dimension of the user's own, which assess then uses", async () => {
  const [file, out] = ["t.csv", "m"].map((name) => join(scratchFolder(), name));
  const rows = Array.from(
    { length: 20 },
    (_, at) => `Student: ${at},${at % 2 ? "Thank you. Good try!,yes" : "Wrong.,no"}`,
  );
  writeFileSync(file, ["history,response,Warm Tone", ...rows].join("\n"));
  expect(
    (await chalkmark("train", "warm-tone", file, "--out", out, "--json")).json().results,
  ).toMatchObject([{ name: "warm-tone", n: 20, accuracy: 1 }]);
  const { tutors } = (await chalkmark("assess", file, "--model", out, "--json")).json();
  expect(tutors[0].dimensions).toMatchObject({ "warm-tone": { share: 0.5 } });
  expect((await chalkmark("assess", file, "--model", out, "--model", out)).stderr).toContain(
    "Two of the models",
  );
  expect((await chalkmark("identify", file, "--model", out)).status).toBe(2);
});

test("learns identity with unlabelled responses, for identify", async () => {
  const out = join(scratchFolder(), "m");
  await chalkmark(
    "train",
    "identity",
    TUTORS,
    "--unlabelled",
    example("tutor-log.jsonl"),
    "--out",
    out,
  );
  expect((await chalkmark("identify", TUTORS, "--model", out)).stdout).toContain("knows 3 tutors");
});

test.each([
  [["answers", example("class.csv")], "--column label=HEADER"],
  [["actionabilty", TUTORS], "Its tasks are: identity, dimensions, "],
  [["actionability", example("tutor-log.jsonl")], "no row has a label for actionability"],
  [["answers", ANSWERS, "--epochs", "2"], "--epochs applies only to --preset accurate"],
  [["answers", ANSWERS, "--unlabelled", ANSWERS], "--unlabelled applies only"],
  [["answers", ANSWERS, "--group-by", "school"], 'no column "school"'],
  [["identity", TUTORS, "--way", "3"], "--way applies only"],
  [["answers", ANSWERS, "--preset", "quick"], "fast"],
])("bad request %# exits 2 and writes nothing", async (args, reason) => {
  const folder = scratchFolder();
  const { status, stderr } = await chalkmark("train", ...args, "--out", join(folder, "m"));
  expect([status, stderr, readdirSync(folder)]).toEqual([2, expect.stringContaining(reason), []]);
});
