import { join } from "node:path";
import { createRandom, range, shuffle } from "@chalkmark/internal";
import { scratchFolder } from "@chalkmark/internal/test";
import { describe, expect, test } from "vitest";
import { describeGraderPreset, type GradedAnswer, loadGrader, trainGrader } from "./index.ts";
import { answerPreset } from "./presets.ts";
import { trainModel } from "./train.ts";

const [CORRECT, PARTIAL, IRRELEVANT] = ["correct", "partially_correct_incomplete", "irrelevant"];

/** Made-up questions, each answered in full, in half, and beside the point. */
function lesson(
  questions: number,
  each: number,
  labels: (string | number)[] = [CORRECT, PARTIAL, IRRELEVANT],
) {
  const random = createRandom(1);
  const word = () =>
    range(7)
      .map((at) => (at % 2 ? "aeiou" : "bdgkmnprtvz")[Math.floor(random() * (at % 2 ? 5 : 11))])
      .join("");
  return range(questions).flatMap((number): GradedAnswer[] => {
    const words = range(6).map(word);
    const question = {
      question: `Explain ${word()}.`,
      questionId: String(number + 1),
      references: [words.join(" ")],
    };
    return range(each).map((row) => {
      const kept = words.slice(0, [6, 2, 0][row % 3]);
      return { ...question, answer: [...kept, word(), word()].join(" "), label: labels[row % 3] };
    });
  });
}

describe("on SRA labels", async () => {
  const rows = lesson(8, 15);
  const grader = await trainGrader(rows, { blend: false });

  test("scores seen and unseen questions on held-out rows", () => {
    expect(grader.heldOut.map(({ name }) => name)).toEqual(["seen", "unseen"]);
    for (const { rows: held, gold, accuracy, source } of grader.heldOut) {
      expect(held.toSorted((a, b) => a - b)).toEqual(range(rows.length));
      expect(gold).toEqual(held.map((row) => rows[row].label));
      expect(accuracy).toBeGreaterThan(0.95);
      expect(source).toBe("trained");
    }
  });

  test.each([
    ["the same question", {}, true],
    ["no id", { questionId: undefined }, true],
    ["other case and spacing", { question: ` ${rows[0].question?.toUpperCase()}` }, true],
    ["the same id and text, and another reference", { references: ["Something else"] }, false],
    ["the same id and reference, and another text", { question: "Why?" }, false],
    ["another id", { questionId: "99" }, false],
  ])("%s", async (_, change, seen) => {
    const [grade] = await grader.grade([{ ...rows[1], ...change }]);
    expect(grade.seen).toBe(seen);
    expect(grade.nearest.length).toBe(seen ? 3 : 0);
  });

  test("shows the nearest graded answers in the scheme asked for", async () => {
    const [{ nearest }] = await grader.grade([rows[1]], { way: 2 });
    expect(nearest[0]).toEqual({ answer: rows[1].answer, label: "incorrect", similarity: 1 });
    expect(nearest[1].similarity).toBeLessThan(1);
  });

  test("grades the same after saving, and after training again", async () => {
    const path = join(scratchFolder(), "grader");
    await grader.save(path);
    const answers = rows
      .slice(0, 6)
      .map((row, at) => ({ ...row, answer: `${row.answer} too`, questionId: `${at % 2}` }));
    const expected = await grader.grade(answers);
    expect(await (await loadGrader(path)).grade(answers)).toEqual(expected);
    expect(await (await trainGrader(rows, { blend: false })).grade(answers)).toEqual(expected);
  });
});

test("shuffled labels score at chance", async () => {
  const rows = lesson(10, 30);
  const labels = shuffle(
    rows.map((row) => row.label),
    createRandom(2),
  );
  const { heldOut } = await trainGrader(rows.map((row, at) => ({ ...row, label: labels[at] })));
  expect(heldOut).toHaveLength(2);
  for (const { accuracy } of heldOut) expect(Math.abs(accuracy - 1 / 3)).toBeLessThan(0.09);
});

test("learns from graded answers what the reference does not say", async () => {
  const rows = lesson(2, 30).map((row, at) =>
    at % 3 === 2 && at % 2 ? { ...row, answer: `zebra ${row.answer}`, label: CORRECT } : row,
  );
  const answer = { ...rows[0], answer: "zebra quokka numbat" };
  expect(await (await trainGrader(rows)).grade([answer])).toMatchObject([
    { label: CORRECT, seen: true },
  ]);
  expect((await (await loadGrader()).grade([answer]))[0].label).not.toBe(CORRECT);
});

