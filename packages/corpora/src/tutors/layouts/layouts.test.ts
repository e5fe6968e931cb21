import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { corporaFolder, describeWith } from "@chalkmark/internal/test";
import { expect, test } from "vitest";
import { file, fuzz, jsonFile, jsonLines } from "../../../test/files.ts";
import { encodeTable, readResponses } from "../../index.ts";

const FOLDER = new URL("../../../fixtures/chats/", import.meta.url);
const fixture = (name: string) => file(name, readFileSync(new URL(name, FOLDER)));
const json = (name: string) => JSON.parse(String(fixture(name).bytes));
const read = async (source, options?) =>
  (await readResponses(source, options)).responses.map((r) => [r.tutor, r.history, r.response]);

const [ASKED, HINT] = ["Student: Is 7x8 54?", "Try 7x7 first."];
const GREETED = `Student: Hi\nTutor: EARLIER greeting\n${ASKED}`;
const SAID = "Student: I think 6 times 7 is 13.";
const SUM = "Tutor: What is 6 times 7?\nStudent: It is 13.";
const ADDED = "You added 6 and 7. What do six groups of 7 make?";
const [SEVEN, GROUPS] = [
  "Student: What is 3 x 4? I got 7",
  "That is 3 + 4. What do three groups of 4 make?",
];

const TRACED = [
  [
    "tutor-v2",
    "Tutor: What is 6 x 7?\nStudent: 48",
    "Try counting six groups of 7. What do five groups make?",
  ],
];

const WANTED = {
  "bedrock-invocation.jsonl": TRACED,
  "langfuse-json-reply.jsonl": TRACED,
  "langfuse-trace.json": TRACED,
  "otel-genai.jsonl": TRACED,
  "anthropic-citations.jsonl": [["tutor", ASKED, "The book says 7x7 is 49, so add 7."]],
  "anthropic-search-result.jsonl": [["tutor", ASKED, HINT]],
  "bridge-shape.json": [
    ["Novice", SUM, "No. It is 42."],
    ["Expert", SUM, ADDED],
  ],
  "cc-batch-output.jsonl": [["gpt-4o", "", HINT]],
  "cc-choices-beside.jsonl": [["gpt-4o", GREETED, HINT]],
  "cc-refusal.jsonl": [["tutor", GREETED, "I can't help with that."]],
  "chatgpt-export.json": [["m", SAID, ADDED]],
  "claude-export.json": [["tutor", SAID, ADDED]],
  "gemini-batch.jsonl": [["gemini-2.5-pro", ASKED, HINT]],
  "gemini-no-role.jsonl": [["tutor", ASKED, HINT]],
  "langchain.jsonl": [["tutor", SEVEN, GROUPS]],
  "mathdial-shape.jsonl": [["Teacher", SUM, ADDED]],
  "null-last.jsonl": [["v2", `Student: I got 7\nTutor: ${GROUPS}\nStudent: 11`, ""]],
  "promptfoo-results.json": [
    ["v1", SAID, ADDED],
    ["v2", SAID, "Great job!"],
  ],
  "request-response.jsonl": [["gpt", SEVEN, GROUPS]],
  "responses-items-reasoning.jsonl": [["tutor", ASKED, HINT]],
  "think-tags.jsonl": ["plain", "thinking"].map((name) => [name, SUM, "Great job, that is right!"]),
  "user-text-turns.json": [["tutor", SUM, ADDED]],
};

test.each(readdirSync(FOLDER))("%s, in any container", async (name) => {
  expect(await read(fixture(name))).toEqual(WANTED[name]);
  const text = String(fixture(name).bytes).trim();
  const parsed = name.endsWith("l") ? text.split("\n").map((line) => JSON.parse(line)) : json(name);
  const records = parsed.results?.results ?? [parsed].flat();
  const containers = [jsonLines(...records), jsonFile("a.json", records)];
  if (records.length === 1) containers.push(jsonFile("a.json", records[0]));
  for (const source of containers) expect(await read(source)).toEqual(WANTED[name]);
});

test.each(readdirSync(FOLDER))(
  "%s gives the same replies from the rows written for it",
  async (name) => {
    const table = await readResponses(fixture(name));
    const chunks = [];
    for await (const chunk of encodeTable("out.csv", table)) chunks.push(Buffer.from(chunk));
    expect(await read(file("out.csv", Buffer.concat(chunks)))).toEqual(WANTED[name]);
  },
);

test.each([
  "bridge-shape.json",
  "chatgpt-export.json",
  "claude-export.json",
  "promptfoo-results.json",
  "mathdial-shape.jsonl",
  "gemini-batch.jsonl",
  "cc-batch-output.jsonl",
  "langchain.jsonl",
  "bedrock-invocation.jsonl",
  "langfuse-json-reply.jsonl",
  "langfuse-trace.json",
  "otel-genai.jsonl",
])("mutations of %s give responses or a typed error", (name) => fuzz(fixture(name), readResponses));

