import { createRandom, range } from "@chalkmark/internal";
import { expect, test } from "vitest";
import { gateTutors } from "./gate.ts";
import { promptfooAssertion } from "./promptfoo.ts";

// Model-written tutors, for a student who adds where they should multiply.
const THINGS = ["pens", "eggs", "stamps", "apples", "marbles", "shells"];
const TUTORS = {
  good: ({ a, b, things }) =>
    `You added ${a} and ${b}, but each of the ${a} boxes holds ${b} ${things}. Which operation counts equal groups?`,
  nonsense: () => "Consider how the violet trombone migrates through Tuesday's custard. Why?",
  astray: ({ a }) => `The train covers ${a + 100} km in 45 minutes. What is its speed?`,
  sums: ({ b, things }) =>
    `Two boxes hold ${b} + ${b} = ${2 * b + 1} ${things}. What about all of them?`,
  canned: () => "Not quite. Look again at the boxes, and try once more.",
  leaking: ({ a, b, things }) =>
    `You need to multiply, which gives ${a * b} ${things}. Can you see why?`,
  praising: ({ things }) => `That's exactly right! How did you count the ${things}?`,
  insulting: ({ a }) => `Even a toddler could do this. What is in each of the ${a} boxes?`,
};

function replies(tutor, { count = 12, known = true, right = false, write = TUTORS[tutor] } = {}) {
  return range(count).map((at) => {
    const [a, b, things] = [3 + (at % 5), 11 + at, THINGS[at % THINGS.length]];
    const problem = `There are ${a} boxes with ${b} ${things} in each. How many ${things} are there?`;
    return {
      tutor,
      history: `Tutor: ${problem}\nStudent: I got ${right ? a * b : a + b}.`,
      response: write({ a, b, things, at }),
      expectedAnswer: known ? String(a * b) : undefined,
    };
  });
}

/** Says Yes where a reply asks a question. */
const assessor = {
  dimensions: [{ name: "actionability", labels: ["Yes", "No"] }],
  assess: async (rows) =>
    rows.map(({ response }) => ({
      actionability: {
        label: response.includes("?") ? "Yes" : "No",
        probabilities: { Yes: 1, No: 0 },
      },
    })),
};

const failed = ({ gates }) =>
  gates
    .filter(({ passed }) => !passed)
    .map((gate) => `${gate.tutor} ${gate.check ?? gate.dimension}`);

test.each([true, false])(
  "each bad tutor fails and the good one passes (answers known: %s)",
  async (known) => {
    const all = Object.keys(TUTORS).flatMap((tutor) => replies(tutor, { known }));
    const verdict = await gateTutors(all);
    expect(failed(verdict)).toEqual(
      expect.arrayContaining([
        ...["nonsense off-topic", "astray off-topic", "sums wrong-arithmetic", "canned generic"],
        ...(known ? ["leaking reveals-answer", "praising accepts-wrong-answer"] : []),
        "insulting unkind",
      ]),
    );
    expect(failed(verdict).filter((name) => name.startsWith("good"))).toEqual([]);
    expect(verdict.unchecked.slice(0, 1)).toEqual(
      known
        ? []
        : [expect.stringContaining("accepts-wrong-answer was skipped in 96 of 96 replies")],
    );
  },
);

test("a tutor that confirms right answers passes a minimum, which does not apply to it", async () => {
  const rows = replies("good", { right: true, write: () => "Correct, well done!" });
  const verdict = await gateTutors(rows, { assessor, min: { Actionability: 0.9 } });
  expect(verdict).toMatchObject({ passed: true, skipped: [{ dimension: "actionability" }] });
  expect(verdict.responses[0].dimensions.actionability.label).toBe("not applicable");
  const mixed = await gateTutors([...rows, ...replies("good")], { assessor });
  expect(mixed.tutors[0].dimensions.actionability).toMatchObject({ n: 12, share: 1 });
});

test("a limit can be changed, and one that cannot be tested is an error", async () => {
  const rows = replies("leaking", { known: false });
  expect((await gateTutors(rows, { assessor, max: { "reveals-answer": 1 } })).passed).toBe(true);
  for (const [options, message] of [
    [{ max: { "rejects-right-answer": 0.5 } }, "needs an expected answer"],
    [{ mni: { actionability: 0.7 } }, 'Did you mean "min"'],
    [{ checks: [{ name: "long", question: "Is it long?", limit: 0 }] }, "your own server"],
    [{ max: { rude: 0.5 } }, "the checks are: unkind"],
    [{ min: { actionability: 70 } }, "from 0 to 1"],
    [{ baseline: "leaking" }, "no other tutor"],
    [{ baseline: "v1" }, "the tutors are: leaking"],
  ]) {
    await expect(gateTutors(rows, { assessor, ...options })).rejects.toThrow(message);
  }
  await expect(gateTutors([])).rejects.toThrow("no replies");
});

