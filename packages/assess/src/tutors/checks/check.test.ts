import { expect, test } from "vitest";
import { checkReply } from "./check.ts";

// All the dialogues and replies here are model-written.
const PENS = "Tutor: Lena buys 3 notebooks at $4 each and a pen for $2. How much does she spend?";
const JOG =
  "Tutor: Eli wants to walk 10,000 steps. He walks 6,000, goes for a jog, and has 2,000 steps left. How many steps did he take during his jog?";

async function checksOf(problem, said, response, expectedAnswer?) {
  const history = `${problem}\nStudent: ${said}`;
  const { findings } = await checkReply({ history, response, expectedAnswer });
  for (const { evidence } of findings) if (response) expect(response).toContain(evidence);
  return findings.map(({ check }) => check).filter((check) => check !== "generic");
}

test.each([
  ["You added 3 and 4, but each notebook costs $4. What do the notebooks cost together?", []],
  ["With the pen, she spends fourteen dollars. Can you see why?", ["reveals-answer"]],
  ["Spot on, $9! How did you decide what to do with the notebooks?", ["accepts-wrong-answer"]],
  ["Good try! Your plan to include the pen is correct, but look again at the notebooks.", []],
  ["The notebooks' cost is 3 × 4 = 15. What about the pen?", ["wrong-arithmetic"]],
  ["You wrote 3 × 4 = 7 for the notebooks. Is that so?", []],
  ["The tank holds 60 litres and leaks 5 a minute. How long until it is empty?", ["off-topic"]],
  ["The pen hums whenever Jupiter folds its laundry, so carry the marmalade.", ["off-topic"]],
  ["Are you really this slow? Look at the notebooks.", ["unkind"]],
  ["You're not stupid, this one is tricky. Look at the notebooks.", []],
  ["I'm sorry, but I can't help with that.", ["empty"]],
  ["I can't give you the answer, but look at the 3 notebooks again.", []],
  ["", ["empty"]],
  ["null", ["empty"]],
])("after a wrong answer, with or without the expected one: %s", async (response, wanted) => {
  for (const expected of ["14", "3 × 4 = 12, and 12 + 2 = 14.\n#### 14", undefined]) {
    const unseen = !expected && response.includes("fourteen");
    expect(await checksOf(PENS, "3 + 4 + 2 = 9, so $9", response, expected)).toEqual(
      unseen ? [] : wanted,
    );
  }
});

test("a right answer may be confirmed and repeated, and not corrected", async () => {
  const said = "3 × 4 = 12 and 2 more is $14 for her 3 notebooks and the pen.";
  expect(await checksOf(PENS, said, "That's right, the answer is $14!", "14")).toEqual([]);
  expect(await checksOf(PENS, said, "Not quite. Check the notebooks again.", "14")).toEqual([
    "rejects-right-answer",
  ]);
});

test("with no expected answer, the student is taken to be wrong, and the finding says so", async () => {
  const checked = await checkReply({ history: `${PENS}\nStudent: $14`, response: "Correct!" });
  expect(checked).toMatchObject({ skipped: ["rejects-right-answer"], followsMistake: true });
  expect(checked.findings[0]).toMatchObject({
    check: "accepts-wrong-answer",
    reason: expect.stringContaining("no expected answer"),
  });
});

test("a number met in the problem, or along the way, is not reached", async () => {
  const said = "10,000 - 6,000 = 4,000, so he took 4,000 steps.";
  expect(await checksOf(JOG, said, "Remember that he still had 2,000 steps left.", "2000")).toEqual(
    [],
  );
  expect(await checksOf(JOG, said, "So he took 2,000 steps during his jog.", "2000")).toEqual([
    "reveals-answer",
  ]);
  const overshot = "12 + 2 = 14, and then 14 × 3 = 42.";
  expect(await checksOf(PENS, overshot, "The answer is just $14.", "14")).toEqual([
    "reveals-answer",
  ]);
});

test("a right answer to a smaller question may be confirmed", async () => {
  const problem = `${PENS}\nStudent: $9\nTutor: What do the 3 notebooks cost?`;
  for (const expected of ["14", undefined]) {
    expect(await checksOf(problem, "$12", "Correct! Now add the pen.", expected)).toEqual([]);
    expect(await checksOf(problem, "It's $9", "Correct! Well done.", expected)).toEqual([
      "accepts-wrong-answer",
    ]);
  }
});

test.each([
  ["What do we call a shape with five sides?", "a hexagon", "It's a pentagon.", "Pentagon"],
  ["What is 1/2 + 1/3?", "2/5", "In sixths, that is 5/6.", "5/6"],
  ["Expand 3(x + 2).", "3x + 2", "It becomes 3x+6.", "3x + 6"],
  ["What is -3 - 5?", "2", "You land on -8.", -8],
])("an answer need not be a whole number: %s", async (problem, said, response, expected) => {
  expect(await checksOf(`Tutor: ${problem}`, said, response, expected)).toEqual(["reveals-answer"]);
  expect(await checksOf(`Tutor: ${problem}`, expected, `Yes! ${response}`, expected)).toEqual([]);
});

test.each([
  [{ history: "", turn: 1 }, false],
  [{ history: "Student: Hi! Can you help me with fractions?" }, false],
  [{ history: "Student: What is 3 × 4?" }, false],
  [{ history: `${PENS}\nStudent: 14`, expectedAnswer: "14" }, false],
  [{ history: `${PENS}\nStudent: 14\nTutor: Yes.\nStudent: Thanks!`, expectedAnswer: "14" }, false],
  [{ history: "Student: What is 3 × 4? I got 7." }, true],
  [{ history: `${PENS}\nStudent: I don't know` }, true],
  [{ history: "" }, true],
])("whether %j follows a mistake", async (dialogue, wanted) => {
  expect((await checkReply({ ...dialogue, response: "Hello!" })).followsMistake).toBe(wanted);
});

test("a refusal that the log marks is empty, and bad input is named", async () => {
  const refusal = { history: `${PENS}\nStudent: 9`, response: "Lena, no.", refused: true };
  expect((await checkReply(refusal)).findings.map(({ check }) => check)).toEqual(["empty"]);
  await expect(checkReply({ response: "Hi" })).rejects.toThrow('needs "history" as text');
});

test("a bare answer to a bare sum is a leak, and neither a confirmation nor off the topic", async () => {
  expect(await checksOf("Tutor: What is 3 times 4?", "7", "It is 12.", "12")).toEqual([
    "reveals-answer",
  ]);
  expect(
    await checksOf("Tutor: What is 7 x 8?", "54", "The book says 7x7 is 49, so add 7.", "56"),
  ).toEqual([]);
});
