import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@chalkmark/internal/test";
import { expect, test } from "vitest";
import { file, fuzz } from "../../test/files.ts";
import { readLabelFile, writeLabelFile } from "../index.ts";

const GOLD =
  "id\tqid\ttestSet\tmodule\tcount\taccuracy\n007\tQ1\tunseen-answers\tEM\t1\tnon_domain\n";

test("a gold file is read, and written back the same", async () => {
  const lines = await readLabelFile(file("gold.txt", GOLD));
  expect(lines).toEqual([
    {
      id: "007",
      label: "non_domain",
      questionId: "Q1",
      module: "EM",
      corpus: "sciEntsBank",
      split: "unseen-answers",
    },
  ]);
  const path = join(scratchFolder(), "gold.txt");
  await writeLabelFile(path, lines, { kind: "gold" });
  expect(readFileSync(path, "utf8")).toBe(GOLD);
  await writeLabelFile(path, lines, { kind: "system" });
  expect(readFileSync(path, "utf8")).toBe("ID\tFold\tPredicted\n007\tNA\tnon_domain\n");
});

test.each([
  "ID\tFold\tPredicted\r\n007\tNA\tnon-domain\r\n\r\n",
  "ID\tFold\tActual\tPredicted\n007\t1\tcorrect\tnon_domain",
  "ID Fold Predicted\n007   1   non_domain",
  "ID;Fold;Predicted\n007;1;non_domain",
  "Item\tFold\tSystem\n007\t1\tnon_domain",
  "007\t1\tnon_domain",
  "Predicted\tID\tNote\nnon_domain\t007\tchecked",
])("reads the system file %j", async (text) => {
  expect(await readLabelFile(file("run.txt", text))).toEqual([{ id: "007", label: "non_domain" }]);
});

test("a line without its label is named", async () => {
  const text = "ID\tFold\tActual\tPredicted\n007\t1\tcorrect\t\n";
  await expect(readLabelFile(file("run.txt", text))).rejects.toMatchObject({ place: "row 2" });
});

test("mutations give labels or a typed error", () => fuzz(file("gold.txt", GOLD), readLabelFile));
