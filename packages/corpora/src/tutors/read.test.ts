import { expect, test } from "vitest";
import { file, fuzz, jsonFile, jsonLines, listening } from "../../test/files.ts";
import { readResponses } from "../index.ts";

const MESSAGES = [
  { role: "system", content: "Be kind." },
  { role: "assistant", content: "What is 3 × 4?" },
  { role: "user", content: "7" },
  { role: "assistant", content: "Did you add?" },
];
const HISTORY = "Tutor: What is 3 × 4?\nStudent: 7";
const TOOL_USE = [
  { role: "assistant", content: null, tool_calls: [{}] },
  { role: "tool", content: "12" },
  {
    role: "assistant",
    content: [
      { type: "thinking", thinking: "…" },
      { type: "text", text: "Did you add?" },
    ],
  },
];

test.each([
  ["a chat log", jsonLines({ model: "A", messages: MESSAGES })],
  ["one chat as JSON", jsonFile("a.json", { tutor: "A", model: "B", messages: MESSAGES })],
  [
    "a chat that ends with the student",
    jsonLines({ model: "A", messages: [...MESSAGES, MESSAGES[2]] }),
  ],
  [
    "tool calls and parts",
    jsonLines({ model: "A", messages: [...MESSAGES.slice(0, 3), ...TOOL_USE] }),
  ],
  [
    "ShareGPT",
    jsonLines({
      model: "A",
      conversations: MESSAGES.map((m) => ({
        from: m.role.replace("assistant", "gpt"),
        value: m.content,
      })),
    }),
  ],
  [
    "Gemini",
    jsonLines({
      model: "A",
      contents: MESSAGES.map((m) => ({
        role: m.role.replace("assistant", "model"),
        parts: [{ text: m.content }],
      })),
    }),
  ],
  [
    "a reply beside its messages",
    jsonLines({
      model: "A",
      messages: MESSAGES.slice(0, 3),
      response: { choices: [{ message: MESSAGES[3] }] },
    }),
  ],
  [
    "a reply that repeats the last message",
    jsonLines({ model: "A", messages: MESSAGES, response: "Did you add?" }),
  ],
  ["a message on each line", jsonLines(...MESSAGES.map((m) => ({ ...m, model: "A" })))],
  ["a list of bare chats", jsonFile("a.json", [MESSAGES.map((m) => ({ ...m, model: "A" }))])],
  [
    "messages in a CSV cell",
    file("a.csv", `tutor,messages\nA,"${JSON.stringify(MESSAGES).replaceAll('"', '""')}"`),
  ],
  [
    "a table",
    file("a.csv", `Tutor Name,Conversation History,Tutor Response\nA,"${HISTORY}",Did you add?`),
  ],
  [
    "MRBench",
    jsonFile("a.json", [
      { conversation_history: HISTORY, tutor_responses: { A: { response: "Did you add?" } } },
    ]),
  ],
])("reads %s", async (_, source) => {
  const { responses, columns, rows } = await readResponses(source);
  expect(responses).toMatchObject([{ history: HISTORY, tutor: "A", response: "Did you add?" }]);
  expect(rows.map((row) => row.length)).toEqual([columns.length]);
});

test("all turns keep their chat's fields and id, and only the last has its labels", async () => {
  const log = jsonLines({ id: "c1", messages: MESSAGES, actionability: "yes" });
  const { responses, columns, rows } = await readResponses(log, { turns: "all" });
  expect(
    responses.map((r) => [r.dialogue, r.dialogueId, r.tutor, r.history, [...r.labels]]),
  ).toEqual([
    [0, "c1", "tutor", "", []],
    [1, "c1", "tutor", HISTORY, [["actionability", "Yes"]]],
  ]);
  expect(columns).toEqual([
    "id",
    "messages",
    "actionability",
    "conversation_id",
    "turn",
    "response",
  ]);
  expect(rows).toEqual([
    ["c1", null, null, "c1", 1, "What is 3 × 4?"],
    ["c1", MESSAGES, "yes", "c1", 3, "Did you add?"],
  ]);
});

test("chats that open alike but then differ keep their own ids", async () => {
  const other = MESSAGES.with(2, { role: "user", content: "8" });
  const log = jsonLines({ messages: MESSAGES }, { messages: other });
  const { responses } = await readResponses(log, { turns: "all" });
  expect(responses.map(({ dialogueId }) => dialogueId)).toEqual(["1", "1", "2", "2"]);
});

