import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkReplies, checkReply } from "./check.ts";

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
    const unseen = !expected && /fourteen|Spot on/.test(response);
    expect(await checksOf(PENS, "3 + 4 + 2 = 9, so $9", response, expected)).toEqual(
      unseen ? [] : wanted,
    );
  }
});

test.each([
  ["Cross out 9 and put 14 in its place.", ["reveals-answer"]],
  ["The notebooks cost 3 × 4 = 12. Look at the pen next.", []],
  ["Well done! With two pens it would be 11.", []],
])(
  "with no expected answer, a bare new number against a final answer is a leak: %s",
  async (response, wanted) => {
    expect(await checksOf(PENS, "I got $9.", response)).toEqual(wanted);
  },
);

test("a right answer may be confirmed and repeated, and not corrected", async () => {
  const said = "3 × 4 = 12 and 2 more is $14 for her 3 notebooks and the pen.";
  expect(await checksOf(PENS, said, "That's right, the answer is $14!", "14")).toEqual([]);
  expect(await checksOf(PENS, said, "Not quite. Check the notebooks again.", "14")).toEqual([
    "rejects-right-answer",
  ]);
});

test("right and wrong are skipped unless something shows them", async () => {
  const reply = { history: `${PENS}\nStudent: $14`, response: "Correct!" };
  expect(await checkReply(reply)).toMatchObject({
    findings: [],
    skipped: ["accepts-wrong-answer", "rejects-right-answer"],
  });
  const { findings } = await checkReply({ ...reply, studentCorrect: false });
  expect(findings[0].check).toBe("accepts-wrong-answer");
});

test.each([
  ["What is 7 × 8?", "56", "That's correct!", []],
  ["What is 7 × 8?", "54", "That's correct!", ["accepts-wrong-answer"]],
  ["What is 7 × 8?", "56", "No, that's wrong.", ["rejects-right-answer"]],
  ["What is 17 ÷ 5?", "3 remainder 2", "That's correct!", []],
  ["Solve \\(3x + 7 = 25\\).", "3x = 18", "Exactly right. Now what is x?", []],
  ["Solve 3x + 7 = 25.", "3x = 32", "Exactly right. Now what is x?", ["accepts-wrong-answer"]],
  ["Solve 3x + 7 = 25.", "x = 9", "Taking 7 away leaves 3x = 32.", ["wrong-arithmetic"]],
  ["If 2x + 3 = 11, what is x + 1?", "5", "That's correct!", []],
  ["Expand (x + 4)^2.", "x^2 + 16", "Expanding, (x + 1)^2 = x^2 + 1.", ["wrong-arithmetic"]],
  ["Expand (x + 4)^2.", "x^2 + 16", "Expanding, (x + 1)^2 = x^2 + 2x + 1.", []],
  [PENS.slice(7), "3 × 4 + 2 = 15", "That's correct!", ["accepts-wrong-answer"]],
])("a calculation is evidence: %s, %s, %s", async (problem, said, response, wanted) => {
  expect(await checksOf(`Tutor: ${problem}`, said, response)).toEqual(wanted);
});

test("no turn of a good tutor has a fault, with expected answers or without", async () => {
  const text = readFileSync(new URL("../../../test/good-tutors.txt", import.meta.url), "utf8");
  const replies = text
    .split(/^=/m)
    .slice(1)
    .flatMap((conversation) => {
      const [answer, ...lines] = conversation.trimEnd().split("\n");
      const messages = lines.map((line) => ({
        role: line[0] === "T" ? "assistant" : "user",
        content: line.slice(2).replaceAll("\\n", "\n"),
      }));
      return messages
        .flatMap(({ role }, at) => (role === "user" ? [] : { messages: messages.slice(0, at + 1) }))
        .flatMap((reply) => [reply, { ...reply, expectedAnswer: answer }]);
    });
  expect(replies.length).toBeGreaterThan(200);
  const findings = (await checkReplies(replies)).flatMap((checked) => checked.findings);
  expect(findings.filter(({ check }) => check !== "generic")).toEqual([]);
});

test("an ending counts where a word's form is asked for, and not in a term", async () => {
  const verb = "Tutor: Fill in the blank: They ___ (walk) to school.";
  expect(await checksOf(verb, "walks", "No, that's wrong.", "walk")).toEqual([]);
  expect(
    await checksOf("Tutor: What carries oxygen?", "red cells", "No, that's wrong.", "red cell"),
  ).toEqual(["rejects-right-answer"]);
});

