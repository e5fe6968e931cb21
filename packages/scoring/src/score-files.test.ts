import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@chalkmark/internal/test";
import { expect, test } from "vitest";
import { compareFiles, scoreFiles } from "./index.ts";

// The commands' tests cover the formats. These cover what only a program can see.
const write = (...texts) =>
  texts.map((text) => {
    const path = join(scratchFolder(), "labels.csv");
    writeFileSync(path, text);
    return path;
  });

test("takes plain objects as options, and gives rows and coded warnings", async () => {
  const [gold, run] = write("label,note\npass,a\nfail,b\n", "Guess,note\n1,a\n1,b\n");
  const codes = [];
  const { results, rows } = await scoreFiles(gold, run, {
    columns: { predicted: "Guess" },
    labels: { 1: "pass" },
    withRows: true,
    onWarning: (_, code) => codes.push(code),
  });
  expect([results[0].accuracy, codes]).toEqual([0.5, ["matched-in-order"]]);
  expect(rows).toMatchObject([{ gold: ["pass", "fail"], predicted: ["pass", "pass"] }]);
});

test("an error names the file, and an option where the command would name a flag", async () => {
  const [gold, run] = write("id,label\n1,a\n", "id,Guess\n1,a\n");
  await expect(scoreFiles(gold, run)).rejects.toMatchObject({
    code: "missing-column",
    file: run,
    message: expect.stringContaining("the option `columns.predicted = HEADER`"),
  });
  await expect(scoreFiles(gold, gold, { unit: "row" })).rejects.toThrow(/question, dialogue or/);
  await expect(compareFiles(gold, [gold], { baselines: ["majority"] })).rejects.toThrow(
    /trainGrader/,
  );
});