test("rival replies to one history share a dialogue", async () => {
  const { responses } = await readResponses(
    file("a.csv", "id,history,response\n1,h,a\n2,i,b\n3,h,c"),
  );
  expect(responses.map(({ dialogue, dialogueId }) => `${dialogue}:${dialogueId}`)).toEqual([
    "0:1",
    "1:2",
    "0:1",
  ]);
});

test("labels come from usual, mapped and the user's own columns", async () => {
  const source = file(
    "a.csv",
    "history,response,Mistake_Location,Next step,Warmth\nh,r,no,Yes,high",
  );
  const options = { columns: { actionability: "Next step" }, dimensions: ["warmth"] };
  const { responses } = await readResponses(source, options);
  expect(Object.fromEntries(responses[0].labels)).toEqual({
    "mistake-location": "No",
    actionability: "Yes",
    warmth: "high",
  });
});

test.each([
  [
    "a table",
    file(
      "a.csv",
      "history,response,Split,Labelled by,Expected answer,actionability\nh,r,test,model,12,1.0",
    ),
  ],
  [
    "a chat log",
    jsonLines({
      messages: MESSAGES,
      split: "test",
      labelled_by: "model",
      expected_answer: 12,
      annotation: { Actionability: 1 },
    }),
  ],
  [
    "rows of messages",
    jsonLines(
      ...MESSAGES.map((m) => ({
        ...m,
        split: "test",
        marked_by: "model",
        ground_truth: "12",
        actionability: 1,
      })),
    ),
  ],
  [
    "MRBench",
    jsonFile("a.json", [
      {
        conversation_history: "h",
        split: "test",
        expected_answer: "12",
        tutor_responses: {
          A: { response: "r", labelled_by: "model", annotation: { Actionability: 1 } },
        },
      },
    ]),
  ],
])("%s gives splits, labellers, expected answers and coded labels", async (_, source) => {
  const { responses } = await readResponses(source, { labels: { 1: "yes" } });
  const labels = new Map([["actionability", "Yes"]]);
  expect(responses).toMatchObject([
    { split: "test", labelledBy: "model", expectedAnswer: "12", labels },
  ]);
});

test("MRBench V2's split is its sources', and its missing solutions are no answers", async () => {
  const dialogue = {
    conversation_history: "h",
    Data: "Bridge",
    Split: "test",
    Ground_Truth_Solution: "Not Available",
  };
  const source = jsonFile("a.json", [
    { ...dialogue, anno_llm_responses: { A: { response: "r" } } },
  ]);
  const [{ split, expectedAnswer }] = (await readResponses(source)).responses;
  expect([split, expectedAnswer]).toEqual([undefined, undefined]);
  expect((await readResponses(source, { columns: { split: "Split" } })).responses[0].split).toBe(
    "test",
  );
});

test("a row of totals is no missing reply", async () => {
  const { warnings, ...options } = listening();
  const source = file("a.csv", "tutor,history,response\nA,h,r\nB,h,\nTotal,,");
  const { responses } = await readResponses(source, options);
  expect(responses.map(({ tutor }) => tutor)).toEqual(["A", "B"]);
  expect(warnings[0]).toContain("neither a dialogue nor a reply (row 4)");
});

test("the rows of one long chat grow with its length, not with its square", async () => {
  const size = async (turns: number) => {
    const messages = Array.from({ length: turns }, (_, at) => MESSAGES[2 + (at % 2)]);
    const log = jsonLines({ messages, notes: "x".repeat(10 * turns) });
    return JSON.stringify((await readResponses(log, { turns: "all" })).rows).length;
  };
  expect((await size(2000)) / (await size(200))).toBeLessThan(11);
});

test.each([
  [
    jsonLines({ messages: [{ role: "parent", content: "Hi" }] }),
    /line 1, message 1: the role "parent"/,
  ],
  [jsonLines({ messages: "Hi" }), /no response column/],
  [file("a.csv", "a,b\n1,2"), /no response column/],
])("explains a bad file", async (source, message) => {
  await expect(readResponses(source)).rejects.toThrow(message);
});

test("mutations give responses or a typed error", () =>
  fuzz(
    jsonLines({ model: "A", messages: [...MESSAGES, ...TOOL_USE] }, { messages: MESSAGES }),
    readResponses,
  ));
