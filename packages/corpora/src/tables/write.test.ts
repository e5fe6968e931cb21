import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@chalkmark/internal/test";
import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { file, grid } from "../../test/files.ts";
import { appendColumns, encodeTable, type TableContent, writeTable } from "../index.ts";

async function encoded(name: string, table: TableContent) {
  const chunks = [];
  for await (const chunk of encodeTable(name, table)) chunks.push(chunk);
  return file(name, Buffer.concat(chunks));
}

const AWKWARD = [
  "=1+1",
  "'=1",
  "'-1",
  "-1",
  "- a",
  "@x",
  "\tx",
  '="7"',
  "007",
  "<script>",
  "a;b",
  "_x0041_",
  "\v",
  "\x1a",
  "\ufffd",
  " pad ",
  "a\r\nb",
  '"',
  '\\"',
  "",
  "🌍",
];

test.each(["csv", "tsv", "xlsx", "json", "jsonl"])("any text survives %s", async (extension) => {
  const text = fc.array(fc.oneof(fc.constantFrom(...AWKWARD), fc.string()), { maxLength: 3 });
  const survives = async (parts: string[][]) => {
    const rows = parts.map((part, index) => [String(index), part.join("")]);
    const source = await encoded(`a.${extension}`, { columns: ["id", "answer"], rows });
    expect(await grid(source, { headers: ["answer"] })).toEqual([["id", "answer"], ...rows]);
  };
  await survives(AWKWARD.map((cell) => [cell]));
  await fc.assert(fc.asyncProperty(fc.array(text, { minLength: 1 }), survives), {
    seed: 1,
    numRuns: 30,
  });
});

test("formulas are guarded in CSV, and plain numbers are not", async () => {
  const cells = ["=A1", "+x", "-1+1", "@a", " =A1", "-1", "+2.5", -3];
  const { bytes } = await encoded("a.csv", { columns: ["=h"], rows: cells.map((cell) => [cell]) });
  expect(String(bytes)).toBe("'=h\n'=A1\n'+x\n'-1+1\n'@a\n' =A1\n-1\n+2.5\n-3\n");
});

test("XLSX holds a formula or a tag as text", async () => {
  const { bytes } = await encoded("a.xlsx", { columns: ["a"], rows: [["=A1"], ["<script>"]] });
  const xml = Object.values(unzipSync(bytes))
    .map((part) => strFromU8(part))
    .join();
  expect(xml).toContain(">=A1</t>");
  expect(xml).not.toMatch(/<f>|<script>/);
});

test("JSON keeps blank, repeated and awkward headers apart", async () => {
  const table = { columns: ["a", "a", "", "__proto__"], rows: [[1, 2, 3, 4]] };
  const { bytes } = await encoded("a.jsonl", table);
  expect(String(bytes)).toBe('{"a":1,"a_2":2,"column_3":3,"__proto__":4}\n');
});

test("results never displace an original column", () => {
  const columns = appendColumns(["Predicted", "Predicted_original"], ["predicted"]);
  expect(columns).toEqual(["Predicted_original_2", "Predicted_original", "predicted"]);
});

test("a failed write leaves the old file and nothing else", async () => {
  const folder = scratchFolder();
  const path = join(folder, "a.xlsx");
  await writeTable(path, { columns: ["a"], rows: [["old"]] });
  const before = readFileSync(path);
  const rows = [["a".repeat(40_000)]];
  await expect(writeTable(path, { columns: ["a"], rows })).rejects.toThrow(/cell A2/);
  await expect(writeTable(join(folder, "a.xls"), { columns: [], rows })).rejects.toThrow(
    /extension/,
  );
  expect(readFileSync(path)).toEqual(before);
  expect(readdirSync(folder)).toEqual(["a.xlsx"]);
});

test("XLSX is refused past its last column, or with a header too long for a cell", async () => {
  await expect(encoded("a.xlsx", { columns: Array(16_385).fill("a"), rows: [] })).rejects.toThrow(
    /16,384 columns/,
  );
  await expect(encoded("a.xlsx", { columns: ["a".repeat(32_768)], rows: [] })).rejects.toThrow(
    /cell A1/,
  );
});
