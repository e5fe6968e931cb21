import { createRandom, range } from "@chalkmark/internal";
import { expect, test } from "vitest";
import SCHEMES from "../../fixtures/exam-schemes.json" with { type: "json" };
import { readQuestions } from "../open.ts";
import { checkScheme } from "./check.ts";
import { describeScheme } from "./describe.ts";
import { parseScheme, readScheme } from "./read.ts";
import { writeScheme } from "./write.ts";

// The schemes are model-written, in the styles of several exam boards. `kinds` has the first letter
// of what each line is: answer, point, level, note, heading or unread.
test.each(SCHEMES)(
  "reads the scheme of $question",
  async ({ question, outOf, text, kinds, read }) => {
    const { scheme, lines } = await parseScheme([text], { question, outOf });
    expect(describeScheme(scheme, outOf)).toEqual(read);
    expect(lines.map(({ kind }) => kind[0]).join("")).toBe(kinds);
    const again = await readScheme(await writeScheme(scheme, { question, outOf }), {
      question,
      outOf,
    });
    expect(describeScheme(again, outOf)).toEqual(read);
  },
);

test("any jumble of lines gives a scheme that can be followed, and an account of each line", async () => {
  const all = SCHEMES.flatMap(({ text }) => text.split("\n"));
  const random = createRandom(1);
  const below = (end) => Math.floor(random() * end);
  for (const _ of range(300)) {
    const some = range(1 + below(6)).map(() => all[below(all.length)].slice(below(2) * below(12)));
    const text = some.filter((line) => line.trim()).join("\n");
    const { scheme, lines } = await parseScheme([text], { outOf: below(4) || undefined });
    expect(() => checkScheme(scheme, JSON.stringify(text))).not.toThrow();
    expect(lines.map((line) => line.text)).toEqual(
      text
        .split("\n")
        .map((line) => line.trim())
        .filter(Boolean),
    );
  }
});

test("writes a scheme in words where it can", async () => {
  const points = [
    { accept: ["heat", "warmth"] },
    { accept: ["fuel"], marks: 2, needs: [0] },
    { accept: ["it is wet"], marks: -1 },
  ];
  expect(await writeScheme({ points })).toBe(
    "heat // warmth (1)\nfuel (dependent on MP1) (2)\n-1 if it is wet",
  );
  const odd = { points: [{ accept: ["a (1) b"] }, { accept: ["c"] }] };
  expect(await readScheme(await writeScheme(odd))).toEqual(odd);
});

test("reads a rubric with a field for each level, and leaves other JSON as an answer", async () => {
  const rubric = JSON.stringify({
    Incorrect: "Vague",
    "Partially correct": "Has gaps",
    Correct: "Thorough",
  });
  expect(
    (await readScheme(rubric)).levels.map(({ to, descriptor }) => `${to} ${descriptor}`),
  ).toEqual(["2 Thorough", "1 Has gaps", "0 Vague"]);
  expect(await readScheme('{"name": "Ada"}')).toEqual({ answers: ['{"name": "Ada"}'] });
});

test.each([
  "heat (1)\nfuel (1)\n-1 if the unit is missing",
  "A photo (0.5 P) is taken. It must show the door (0.5 P) from the outside of the shop.",
])("warns of the line that it does not understand in %j", async (text) => {
  const codes = [];
  const [{ scheme }] = await readQuestions([{ references: [text], answer: "" }], {
    onWarning: (_, code) => codes.push(code),
  });
  expect([scheme.unread, codes]).toEqual([[text.split("\n").at(-1)], ["unread-scheme"]]);
});

test("a negative heading that it cannot place is not understood, and nor is its list", async () => {
  const { points, unread } = await readScheme(
    "• wind (1)\n• solar (1)\nThese are not what we want:\n• coal",
  );
  expect([points.length, unread]).toEqual([2, ["These are not what we want:", "• coal"]]);
});

test.each([
  ["Level 2 (4-6 marks): Full\nLevel 1 (1-3 marks): Thin", ["scaled-scheme"]],
  ["heat (2); fuel (2)", ["capped-scheme"]],
  ["heat (2); fuel (2)\nmax 3", []],
])("warns where %j does not fit a question out of 3", async (text, wanted) => {
  const codes = [];
  await readQuestions([{ references: [text], outOf: 3, answer: "" }], {
    onWarning: (_, code) => codes.push(code),
  });
  expect(codes).toEqual(wanted);
});

test("keeps every one of many alternatives", async () => {
  const names = [..."abcdefghij"].flatMap((one) =>
    [..."klmnopqrst"].map((other) => `name${one}${other}`),
  );
  expect((await readScheme(names.join(" / "))).answers).toEqual(names);
});
