import { expect, test } from "vitest";
import { file, fixture, fuzz, jsonFile } from "../../test/files.ts";
import { readAnswers, readKey } from "../index.ts";

const KEY = "question_id,question,reference\nQ1,What is 2+2?,four\nQ1,,4\nQ2,What is 2-2?,zero\n";

async function joined(text: string, key = KEY) {
  const answers = await readAnswers(file("a.csv", text), { key: file("key.csv", key) });
  return answers.map(({ references }) => references.join());
}

test.each([
  ["id", "question_id,answer\nQ2,a\nQ1,b"],
  ["an id spelled another way", "Question No.,answer\n2,a\nq1,b"],
  ["a column called id", "id,answer\nQ2,a\nQ1,b"],
  ["text", "question,answer\nwhat is  2-2,a\nWhat is 2+2?,b"],
  ["an id under Question", "Question,answer\nQ2,a\nQ1,b"],
])("joins by %s", async (_, text) => {
  expect(await joined(text)).toEqual(["zero", "four,4"]);
});

test("ids that differ only as text stay apart", async () => {
  const key = "id,answer\n1.1,a\n1.10,b\n007,c\n7,d\n__proto__,e";
  expect(await joined("qid,answer\n1.10,x\n7,x\n__proto__,x", key)).toEqual(["b", "d", "e"]);
});

test("a key of one question serves a file that names none, even below a title", async () => {
  expect(await joined("Quiz\nanswer\nx\ny", "id,reference\n1,a")).toEqual(["a", "a"]);
});

test("a key may be a JSON object", async () => {
  expect(await readKey(jsonFile("key.json", { Q1: ["a", "b"], Q2: "c" }))).toEqual([
    { questionId: "Q1", references: ["a", "b"] },
    { questionId: "Q2", references: ["c"] },
  ]);
});

test.each([
  ["qid,answer\nQ3,a", KEY, /row 2: the key has no question "Q3", only "Q1", "Q2"/],
  ["id,question,answer\n1,What is 3+3?,a", KEY, /no question "What is 3\+3\?"/],
  ["question,answer\nWhy?,a", "id,question,answer\n1,Why?,a\n2,Why?,b", /two questions/],
  ["qid,answer\n1,a", "id,question,answer\n1,Why?,a\n1,How?,b", /row 3: the id "1"/],
  ["qid,answer\n1,a", "id,reference\n1,", /question "1": it has no reference/],
  ["qid,answer\n1,a", "id,notes\n1,a", /a key needs a column "reference"/],
])("explains a failed join of %j", async (text, key, message) => {
  await expect(joined(text, key)).rejects.toThrow(message);
});

test("mutations give a key or a typed error", () => fuzz(file("key.csv", KEY), readKey));

test("references may run on past the last header, but a sentence is not cut at its comma", async () => {
  const [colours] = await readKey(fixture("sheets/key-ragged.csv"));
  expect(colours.references).toEqual(["red", "green", "blue"]);
  expect(await joined("qid,answer\n1,x", "id,answer\n1,a,b")).toEqual(["a,b"]);
  await expect(readKey(file("a.csv", "id,reference\n1,It is warm, so it melts"))).rejects.toThrow(
    /row 2: it has 3 cells/,
  );
});

test("the answers' encoding serves the key too, unless that is UTF-8", async () => {
  const legacy = (text: string) => file("a.csv", Buffer.from(`${text}\n1,\xe4\xe0`, "latin1"));
  for (const key of [legacy("id,reference"), file("key.csv", "id,reference\n1,да")]) {
    const answers = await readAnswers(legacy("qid,answer"), { key, encoding: "windows-1251" });
    expect(answers).toMatchObject([{ answer: "да", references: ["да"] }]);
  }
});
