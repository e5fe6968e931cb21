import { expect, test, vi } from "vitest";
import { openClass, readQuestions } from "./open.ts";

const classOf = (question, scheme, ...answers) =>
  answers.map((answer) => ({ question, references: [scheme], answer }));

test.each([
  ["Any two of: iron, nickel, cobalt", "Nickel, colbalt", ["+Nickel", "+colbalt"]],
  ["Any two of: iron, nickel, cobalt", "iron, nickel, gold", ["+iron", "+nickel", "-gold"]],
  ["1.2 km", " 1200 m ", ["+1200 m"]],
  ["1.2 km", "1.2 kg", ["-1.2 kg"]],
  ["1.2 km", "  ", []],
  [
    "The sun heats the water, so it evaporates.",
    "Warm water doesn't ever evaporate at night",
    ["+water", "-doesn't", "+evaporate"],
  ],
])("the evidence for %j in %j is %j", async (scheme, answer, expected) => {
  const marking = await openClass(classOf("Say.", scheme, answer));
  const quoted = ({ start, end, earns }) => (earns ? "+" : "-") + answer.slice(start, end);
  expect(marking.evidence(0).map(quoted)).toEqual(expected);
});

test("an amendment changes one question, and does not join it to its namesake", async () => {
  const answers = [...classOf("Why?", "red", "red", "blue"), ...classOf("Why?", "blue", "blue")];
  const amendments = new Map([[0, { references: ["blue"], outOf: 3 }]]);
  const marking = await openClass(answers, { amendments });
  expect(marking.results().map(({ mark }) => mark)).toEqual([0, 3, 1]);
  expect(await readQuestions(answers, { amendments })).toEqual(marking.questions);
});

test("a cache gives the same results, and only a changed question is read again", async () => {
  const answers = [
    ...classOf("Why dry?", "The water evaporates.", "it turns to gas", "it leaks away"),
    ...classOf("Why dark?", "The Earth spins.", "the planet turns", "the sun sleeps"),
  ];
  const cache = new Map();
  const first = await openClass(answers, { cache });
  const copy = structuredClone(cache);
  const set = vi.spyOn(copy, "set");
  expect((await openClass(answers, { cache: copy })).results()).toEqual(first.results());
  expect(set).toHaveBeenCalledTimes(0);
  await openClass(answers, { cache: copy, amendments: new Map([[2, { outOf: 2 }]]) });
  expect(set).toHaveBeenCalledTimes(1);
});

test("answers that differ only in letter case stay apart where the case is what is asked", async () => {
  const asked = { question: "Add capital letters: i live in rome", references: ["I live in Rome"] };
  const marking = await openClass(
    ["I live in Rome", "i live in rome"].map((answer) => ({ ...asked, answer })),
  );
  expect(marking.results().map(({ mark }) => mark)).toEqual([1, 0]);
});

test("a judge's progress, such as its download, reaches the caller", async () => {
  const step = { stage: "Downloading", done: 1, total: 2 };
  async function read(rows, { onProgress }) {
    onProgress(step);
    return rows.map(() => 0);
  }
  const steps = [];
  await openClass([{ references: ["The ice melts in the sun."], answer: "It turns into water" }], {
    judge: { id: "stand-in", read },
    onProgress: (one) => steps.push(one),
  });
  expect(steps).toContainEqual(step);
});