test("ChatGPT's hidden nodes, thoughts, tool calls and citations are left out", async () => {
  const message = (role, text, rest = {}) => ({
    author: { role },
    content: { content_type: "text", parts: [text] },
    ...rest,
  });
  const messages = [
    message("user", "About me", { metadata: { is_visually_hidden_from_conversation: true } }),
    message("user", "7"),
    message("assistant", "", {
      content: { content_type: "reasoning_recap", content: "Thought for 2s" },
    }),
    message("assistant", "search(7)", { recipient: "web" }),
    message("tool", "Seven is prime."),
    message("assistant", "Did you add?\ue200cite\ue202turn0\ue201", {
      metadata: { model_slug: "o" },
    }),
  ];
  const mapping = Object.fromEntries(
    messages.map((one, at) => [at, { message: one, parent: String(at - 1) }]),
  );
  const source = () =>
    jsonFile("a.json", [{ mapping, current_node: "5", default_model_slug: "m" }]);
  expect(await read(source(), { turns: "all" })).toEqual([["o", "Student: 7", "Did you add?"]]);
  mapping[0].parent = "5";
  await expect(read(source())).rejects.toThrow(/record 1: "parent" .* loop/);
});

test("of Claude's branches, the latest is read", async () => {
  const chat_messages = [
    ["human", "7", "none"],
    ["assistant", "Old", "0"],
    ["assistant", "New", "0"],
  ].map(([sender, text, parent_message_uuid], at) => ({
    uuid: String(at),
    sender,
    text,
    content: [],
    parent_message_uuid,
  }));
  expect(await read(jsonFile("a.json", [{ chat_messages }]), { turns: "all" })).toEqual([
    ["tutor", "Student: 7", "New"],
  ]);
});

test("promptfoo's prompts are rivals on one dialogue, without their instructions", async () => {
  const vars = { said: "13", problem: "6 times 7?", expected_answer: "42" };
  const result = (label, promptIdx, response) => ({
    provider: { id: "v1" },
    prompt: { label, raw: `Be ${label}. 6 times 7? The answer is 42. They said: 13` },
    ...{ promptIdx, testIdx: 0, vars, response },
  });
  const results = [result("kind", 0, { output: "Hm." }), result("brief", 1, { error: "429" })];
  const { responses } = await readResponses(jsonFile("a.json", { results: { results } }));
  const shared = { dialogue: 0, history: "Tutor: 6 times 7?\nStudent: 13", expectedAnswer: "42" };
  expect(responses).toMatchObject([
    { ...shared, tutor: "v1 / kind", response: "Hm." },
    { ...shared, tutor: "v1 / brief", response: "" },
  ]);
});

test("MathDial opens with the problem and the student's solution, which are no replies", async () => {
  const conversation =
    "Teacher: (generic)Why?|EOM|Ada: I added.|EOM|Teacher: (focus)(Hint) Groups!|EOM|Ada: Oh.";
  const log = jsonLines({
    question: "6 times 7?",
    student_incorrect_solution: "13",
    ground_truth: "42",
    conversation,
  });
  const opening = "Tutor: 6 times 7?\nStudent: 13";
  expect(await read(log, { turns: "all" })).toEqual([
    ["Teacher", opening, "Why?"],
    ["Teacher", `${opening}\nTutor: Why?\nStudent: I added.`, "(Hint) Groups!"],
  ]);
});

describeWith("corpora", "real dialogues", () => {
  test("MathDial, Bridge and CIMA are read whole", async () => {
    const mathdial = await readResponses(join(corporaFolder, "dialogues/mathdial-test.jsonl"));
    expect(mathdial.responses.filter(({ expectedAnswer }) => expectedAnswer)).toHaveLength(599);
    expect(mathdial.responses.filter(({ history }) => /\|EOM\||\(probing\)/.test(history))).toEqual(
      [],
    );
    const bridge = await readResponses(join(corporaFolder, "dialogues/bridge-test.json"));
    expect(bridge.responses.filter(({ tutor }) => tutor === "Expert")).toHaveLength(210);
    const cima = await readResponses(join(corporaFolder, "dialogues/cima.json"));
    expect(cima.responses[0]).toMatchObject({ tutor: "Teacher", turn: 11 });
    expect(
      new Set(cima.responses.map(({ expectedAnswer }) => expectedAnswer)).size,
    ).toBeGreaterThan(100);
  });
});

/** Copies of a value in which one field, at any depth, has another type. */
function* retyped(value) {
  for (const other of [null, 7, "", [], [null], {}, { toString: 1 }]) yield other;
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    for (const other of retyped(inner)) {
      yield Array.isArray(value) ? value.with(Number(key), other) : { ...value, [key]: other };
    }
  }
}

test.each(readdirSync(FOLDER))("%s survives a field of the wrong type", async (name) => {
  const text = String(fixture(name).bytes);
  const record = name.endsWith("l") ? JSON.parse(text.split("\n")[0]) : json(name);
  for (const changed of retyped(record)) {
    await readResponses(jsonFile("a.json", changed)).catch((error) =>
      expect(error.name, JSON.stringify(changed)).toBe("CorporaError"),
    );
  }
});
