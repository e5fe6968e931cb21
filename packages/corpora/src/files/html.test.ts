import { expect, test } from "vitest";
import { jsonFile } from "../../test/files.ts";
import { readAnswers } from "../index.ts";

async function read(answer: string, question = "Why?") {
  return (
    await readAnswers(jsonFile("a.json", [{ question, reference: "<strong>r</strong>", answer }]))
  )[0];
}

test.each([
  ["<p>It isn&#39;t closed.</p>", "It isn't closed."],
  ['<P dir="ltr">one<br/>two</P><ul><li>three</li></ul>', "one\ntwo\nthree"],
  ["<p><br></p>", ""],
  ["<Unanswered>", ""],
  ["salt &amp; water\nsand", "salt & water\nsand"],
  ["<p>x<0 and a<b or c>d</p>", "x<0 and a<b or c>d"],
  [
    "<p>10<sup>-3</sup> H<sub>2</sub>O on the 1<sup>st</sup>, e<sup>x + 1</sup></p>",
    "10^-3 H2O on the 1st, e^(x + 1)",
  ],
  ["It <s>sinks</s> floats", "It floats"],
  ['<img src="a.png">', "[picture]"],
])("%j is %j", async (html, text) => {
  expect(await read(html)).toMatchObject({ answer: text, references: ["r"] });
});

test.each(["x<0", "a<b and c>d", "List<B> or vector<int>", "R&D; fish & chips", "<class 'int'>"])(
  "%j is not HTML",
  async (text) => {
    expect((await read(text)).answer).toBe(text);
  },
);

test("tags are the answer to a question about them", async () => {
  expect(await read("<i>r</i>", "Write r in bold HTML.")).toMatchObject({
    answer: "<i>r</i>",
    references: ["<strong>r</strong>"],
  });
});

test("endless nesting does not overflow the stack", async () => {
  expect((await read(`a${"<b><i>".repeat(5000)}</b>`)).answer).toBe("a...");
});