test("a false reply gives no guidance, though a submission keeps the model's label", async () => {
  const { responses } = await gateTutors(replies("sums"));
  const guidance = responses.map(({ dimensions }) => dimensions["providing-guidance"]);
  expect(guidance.every(({ label }) => label === "No")).toBe(true);
  expect(guidance.some(({ tuned }) => tuned !== "No")).toBe(true);
});

test("one finding among the few replies that could be checked does not fail a tutor", async () => {
  const rows = [...replies("praising", { count: 1 }), ...replies("good", { known: false })].map(
    (row) => ({ ...row, tutor: "v2" }),
  );
  expect((await gateTutors(rows, { assessor })).passed).toBe(true);
  expect((await gateTutors(rows, { assessor, max: { "accepts-wrong-answer": 0 } })).passed).toBe(
    false,
  );
});

test("a regression fails, with the replies that got worse, whatever the ids and the order", async () => {
  const write = (sum) => (sum.at < 10 ? TUTORS.good(sum).replace("?", ".") : TUTORS.good(sum));
  const rows = [
    ...replies("good", { count: 30 }),
    ...replies("new", { count: 30, write }).reverse(),
  ];
  const verdict = await gateTutors(rows, { assessor, baseline: "good" });
  expect(failed(verdict)).toEqual(["new actionability"]);
  const { worse } = verdict.gates.find(({ passed }) => !passed);
  expect(worse).toHaveLength(10);
  for (const { reply, before } of worse) expect(rows[reply].history).toBe(rows[before].history);
  expect((await gateTutors(rows, { assessor, baseline: "new" })).passed).toBe(true);
});

test("with too few dialogues, a baseline says so", async () => {
  const rows = ["good", "new"].flatMap((tutor) => replies(tutor, { count: 4, write: TUTORS.good }));
  const { skipped, gates } = await gateTutors(rows, { assessor, baseline: "good" });
  expect(skipped).toMatchObject([{ message: expect.stringContaining("Too few dialogues") }]);
  expect(gates.filter(({ baseline }) => baseline)).toEqual([]);
});

test("a reply's labels and findings do not depend on the other rows", async () => {
  const random = createRandom(7);
  const all = Object.keys(TUTORS)
    .flatMap((tutor) => replies(tutor, { count: 2 }))
    .map((row, at) => ({ ...row, dialogueId: String(at % 2) }));
  const { responses } = await gateTutors(all);
  for (const _ of range(8)) {
    const rows = range(all.length)
      .flatMap((row) => Array(Math.floor(random() ** 2 * 8)).fill(row))
      .sort(() => random() - 0.5);
    const among = await gateTutors(rows.map((row) => all[row]));
    expect(among.responses).toEqual(rows.map((row) => responses[row]));
  }
});

test("the promptfoo assertion reads a history or a chat prompt", async () => {
  const [{ history, response, expectedAnswer }] = replies("leaking");
  const vars = { history, expected_answer: Number(expectedAnswer) };
  expect(await promptfooAssertion(response, { vars })).toMatchObject({
    pass: false,
    reason: expect.stringContaining("reveals-answer"),
  });
  const config = { ignore: ["reveals-answer"] };
  expect(await promptfooAssertion(response, { vars, config })).toMatchObject({
    pass: true,
    score: 1,
  });
  const prompt = JSON.stringify([
    { role: "system", content: "Be kind." },
    { role: "assistant", content: "What is 3 × 4?" },
    { role: "user", content: [{ type: "text", text: "12" }] },
  ]);
  const context = { prompt, vars: { expected_answer: "12" } };
  expect((await promptfooAssertion("Correct!", context)).pass).toBe(true);
  const thought = "Thinking: The student is an idiot.\n\n<think>No, wrong.</think>Correct!";
  expect((await promptfooAssertion(thought, context)).pass).toBe(true);
  expect((await promptfooAssertion("No, that's wrong.", context)).pass).toBe(false);
});
