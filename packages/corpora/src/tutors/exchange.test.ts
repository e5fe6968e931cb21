import { expect, test } from "vitest";
import { file, jsonFile, jsonLines, listening } from "../../test/files.ts";
import { readResponses } from "../index.ts";

const tutor = (content, rest = {}) => ({ role: "assistant", content, ...rest });
const messages = [tutor("3 × 4?"), { role: "user", content: "7" }];
const HISTORY = "Tutor: 3 × 4?\nStudent: 7";
const REPLY = "Did you add?";
const text = (words, type = "text") => ({ type, text: words });
const choices = [{ message: tutor(REPLY) }];
const output = [
  { type: "reasoning", summary: [text("They added.", "summary_text")] },
  { type: "function_call", name: "check", arguments: "{}" },
  { type: "message", ...tutor([text(REPLY, "output_text")]) },
];
const langChain = (name, content) => ({
  lc: 1,
  type: "constructor",
  id: ["messages", name],
  kwargs: { content },
});

test.each([
  ["a Responses object", { input: messages, object: "response", output, text: { format: {} } }],
  [
    "a Responses call",
    { request: { input: messages }, response: { object: "response", error: null, output } },
  ],
  [
    "Responses items",
    { input: [...messages, output[1], { type: "function_call_output", output: "12" }, output[2]] },
  ],
  [
    "an Anthropic message beside its request",
    { messages, type: "message", ...tutor([text(REPLY)]) },
  ],
  [
    "an Anthropic batch",
    { messages, result: { type: "succeeded", message: tutor([text(REPLY)]) } },
  ],
  ["choices saved as text", { messages, choices: JSON.stringify(choices) }],
  [
    "a history that is text",
    { history: "Tutor: <think>12\nso</think>3 × 4?\nStudent: 7", reply: REPLY },
  ],
  [
    "a problem apart from such a history",
    { problem: "3 × 4?", history: "Student: 7", reply: REPLY },
  ],
  ["a text generation", { messages, generated_text: REPLY }],
  [
    "a Bedrock batch",
    { modelInput: { messages }, modelOutput: { output: { message: tutor(REPLY) } } },
  ],
  ["Ollama", { messages, message: tutor(REPLY), done: true }],
  [
    "Bedrock",
    { messages, output: { message: tutor([{ reasoningContent: {} }, { text: REPLY }]) } },
  ],
  ["a completion under any name", { messages, whatever: { choices } }],
  [
    "a completion saved as text",
    { request: JSON.stringify({ messages }), response: JSON.stringify({ choices }) },
  ],
  [
    "Gemini's thoughts",
    {
      contents: messages,
      candidates: [{ content: { parts: [{ text: "Hm", thought: true }, { text: REPLY }] } }],
    },
  ],
  [
    "LangChain's classes",
    {
      inputs: { messages: [[langChain("AIMessage", "3 × 4?"), langChain("HumanMessage", "7")]] },
      outputs: { generations: [[{ text: REPLY }]] },
    },
  ],
  [
    "LangChain's pairs",
    {
      messages: [
        ["ai", "3 × 4?"],
        ["human", "7"],
        ["ai", REPLY],
      ],
    },
  ],
  [
    "a graph's whole state",
    { input: { messages }, output: { messages: [...messages, tutor(REPLY)] } },
  ],
  [
    "the student's words apart from the history",
    { chat_history: [messages[0]], input: "7", output: REPLY },
  ],
  ["a problem apart from the chat", { problem: "3 × 4?", messages: [messages[1], tutor(REPLY)] }],
  ["a rating beside the chat", { messages: [...messages, tutor(REPLY)], feedback: "thumbs up" }],
  ["retrieved context", { context: "A textbook.", prompt: HISTORY, completion: REPLY }],
  [
    "a tool's result in the student's name",
    {
      messages: [
        ...messages,
        tutor([{ type: "tool_use" }]),
        { role: "user", content: [{ type: "tool_result", content: "12" }] },
        tutor(REPLY),
      ],
    },
  ],
  ["thinking with no opening tag", { messages, response: `They added.</think>\n${REPLY}` }],
  [
    "thinking in an earlier turn",
    { messages: [tutor("<thinking>12</thinking>3 × 4?"), messages[1]], response: REPLY },
  ],
])("the reply is found in %s", async (_, record) => {
  for (const source of [jsonLines(record), jsonFile("a.json", record)]) {
    const { responses } = await readResponses(source, { turns: "last" });
    expect(responses).toMatchObject([{ history: HISTORY, response: REPLY }]);
  }
});

