import { join } from "node:path";
import { corporaFolder, describeWith, scratchFolder } from "@chalkmark/internal/test";
import { expect, test } from "vitest";
import { file, fuzz, jsonFile } from "../../test/files.ts";
import { readMrBench, toSubmission, writeSubmission } from "../index.ts";

const RESPONSES = {
  A: {
    response: "Look\u00a0again.\u00a0",
    annotation: { Actionability: "to some extent", Mistake_Location: " Yes " },
  },
  B: { response: "No." },
};
const DIALOGUE = { conversation_id: "007", conversation_history: "Student: 7", Topic: "sums" };
const V3 = jsonFile("a.json", [{ ...DIALOGUE, tutor_responses: RESPONSES }]);

test.each(["tutor_responses", "anno_llm_responses"])("reads %s", async (key) => {
  const record = { ...DIALOGUE, [key]: RESPONSES };
  const { responses } = await readMrBench(jsonFile("a.json", [record, record]));
  expect(responses[0]).toEqual({
    dialogue: 0,
    dialogueId: "007",
    history: "Student: 7",
    tutor: "A",
    response: "Look again.",
    studentCorrect: false,
    labels: new Map([
      ["actionability", "To some extent"],
      ["mistake-location", "Yes"],
    ]),
  });
  expect(responses.map(({ dialogue }) => dialogue)).toEqual([0, 0, 1, 1]);
});

test("a submission keeps the file's own fields and holds only the given labels", async () => {
  const path = join(scratchFolder(), "submission.json");
  const read = await readMrBench(V3);
  await writeSubmission(path, read, [{ identity: "GPT4" }, new Map([["actionability", "No"]])]);
  const tutor_responses = {
    A: { response: RESPONSES.A.response, annotation: { Tutor_Identification: "GPT4" } },
    B: { response: "No.", annotation: { Actionability: "No" } },
  };
  const again = await readMrBench(path);
  expect(again.dialogues).toEqual([{ ...DIALOGUE, tutor_responses }]);
  expect(again.responses[0].labels.get("identity")).toBe("GPT4");
  expect(() => toSubmission(read, [])).toThrow(/2 responses but 0 annotations/);
});

test("a tutor called __proto__ is like any other", async () => {
  const read = await readMrBench(file("a.json", String(V3.bytes).replace('"B"', '"__proto__"')));
  expect(read.responses.map(({ tutor }) => tutor)).toEqual(["A", "__proto__"]);
  expect(JSON.stringify(toSubmission(read, [{}, {}]))).toContain('"__proto__":{"response":"No."');
});

test("a faulty record is named", async () => {
  const source = jsonFile("a.json", [{ ...DIALOGUE, tutor_responses: { A: { text: "Hi" } } }]);
  await expect(readMrBench(source)).rejects.toMatchObject({
    code: "bad-record",
    place: 'dialogue 1, tutor "A"',
  });
});

test("mutations give responses or a typed error", () => fuzz(V3, readMrBench));

describeWith("corpora", "MRBench", () => {
  test("no response keeps the no-break space that gives Gemini away", async () => {
    const { responses } = await readMrBench(join(corporaFolder, "mrbench_v3_devset.json"));
    expect(responses).toHaveLength(2476);
    expect(responses.filter(({ response }) => /\u00a0|\s$/.test(response))).toEqual([]);
  });
});