describe("labels", () => {
  test.each([
    [
      [10, "2.5", 0],
      ["10", "2.5", "0"],
    ],
    [
      [1, 3, 6],
      ["1", "3", "6"],
    ],
    [
      ["top", "__proto__", "constructor"],
      ["top", "__proto__", "constructor"],
    ],
  ])("the user's own, %j, are ordered from the best", async (given, labels) => {
    const rows = lesson(3, 12, given);
    const path = join(scratchFolder(), "grader");
    await (await trainGrader(rows)).save(path);
    const grader = await loadGrader(path);
    expect(grader).toMatchObject({ labels, way: undefined });
    const fresh = { references: ["Lima"] };
    const grades = await grader.grade([
      { ...rows[1], answer: `${rows[1].answer} too` },
      { ...fresh, answer: "Lima" },
      { ...fresh, answer: "" },
    ]);
    expect(grades.map(({ label }) => label)).toEqual([labels[1], labels[0], labels[2]]);
    expect(Object.keys(grades[0].probabilities).sort()).toEqual(labels.toSorted());
    await expect(grader.grade([], { way: 2 })).rejects.toMatchObject({ code: "bad-way" });
  });

  test("SRA's are read in any spelling, and may be merged first", async () => {
    const options = { crossValidate: false };
    const two = await trainGrader(
      lesson(2, 6, [" Correct", "INCORRECT", "Partially correct"]),
      options,
    );
    expect(two).toMatchObject({ way: 2, labels: ["correct", "incorrect"], heldOut: [] });
    await expect(two.grade([], { way: 5 })).rejects.toMatchObject({ code: "bad-way" });
    expect((await trainGrader(lesson(2, 6), { ...options, way: 3 })).way).toBe(3);
  });

  test.each([
    ["too-few-rows", lesson(1, 3)],
    ["bad-labels", lesson(1, 6, ["a", "A", "a "])],
    ["bad-labels", lesson(1, 6, ["a", "b", ""])],
    ["bad-labels", lesson(1, 60).map((row) => ({ ...row, label: row.answer }))],
  ])("%s (case %#)", async (code, rows) => {
    await expect(trainGrader(rows)).rejects.toMatchObject({ code });
  });
});

describe("blending", () => {
  test("keeps the bundled grader when the rows teach less than it knows", async () => {
    const rows = lesson(4, 3).filter((_, at) => at % 3 === Math.floor(at / 3) % 3);
    const grader = await trainGrader(rows);
    expect(grader.heldOut).toMatchObject([{ name: "unseen", source: "bundled" }]);
    const answers = [{ references: ["Ice melts when it is warmed."], answer: "It turns to water" }];
    const [[ours], [theirs]] = [
      await grader.grade(answers),
      await (await loadGrader()).grade(answers),
    ];
    expect(ours.probabilities.correct).toBeCloseTo(theirs.probabilities.correct, 6);
  });

  test("leaves it when the teacher grades otherwise", async () => {
    const { heldOut } = await trainGrader(lesson(4, 12, [IRRELEVANT, CORRECT, PARTIAL]));
    for (const { source, accuracy } of heldOut) {
      expect(source).not.toBe("bundled");
      expect(accuracy).toBeGreaterThan(0.9);
    }
  });

  test("one question cannot test unseen ones, which the bundled grader then grades", async () => {
    const grader = await trainGrader(lesson(1, 24));
    expect(grader.heldOut.map(({ name }) => name)).toEqual(["seen"]);
    const [{ members }] = await grader.grade([{ references: ["Lima"], answer: "Cusco" }], {
      members: true,
    });
    expect(Object.keys(members ?? {})).toEqual(["bundled"]);
  });
});

test("the baselines follow no rules", async () => {
  const rows = lesson(4, 30, [CORRECT, IRRELEVANT, IRRELEVANT]);
  const answers = [{ ...rows[0], answer: rows[0].references[0] }];
  expect(await (await trainGrader(rows, { preset: "majority" })).grade(answers)).toMatchObject([
    { label: IRRELEVANT, confidence: expect.closeTo(2 / 3, 6) },
  ]);
  expect((await trainGrader(rows, { preset: "lexical" })).heldOut[1].accuracy).toBeGreaterThan(
    0.95,
  );
  expect(describeGraderPreset("lexical")).toMatchObject({ plain: true, tags: { scenario: false } });
  await expect(trainGrader(rows, { preset: "constructor" })).rejects.toThrow("fast, accurate");
});

test("a costly member is fitted once, and weighed on rows held out from it", async () => {
  const rows = lesson(14, 12);
  const [linear, trees] = answerPreset("fast").members;
  const members = [
    { ...linear, serves: undefined },
    { ...trees, serves: undefined, costly: true },
  ];
  const { model, heldOut } = await trainModel(rows, { preset: { members }, blend: false });
  const fittedOn = Object.fromEntries(
    model.members.map(({ name, state }) => [name, (state as { rows: number }).rows]),
  );
  const held = heldOut.flatMap((each) => each.rows);
  expect(heldOut.map(({ name }) => name)).toEqual(["seen", "unseen"]);
  expect(fittedOn).toEqual({ linear: rows.length, trees: rows.length - held.length });
  expect(model.panels.unseen.members).toEqual(["linear", "trees"]);
});
