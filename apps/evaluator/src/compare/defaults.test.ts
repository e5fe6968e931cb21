import { range } from "@chalkmark/internal";
import { expect, test } from "vitest";
import { chalkmark } from "../../test/chalkmark.ts";
import { lines, withFiles } from "../../test/label-files.ts";

function comparer(files) {
  const path = withFiles(files);
  const resolved = (arg) => (/^gold|\.csv$/.test(arg) ? path(arg) : arg);
  return (line) => chalkmark("compare", ...line.split(" ").map(resolved), "--iterations", "500");
}

/** The first run gets every answer to the first `won` questions right, and the second the rest. */
function clustered(questions, won) {
  const rows = (cells) =>
    range(60 * questions).map((row) => `${row},${cells(Math.floor(row / 60))}`);
  return comparer({
    "gold.csv": lines("id,question_id,label", ...rows((question) => `${question},pass`)),
    "a.csv": lines("id,predicted", ...rows((question) => (question < won ? "pass" : "fail"))),
    "b.csv": lines("id,predicted", ...rows((question) => (question < won ? "fail" : "pass"))),
  });
}

const second = (done) => done.json().schemes[0].runs[1].results[0];

test("five questions won to four is no difference, except by the paper's test", async () => {
  const compare = clustered(9, 5);
  expect(second(await compare("gold.csv a.csv b.csv --json"))).toMatchObject({
    pAgainstBest: 1,
    exchanged: "groups",
    tooFewUnits: false,
  });
  const paper = second(await compare("gold.csv a.csv b.csv --unit answer --json"));
  expect(paper.pAgainstBest).toBeLessThan(0.05);
});

test.each([1, 4])(
  "with %i questions it says that it cannot tell, and marks no run",
  async (count) => {
    const { stdout, stderr } = await clustered(count, count)("gold.csv a.csv b.csv");
    expect(stdout).not.toMatch(/\d\^/);
    expect([stdout, stderr]).toEqual(Array(2).fill(expect.stringMatching(/Too few to tell/)));
  },
);

const MARKS = [0, 0.5, 1];
const QUESTIONS = { training: range(8), unseen_answers: range(8), unseen_questions: [8, 9] };

/** Gold in SAF's layout, with a run that is close and one that is far, the far one in two files. */
function marked() {
  const files = {};
  const rows = { unseen_answers: [], unseen_questions: [], training: [] };
  for (const [split, questions] of Object.entries(QUESTIONS)) {
    for (const question of questions) {
      const answers = range(4).map((at) => {
        const [id, mark] = [`${split}-${question}-${at}`, MARKS[Math.min(at, 2)]];
        rows[split].push({ id, mark, slip: (question + at) % 5 === 0 });
        return `<studentAnswer id="${id}"><response>Words ${at}</response><score>${mark}</score></studentAnswer>`;
      });
      files[`gold/${split}/${question}.xml`] =
        `<question id="q${question}"><questionText>Why?</questionText><referenceAnswer>Heat.</referenceAnswer>${answers.join("")}</question>`;
    }
  }
  const close = ({ id, mark, slip }) => `${id},${slip ? 0.5 : mark},${Math.abs(mark - 0.1)}`;
  const far = ({ id, mark, slip }) => `${id},${slip ? mark : 1 - mark}`;
  return comparer({
    ...files,
    "close.csv": lines("id,predicted,expected", ...Object.values(rows).flat().map(close)),
    "far-ua.csv": lines("id,predicted", ...rows.unseen_answers.map(far)),
    "far-uq.csv": lines("id,predicted", ...rows.unseen_questions.map(far)),
  });
}

const BY_MARKS = "gold far-ua.csv far-uq.csv close.csv --metric rmse,qwk";

