import { readFileSync } from "node:fs";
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
    ["a full stop after the reference", { references: [`${rows[0].references[0]}.`] }, true],
    ["an article before the reference", { references: [`The ${rows[0].references[0]}`] }, true],
    ["no text", { question: undefined }, true],
    ["no text and no id", { question: "", questionId: undefined }, true],
    ["a negation in the reference", { references: [`not ${rows[0].references[0]}`] }, false],
    ["a number in the reference", { references: [`${rows[0].references[0]} 2`] }, false],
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
    expect(nearest[0]).toEqual({ id: "2", label: "incorrect", similarity: 1 });
    expect(nearest[1].similarity).toBeLessThan(1);
    expect((await grader.grade([{ ...rows[1], answer: "" }]))[0].nearest).toEqual([]);
  });

  test("grades a question whose text is left out as it does with the text", async () => {
    const asked = { ...rows[1], answer: `${rows[1].question} ${rows[1].answer}` };
    expect(await grader.grade([{ ...asked, question: "" }])).toEqual(await grader.grade([asked]));
  });

  test("saves no word of any answer, and still knows the rows that it was trained on", async () => {
    const path = join(scratchFolder(), "grader");
    await grader.save(path);
    const saved = readFileSync(path, "latin1");
    const words = new Set(rows.flatMap(({ answer }) => answer.split(" ")));
    expect([...words].filter((word) => saved.includes(word))).toEqual([]);
    const asked = [rows[0], { ...rows[1], question: "" }, { ...rows[2], answer: "Something new" }];
    expect((await loadGrader(path)).trainedOn(asked)).toBe(2);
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
    [
      [0, 1, 3],
      ["0", "1", "3"],
    ],
    [
      [1, 2, 0],
      ["1", "2", "0"],
    ],
    [
      ["Correct", "Partially correct", "Incorrect"],
      ["Correct", "Partially correct", "Incorrect"],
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
    const two = await trainGrader(lesson(2, 6, [" Correct", "INCORRECT", "Partially correct"]), {
      ...options,
      way: 2,
    });
    expect(two).toMatchObject({ way: 2, labels: ["correct", "incorrect"], heldOut: [] });
    await expect(two.grade([], { way: 5 })).rejects.toMatchObject({ code: "bad-way" });
    expect((await trainGrader(lesson(2, 6), { ...options, way: 3 })).way).toBe(3);
  });

  test("numbers are marks only where they are in order", async () => {
    const marksOf = async (labels) =>
      (await trainGrader(lesson(2, 9, labels), { crossValidate: false })).marks;
    expect(await marksOf(["2,5", 1, 0])).toEqual([2.5, 1, 0]);
    expect(await marksOf([1, 2, 0])).toBeUndefined();
  });

  test("a question that is out of fewer marks never gets the others' maximum", async () => {
    const rows = lesson(3, 15, [5, 3, 0]).map((row, at) =>
      at < 15 ? { ...row, label: Number(row.label === 5) } : row,
    );
    const perfect = [rows[0], rows[15]].map((row) => ({ ...row, answer: row.references[0] }));
    const grades = await (await trainGrader(rows, { crossValidate: false })).grade(perfect);
    expect(grades.map(({ label }) => label)).toEqual(["1", "5"]);
    expect(grades[0].expected).toBeLessThanOrEqual(1);
  });

  test("fine marks are learnt as numbers", async () => {
    const random = createRandom(3);
    const rows = lesson(4, 21, [90, 50, 10]).map((row) => ({
      ...row,
      label: row.label + Math.round(200 * random() - 100) / 10,
    }));
    expect(new Set(rows.map(({ label }) => label)).size).toBeGreaterThan(70);
    const grader = await trainGrader(rows, { blend: false });
    const fresh = rows.slice(0, 3).map((row) => ({ ...row, answer: `${row.answer} too` }));
    const errors = (await grader.grade(fresh)).map(
      ({ expected }, at) => expected - [90, 50, 10][at],
    );
    expect(Math.max(...errors.map(Math.abs))).toBeLessThan(9);
    expect(grader.heldOut[0].expected).toHaveLength(rows.length);
  });

  test.each([
    ["bad-labels", lesson(2, 9).map((row, at) => (at === 3 ? { ...row, label: "corect" } : row))],
    ["too-few-rows", lesson(1, 3)],
    ["bad-labels", lesson(1, 6, ["a", "A", "a "])],
    ["bad-labels", lesson(1, 6, ["a", "b", ""])],
    ["bad-labels", lesson(1, 60).map((row) => ({ ...row, label: row.answer }))],
  ])("%s (case %#)", async (code, rows) => {
    await expect(trainGrader(rows)).rejects.toMatchObject({ code });
  });
});

test("learns questions that have no reference, and grades no others without one", async () => {
  const rows = lesson(2, 24, [2, 1, 0]).map((row) => ({ ...row, question: "", references: [] }));
  const grader = await trainGrader(rows);
  expect(grader.heldOut).toMatchObject([{ name: "seen", source: "trained" }]);
  const fresh = [rows[0], rows[24]].map((row) => ({ ...row, answer: `${row.answer} too` }));
  expect((await grader.grade(fresh)).map(({ label }) => label)).toEqual(["2", "2"]);
  await expect(grader.grade([{ ...rows[0], questionId: "3" }])).rejects.toMatchObject({
    code: "no-reference",
  });
});

test("holds a group out whole, in as many folds as asked", async () => {
  const rows = lesson(3, 12).map((row, at) => ({ ...row, group: `student ${at % 12}` }));
  const [{ rows: held, folds }] = (await trainGrader(rows, { folds: 3, blend: false })).heldOut;
  expect(new Set(folds)).toEqual(new Set([1, 2, 3]));
  expect(new Set(held.map((row, at) => `${rows[row].group} ${folds[at]}`)).size).toBe(12);
});

test("a member of the caller's own trains, saves, and loads only with its kind", async () => {
  const rows = lesson(3, 9, ["full", "half", "none"]);
  const counter = {
    fit: async () => undefined,
    open: async (_, { sure }) => ({
      predict: async (inputs) => [
        inputs.map(({ answer }) =>
          [8, 4, 2].map((words) => (answer.split(" ").length === words ? sure : (1 - sure) / 2)),
        ),
      ],
    }),
  };
  const preset = { members: [{ name: "counter", kind: "words", settings: { sure: 0.9 } }] };
  const kinds = { words: counter };
  const grader = await trainGrader(rows, { preset, kinds, blend: false });
  expect(grader).toMatchObject({ preset: "custom", heldOut: [{ accuracy: 1 }, { accuracy: 1 }] });
  const path = join(scratchFolder(), "grader");
  await grader.save(path);
  expect(await (await loadGrader(path, { kinds })).grade(rows)).toEqual(await grader.grade(rows));
  await expect(loadGrader(path)).rejects.toThrow('of the kind "words"');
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

test("named backbones take the place of accurate's transformer", () => {
  const tuned = (scaling) =>
    answerPreset("accurate", scaling).members.flatMap(({ kind, settings }) =>
      kind === "fine-tuned" ? [`${settings.model} ${settings.epochs}`] : [],
    );
  expect(tuned({ epochs: 1 })).toEqual(["cross-encoder/nli-deberta-v3-small 1"]);
  expect(tuned({ backbone: ["a", "b", "a"] })).toEqual(["a 3", "b 3"]);
  expect(answerPreset("fast", { backbone: "a" })).toEqual(answerPreset("fast"));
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
