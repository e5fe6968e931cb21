import { describe, expect, test } from "vitest";
import { checkStatements, loadGrader, RULE_PRECISION, settleByRule } from "./index.ts";
import { caseOf, VERDICTS } from "./reading/verdicts.ts";

const grader = await loadGrader();

// All examples are model-written.
const REFERENCES = [
  "xs[:-1]",
  "n % 2 == 0",
  "a && !b",
  "for (i = 0; i < 10; i++)",
  "total += price * 3",
  "SELECT * FROM t WHERE a > 5",
  "The loop runs while i < 10 and adds 2 to the total on every pass through its body",
  "Use a & b to keep the bits that both numbers have in common",
  "The key is 12345678901234567890 for every one of the messages that are sent",
  "1010101010101010",
  "18446744073709551616",
  "0.12345678901234567",
  "1234 x 10^3 m",
  "12345 m",
  "9.81 m/s^2",
  "3x^2 + 5x - 7",
  "y = 3x + 5",
  "x > 3",
  "(3, -5)",
  "14 July 1789",
  "H2SO4",
  "192.168.0.1",
  "10:45",
];
const OPERATORS = "+-*/%<>=!&|^:";

function* changesOf(text) {
  for (const [at, sign] of [...text].entries()) {
    const others = /\d/.test(sign) ? "0159" : OPERATORS.includes(sign) ? OPERATORS : "";
    for (const other of others.replace(sign, ""))
      yield text.slice(0, at) + other + text.slice(at + 1);
  }
}

describe("settleByRule", () => {
  test.each(REFERENCES)("no change of one operator or digit in %s passes by rule", async (text) => {
    expect(await settleByRule({ references: [text], answer: text })).toMatchObject({
      correct: true,
    });
    const passed = [];
    for (const answer of changesOf(text)) {
      const found = await caseOf({ references: [text], answer });
      if (found && VERDICTS[found.rule].fiveWay[0] > 0.5) passed.push(answer);
    }
    expect(passed).toEqual([]);
  });

  test.each([
    ["2 min", "120 s", "same-value", true],
    ["2 min", "3 min", "other-value", false],
    ["56", "٦٥", "other-value", false],
    ["xs[:-1]", "xs[-1]", "near-miss", false],
    ["Paris", "paris.", "same", true],
    ["Paris", "No submission.", "no-attempt", false],
  ])(
    "%s and %s get the rule's precision, as they do in grade",
    async (reference, answer, rule, correct) => {
      const row = { references: [reference], answer };
      const confidence = RULE_PRECISION[rule];
      expect(await settleByRule(row)).toMatchObject({ rule, correct, confidence });
      const [{ probabilities }] = await grader.grade([row]);
      expect(probabilities.correct).toBeCloseTo(correct ? confidence : 1 - confidence, 6);
    },
  );

  test.each([
    [["Wolfgang Amadeus Mozart"], "Wolfgang Mozart"],
    [["12", "the number of months"], "13"],
    [["len(xs) > 0"], "xs != []"],
    [[], "Paris"],
  ])("declines what form does not prove: %s and %s", async (references, answer) => {
    expect(await settleByRule({ question: "Who or what?", references, answer })).toBeUndefined();
  });
});

describe("checkStatements", () => {
  test.each([
    ["The current stops flowing", "The current keeps flowing", false],
    ["The current stops flowing", "current does not flow", true],
    ["The current flows", "It stops the current flowing", false],
    ["Plants absorb carbon dioxide", "Plants release carbon dioxide", false],
    ["Plants absorb carbon dioxide", "plants absorb CO2", true],
    ["more frequent collisions", "Powder has a small area and less frequent collisions", false],
    ["powder has a larger surface area", "Lumps have a larger surface area than powder", false],
    ["powder has a larger surface area", "Lumps have a smaller surface area than powder", true],
  ])("%s: %s", async (statement, answer, isMade) => {
    const [{ probability }] = await checkStatements(grader, [{ references: [statement], answer }]);
    expect(probability > 0.5).toBe(isMade);
  });

  test("another wording never lowers the probability", async () => {
    const [answer, first] = ["To reduce water loss", "less water is lost"];
    const [alone, both] = await checkStatements(grader, [
      { references: [first], answer },
      { references: [first, "smaller surface area"], answer },
    ]);
    expect(both).toEqual(alone);
  });

  test("finds a statement, or its denial, at the end of a long answer", async () => {
    const filler = "We wrote our table in pencil, then we washed the beakers. ".repeat(400);
    const [made, denied] = await checkStatements(
      grader,
      ["The splint relights.", "The splint never relights."].map((last) => ({
        references: ["splint relights"],
        answer: filler + last,
      })),
    );
    expect(made.passage).toBe("splint relights");
    expect(made.probability).toBeGreaterThan(0.8);
    expect(denied.probability).toBeLessThan(0.3);
  });
});

test("no answer is labelled correct beside a list of its contradictions", async () => {
  const references = [
    "The open switch makes a gap in the circuit, so no current flows through the bulb.",
  ];
  const question = "Why does the bulb go out when the switch is opened?";
  const [wrong, right] = await grader.grade(
    [
      "The circuit is closed and there is no gap.",
      "The open switch makes a gap in the circuit and that stops any current flowing through the bulb.",
    ].map((answer) => ({ question, references, answer })),
  );
  expect(wrong).toMatchObject({
    label: "contradictory",
    contradicted: expect.arrayContaining([expect.stringContaining("gap")]),
  });
  expect(right).toMatchObject({ label: "correct", contradicted: [] });
});
