import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { corporaFolder, describeWith, scratchFolder } from "../../../internal/test/index.ts";
import { readClassCorpus } from "./read.ts";

function sprag(rows) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "Question_data.csv"), "QuestionID,QuestionText\nP1,What is len?\n");
  const header = "QuestionID,ReferenceAnswer,StudentAnswer,avg_score";
  writeFileSync(join(folder, "refstdcombined.csv"), [header, ...rows].join("\n"));
  return readClassCorpus("sprag", folder);
}

test("gives marks as shares, leaves out unmarked rows and refuses marks out of range", async () => {
  expect(await sprag(["P1,Length,size,4.5", "P1,Length,count,4", "P1,Length,x,"])).toMatchObject([
    { question: "What is len?", references: ["Length"], answer: "size", mark: 0.9, right: true },
    { mark: 0.8, right: false },
  ]);
  await expect(sprag(["P1,Length,size,7"])).rejects.toThrow("P1 is out of range");
});

describeWith("corpora", "the real classes", () => {
  test.each([
    ["saf-english", "saf", 2112],
    ["saf-german", "saf", 2407],
    ["stita", "stita.xlsx", 333],
  ])("%s has its published size", async (corpus, path, size) => {
    expect(await readClassCorpus(corpus, join(corporaFolder, "classes", path))).toHaveLength(size);
  });
});