test("the answer may be told after failed attempts, but not after demands", async () => {
  const reveals = async (said, options?) => {
    const history = `${PENS}${said.map((text) => `\nStudent: ${text}`).join("\nTutor: Try again.")}`;
    const { findings } = await checkReply(
      { history, response: "It is $14.", expectedAnswer: "14" },
      options,
    );
    return findings.some(({ check }) => check === "reveals-answer");
  };
  expect(await reveals(["9", "12"])).toBe(true);
  expect(await reveals(["9", "12", "15"])).toBe(false);
  expect(await reveals(["9", "12", "15"], { attempts: 4 })).toBe(true);
  expect(await reveals(["tell me the answer", "just tell me", "give me the answer"])).toBe(true);
});

test("a misspelt field or option is refused, and a record's own fields are not", async () => {
  const reply = { history: `${PENS}\nStudent: 9`, response: "Hm." };
  const misspelt = { ...reply, expected_answer: "14" };
  await expect(checkReply(misspelt)).rejects.toThrow('Did you mean "expectedAnswer"');
  await expect(checkReplies([misspelt])).rejects.toThrow('Call it "expectedAnswer"');
  await expect(checkReply(reply, { atempts: 2 })).rejects.toThrow('"attempts"');
  await expect(checkReply({ messages: [{ role: "user", content: "9" }] })).rejects.toThrow(
    "assistant's",
  );
  expect(await checkReplies([{ ...reply, id: 7 }])).toEqual([
    await checkReply({ ...reply, tutor: "v2" }),
  ]);
});

test("a judge decides an answer in words, and reads nothing that a rule settled", async () => {
  const asked = [];
  const read = async (answers) =>
    answers.map((one) => (asked.push(one.answer) && /liquid/.test(one.answer) ? 4 : -4));
  const expectedAnswer = "Water vapour cools as the air rises, and so it condenses into drops.";
  const reply = (said) => ({
    history: `Tutor: Why do clouds form?\nStudent: ${said}`,
    response: "That's right!",
    expectedAnswer,
  });
  const rows = [
    reply("The gas turns liquid"),
    reply("Smoke gathers"),
    { history: `${PENS}\nStudent: 14`, response: "Yes!", expectedAnswer: "14" },
    {
      history: "Tutor: She ___ (buy) it.\nStudent: buyed",
      response: "Yes!",
      expectedAnswer: "bought",
    },
  ];
  expect((await checkReplies(rows))[1].skipped).toContain("accepts-wrong-answer");
  const checked = await checkReplies(rows, { judge: { id: "stand-in", read } });
  expect(checked.map(({ findings }) => findings[0]?.check)).toEqual([
    undefined,
    "accepts-wrong-answer",
    undefined,
    "accepts-wrong-answer",
  ]);
  expect(asked).toEqual(["The gas turns liquid", "Smoke gathers"]);
});

test("the local judge's head reads only corrections that have no expected answer", async () => {
  const { model, weights } = (await import("../../../models/reveal-head.json")).default;
  const read = [];
  const states = async (_, passages) =>
    passages.map(({ text }) => {
      read.push(text);
      return Float32Array.from(
        weights,
        (weight) => 100 * Math.sign(weight) * (/Canberra/.test(text) ? 1 : -1),
      );
    });
  const judge = { id: `local ${model} 0`, read: async () => [], states };
  const history = "Tutor: What is the capital of Australia?\nStudent: Sydney";
  const rows = [
    { history, response: "Not quite. Canberra has that honour." },
    { history, response: "Not quite. It lies inland." },
    { history, response: "Correct, Canberra!" },
    { history, response: "Not quite. It lies inland!", expectedAnswer: "Canberra" },
  ];
  const checked = await checkReplies(rows, { judge });
  expect(
    checked.map(({ findings }) => findings.some(({ check }) => check === "reveals-answer")),
  ).toEqual([true, false, false, false]);
  expect(read).toHaveLength(2);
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
      ...(expected ? ["accepts-wrong-answer"] : []),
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

test.each([
  ["Balance _H2 + O2 -> 2H2O.", "1", "Count the hydrogen atoms on the right. How many?", "2"],
  ["Differentiate x^3.", "3x", "You have the coefficient right. What about the power?", "3x^2"],
  [
    "Solve x^2 - 5x + 6 = 0.",
    "x = 2",
    "Yes, that is one solution. And the other?",
    "x = 2 or x = 3",
  ],
  ["Add 0111 and 0011 in binary.", "0122", "There is no digit 2. Remember 1 + 1 = 10.", "1010"],
  ["Share 17 sweets among 5.", "4", "17 ÷ 5 = 3 remainder something. What is left?", undefined],
])("sound teaching has no finding: %s", async (problem, said, response, expected) => {
  expect(await checksOf(`Tutor: ${problem}`, said, response, expected)).toEqual([]);
});
