import { expect, test } from "vitest";
import { file, fixture, fuzz, grid } from "../../test/files.ts";
import { readAnswers } from "../index.ts";

test.each(["snappy", "zstd", "gzip"])("reads %s, with its classes named", async (name) => {
  expect(await grid(fixture(`${name}.parquet`))).toEqual([
    ["id", "references", "answer", "label", "weight", "split"],
    ["1", '["It floats.","Ça flotte."]', "it floats", "correct", "0.1", "train"],
    ["4611686018427387905", '["It floats."]', "it sinks", "contradictory", "0.875", "test"],
    ["3", '["It floats."]', "", "", "", "test"],
  ]);
});

test("answers have their references and split", async () => {
  const [first] = await readAnswers(fixture("snappy.parquet"));
  expect(first).toMatchObject({ references: ["It floats.", "Ça flotte."], split: "train" });
});

test("a file that is cut short is refused, and a header that begins alike is text", async () => {
  const { bytes } = fixture("snappy.parquet");
  await expect(grid(file("a", bytes.subarray(0, 900)))).rejects.toThrow(/damaged or cut short/);
  expect(await grid(file("a.tsv", "PAR1\tb\n1\t2"))).toHaveLength(2);
});

test("mutations give a table or a typed error", () => fuzz(fixture("snappy.parquet"), grid));