test.each([
  ["null", { messages, response: null }],
  ["an error", { messages, error: "timeout" }],
  [
    "an error from the API",
    { messages, response: { status_code: 500, body: { error: { message: "Oops" } } } },
  ],
  ["no choices", { messages, choices: [] }],
  ["a tool call and nothing after", { messages: [...messages, tutor(null, { tool_calls: [{}] })] }],
  ["reasoning and nothing after", { input: [...messages, output[0]] }],
  ["thinking that was cut short", { messages: [...messages, tutor("<think>They added, so")] }],
])("%s is an empty reply, and never an earlier turn", async (_, record) => {
  const { warnings, ...options } = listening();
  const { responses } = await readResponses(jsonLines(record), options);
  expect(responses).toMatchObject([{ history: HISTORY, response: "" }]);
  expect(warnings).toEqual([expect.stringContaining("counts against the tutor (line 1)")]);
});

test.each([
  { choices: [{ message: tutor(null, { refusal: "No." }) }] },
  { choices: [{ message: tutor(""), finish_reason: "content_filter" }] },
  { output: [{ type: "message", ...tutor([{ type: "refusal", refusal: "No." }]) }] },
  { ...tutor([]), stop_reason: "refusal" },
  { candidates: [{ finishReason: "SAFETY" }] },
  { promptFeedback: { blockReason: "OTHER" } },
])("a refusal is marked: %j", async (response) => {
  const { responses } = await readResponses(jsonLines({ messages, response }));
  expect(responses).toMatchObject([{ history: HISTORY, refused: true }]);
});

test("records without the others' reply are failures of the same tutor", async () => {
  const log = jsonLines({ messages, response: { model: "m", choices } }, { messages });
  const unanswered = jsonLines(
    { messages: [...messages, tutor(REPLY, { model: "m" })] },
    { messages: [messages[1]] },
  );
  for (const source of [log, unanswered]) {
    const { responses } = await readResponses(source);
    expect(responses.map((one) => [one.tutor, one.response])).toEqual([
      ["m", REPLY],
      ["m", ""],
    ]);
  }
});

test("each choice is a reply, and so is each answer of a log without requests", async () => {
  const two = [tutor("A"), tutor("B")];
  for (const source of [
    jsonLines({ messages, choices: two.map((message) => ({ message })) }),
    jsonLines(...two),
  ]) {
    expect((await readResponses(source)).responses.map(({ response }) => response)).toEqual([
      "A",
      "B",
    ]);
  }
});

test("a chat that ends with the student is warned of", async () => {
  const { warnings, ...options } = listening();
  await readResponses(jsonLines({ messages, title: "Times tables" }), options);
  expect(warnings).toEqual([expect.stringContaining("`columns.response = PATH` (line 1)")]);
});

test("it is refused where an unknown field may hold the reply, until one is named", async () => {
  const log = jsonLines({ messages, got: { said: REPLY } });
  await expect(readResponses(log)).rejects.toThrow(/line 1: .*"got" may hold.*got\.said/s);
  const reply = async (columns) => (await readResponses(log, { columns })).responses[0].response;
  expect(await reply({ response: "got.said" })).toBe(REPLY);
  expect(await reply({ history: "messages" })).toBe("3 × 4?");
});

const trace = {
  log: [
    { who: "tutor", said: "3 × 4?" },
    { who: "pupil", said: "7" },
  ],
  out: [{ words: REPLY }],
};

test.each([
  jsonLines({ trace }),
  jsonFile("a.json", { trace }),
  file("a.csv", `n,trace\n1,"${JSON.stringify(trace).replaceAll('"', '""')}"`),
])("paths read any other shape, and the refusal shows them: $name", async (source) => {
  await expect(readResponses(source)).rejects.toThrow(
    /columns.response = PATH.*out\[0\]\.words {2}"Did you add\?"/s,
  );
  const columns = {
    response: "trace.out[0].words",
    history: "trace.log",
    role: "who",
    content: "said",
  };
  expect((await readResponses(source, { columns })).responses).toMatchObject([
    { history: HISTORY, response: REPLY },
  ]);
  await expect(
    readResponses(source, { columns: { response: "trace.out[0].word" } }),
  ).rejects.toThrow(/no record has the path "trace.out\[0\].word".*trace\.out\[0\]\.words/s);
});

test.each([[{ tutor_said: REPLY }], [[{ tutor_said: REPLY }]]])(
  "%j is refused, not read as empty",
  async (response) => {
    const log = jsonLines({ messages, response });
    await expect(readResponses(log)).rejects.toThrow(
      /line 1: the response was not found.*response\S*tutor_said/s,
    );
  },
);
