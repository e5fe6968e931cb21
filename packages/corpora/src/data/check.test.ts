import { expect, test } from "vitest";
import { jsonFile, zipFile } from "../../test/files.ts";
import { checkCorpusFile } from "../index.ts";

test("a partial MRBench file is counted, and its differences are named", async () => {
  const tutor_responses = { A: { response: "Hi", annotation: { Actionability: "No" } } };
  const source = jsonFile("dev.json", [{ conversation_history: "", tutor_responses }]);
  expect(await checkCorpusFile("mrbenchDev", source)).toEqual({
    problems: ["1 dialogues, not 300", "1 responses, not 2476", "1 labels, not 9904"],
    mrbench: { dialogues: 1, responses: 1, labels: { actionability: { No: 1 } } },
  });
});

test("a partial SemEval zip fails on every split", async () => {
  const xml =
    '<question><referenceAnswer>r</referenceAnswer><studentAnswer accuracy="correct"/></question>';
  const { problems } = await checkCorpusFile(
    "semeval3way",
    zipFile("a.zip", { "beetle/train/q.xml": xml }),
  );
  expect(problems).toHaveLength(7);
  expect(problems[0]).toContain("beetle train: 1 questions, not 47; 1 answers, not 3941");
});
