import { expect, test } from "vitest";
import { checkStatements, loadGrader } from "./index.ts";

/** A grader whose stand-in judge gives each answer the log-odds that `verdicts` has for it. */
async function judged(verdicts) {
  const [read, notices] = [[], []];
  const judge = {
    id: "stand-in",
    close: async () => {},
    async read(rows) {
      read.push(rows.map(({ answer }) => answer));
      return rows.map(({ answer }) => verdicts[answer]);
    },
  };
  const onNotice = (_, code) => notices.push(code);
  return { grader: await loadGrader(undefined, { judge, onNotice }), read, notices };
}

const references = ["Ice is less dense than water."];

test("the judge reads what no rule settles, in one call, and outweighs a guess from the words", async () => {
  const paraphrase = "A litre of it weighs under a kilogram";
  const { grader, read } = await judged({ [paraphrase]: 5, "Ice is denser than water": 6 });
  const answers = [paraphrase, "Ice is denser than water", "It is cold", "", references[0]];
  const rows = answers.map((answer) => ({ references, answer }));
  const [before, after] = [await (await loadGrader()).grade(rows), await grader.grade(rows)];
  expect(read).toEqual([answers.slice(0, 3)]);
  for (const row of [0, 1]) {
    const [words, blend] = [before[row], after[row]].map((grade) => grade.probabilities);
    expect(before[row].label).not.toBe("correct");
    expect(after[row]).toMatchObject({ label: "correct", contradicted: [] });
    expect(after[row].logOdds.words).toBeCloseTo(Math.log(words.correct / (1 - words.correct)), 4);
    expect(blend.contradictory / blend.irrelevant).toBeCloseTo(
      words.contradictory / words.irrelevant,
      4,
    );
    expect(Object.values(blend).reduce((a, b) => a + b)).toBeCloseTo(1, 9);
  }
  expect(after.slice(2)).toEqual(before.slice(2));
});

test("the judge alone grades another language, and the notice is for what nobody read", async () => {
  const [answer, unread] = ["Weil das Eis leichter ist", "Porque el agua se evapora"];
  const { grader, notices } = await judged({ [answer]: 2 });
  const [grade] = await grader.grade([{ references, answer }]);
  expect(grade.readable).toBe(true);
  expect(grade.probabilities.correct).toBeCloseTo(1 / (1 + Math.exp(-2)), 9);
  expect(notices).toEqual([]);
  await grader.grade([{ references, answer: unread }]);
  expect(notices).toEqual(["not-english"]);
});

test("a statement's judge reads the whole answer, and not its closest passage", async () => {
  const answer = `${"We wrote our table in pencil. ".repeat(20)}Ice seems less dense to me.`;
  const { grader, read } = await judged({ [answer]: -6 });
  const [check] = await checkStatements(grader, [{ references, answer }]);
  expect(read).toEqual([[answer]]);
  expect(check.passage.length).toBeLessThan(40);
  expect(check.logOdds.judge).toBe(-6);
  expect(check.probability).toBeLessThan(0.1);
});