test("marks are ranked by the lower error, and tested by each metric", async () => {
  const { json, stderr } = await marked()(`${BY_MARKS} --json`);
  const [far, close] = json().schemes[0].runs;
  expect([far.name, far.rank, close.rank]).toEqual(["far", 2, 1]);
  expect(close.results).toMatchObject([
    { name: "UA", rmse: expect.closeTo(0.1), usesExpected: true },
    { name: "UQ", tooFewUnits: true, noIntervals: expect.stringMatching(/2 questions/) },
  ]);
  const beaten = { rank: 2, inBestGroup: false };
  expect(far.results[0].byMetric).toMatchObject({ rmse: beaten, quadraticKappa: beaten });
  expect(stderr).not.toMatch(/predicts nothing|lacks/);
});

test.each([
  [
    "markdown",
    /UA: RMSE \| UA: Quadratic kappa .*\| close \| \*\*0\.100\*\* \| \*\*0\.\d+\*\* \[0\.\d+, 0\.\d+\] \|.*expected marks of close/s,
  ],
  [
    "latex",
    /\\multicolumn\{2\}\{c\}\{UQ\}.*Run & RMSE & Quadratic kappa & RMSE.*far & 0\.\d+ \[0\.\d+, 0\.\d+\] & -0\.\d+ \[/s,
  ],
  ["csv", /low,high\r?\n.*far,UA: RMSE,0\.\d+,false,false,0\.\d+,0\.\d+/s],
])("prints a paper's table of marks as %s", async (format, expected) => {
  expect((await marked()(`${BY_MARKS} --format ${format}`)).stdout).toMatch(expected);
});

test("names have no RMSE", async () => {
  const { stderr } = await clustered(2, 1)("gold.csv a.csv b.csv --metric rmse");
  expect(stderr).toMatch(/have no rmse.*--labels/);
});

function semEval(more = {}) {
  const labels = ["correct", "correct", "contradictory", "irrelevant"];
  const texts = ["iron is dense", "dense iron", "it floats", "blue"];
  const question = (split) => {
    const answers = range(split === "s" ? 120 : 12).map(
      (at) =>
        `<studentAnswer id="${split}${at}" accuracy="${labels[at % 4]}">${texts[at % 4]}</studentAnswer>`,
    );
    return `<question id="q"><questionText>Why?</questionText><referenceAnswer>Iron is dense.</referenceAnswer>${answers.join("")}</question>`;
  };
  const run = (labelOf) => lines("id,predicted", ...range(12).map((at) => `t${at},${labelOf(at)}`));
  return comparer({
    "gold/beetle/train/q.xml": question("s"),
    "gold/beetle/test-unseen-answers/q.xml": question("t"),
    "mine.csv": run((at) => labels[at % 4]),
    "majority.csv": run(() => "irrelevant"),
    ...more,
  });
}

test("the task's baselines are made from the training split, unless a run has the name", async () => {
  const compare = semEval();
  const accuracies = async (line) => {
    const { runs } = (await compare(`gold mine.csv ${line} --json`)).json().schemes[0];
    return Object.fromEntries(runs.map(({ name, results }) => [name, results[0].accuracy]));
  };
  const made = await accuracies("--baseline majority --baseline lexical");
  expect(made).toMatchObject({ mine: 1, majority: 0.5 });
  expect(made.lexical).toBeGreaterThan(0.5);
  expect(await accuracies("majority.csv --baseline majority")).toEqual({ mine: 1, majority: 0.25 });
  const refused = await clustered(2, 1)("gold.csv a.csv --baseline lexical");
  expect(refused.stderr).toMatch(/only for SemEval's test sets/);
});

test("published results stand beside the runs, in each scheme", async () => {
  const compare = semEval();
  const { stdout } = await compare("gold mine.csv majority.csv --published");
  expect(stdout).toMatch(/ETS 2 \(published\) +0\.705\n.*0\.723\n.*0\.840\n/s);
  const other = await compare("gold mine.csv majority.csv --published --metric accuracy");
  expect(other.stderr).toMatch(/only for SemEval's test sets by weightedF1/);
});
