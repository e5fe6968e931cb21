import { expect, test } from "vitest";
import { file, jsonFile, jsonLines } from "../../../test/files.ts";
import { readResponses } from "../../index.ts";

const read = async (source, options?) =>
  (await readResponses(source, options)).responses.map((r) => [r.tutor, r.history, r.response]);
const MESSAGES = [{ role: "user", content: "Is 6 x 7 48?" }];
const HINT = "What do five groups of 7 make?";
const WANTED = [["v2", "Student: Is 6 x 7 48?", HINT]];
const generation = (output, rest = {}) => ({
  ...{ traceId: "t", type: "GENERATION", model: "v2", input: MESSAGES, output },
  ...rest,
});

test("of a Langfuse trace, only the generation that the student saw is a reply", async () => {
  const toolCall = { content: [{ type: "text", text: "Checking." }, { type: "tool_use" }] };
  const steps = [
    generation('{"intent": "maths"}', { model: "router" }),
    generation(toolCall),
    { traceId: "t", type: "TOOL", input: "6*7", output: "The answer is 42." },
    generation(HINT),
  ];
  expect(await read(jsonLines(...steps))).toEqual(WANTED);
  expect(await read(jsonFile("page.json", { data: steps, meta: { page: 1 } }))).toEqual(WANTED);
  const observations = [...steps, generation("A question on sevens", { model: "titles" })];
  const trace = { id: "t", output: HINT, metadata: { answer: 42 }, observations };
  const columns = { expected_answer: "metadata.answer" };
  const { responses } = await readResponses(jsonLines(trace), { columns });
  expect(responses).toMatchObject([{ tutor: "v2", response: HINT, expectedAnswer: "42" }]);
});

test("a failed generation is a missing reply, and a trace with no reply is refused", async () => {
  expect(await read(jsonLines(generation(null)))).toEqual([["v2", WANTED[0][1], ""]]);
  const cut = generation('{"content": {"parts": [{"text": "What');
  expect(await read(jsonLines(cut))).toEqual([["v2", WANTED[0][1], ""]]);
  const tool = { traceId: "t", type: "TOOL", input: "6*7", output: "42" };
  await expect(read(jsonLines(tool))).rejects.toThrow("none of its spans is a model's reply");
});

test("OTLP's spans are read, and those of tools and agents are not", async () => {
  const messages = (role, content) =>
    JSON.stringify([{ role, parts: [{ type: "text", content }] }]);
  const span = (operation, said) => ({
    traceId: "t",
    attributes: Object.entries({
      "gen_ai.operation.name": operation,
      "gen_ai.request.model": "v2",
      "gen_ai.input.messages": messages("user", MESSAGES[0].content),
      "gen_ai.output.messages": messages("assistant", said),
    }).map(([key, stringValue]) => ({ key, value: { stringValue } })),
  });
  const spans = [span("execute_tool", "42"), span("chat", HINT), span("invoke_agent", "Done")];
  const exported = { resourceSpans: [{ scopeSpans: [{ spans }] }] };
  expect(await read(jsonFile("a.json", exported))).toEqual(WANTED);
});

test("Bedrock's streams are joined, and its tool calls and embeddings are left out", async () => {
  const invocation = (outputBodyJson) => ({
    ...{ schemaType: "ModelInvocationLog", modelId: "v2" },
    ...{ input: { inputBodyJson: { messages: MESSAGES } }, output: { outputBodyJson } },
  });
  const stream = [{ thinking: "42" }, { text: HINT.slice(0, 9) }, { text: HINT.slice(9) }];
  const log = jsonLines(
    invocation({ embedding: [0.5] }),
    invocation({ output: { message: { role: "assistant", content: [{ toolUse: {} }] } } }),
    invocation(stream.map((delta) => ({ type: "content_block_delta", delta }))),
  );
  expect(await read(log)).toEqual(WANTED);
});

test.each([
  [{ reasoning: "It is 42.", reply: HINT }, HINT],
  [{ level: "easy", next_step: HINT }, HINT],
  [{ name: "calculator", arguments: { sum: "6 x 7" } }, ""],
])("a reply in JSON is never assessed as it stands: %j", async (json, wanted) => {
  const messages = [...MESSAGES, { role: "assistant", content: JSON.stringify(json) }];
  expect(await read(jsonLines({ model: "v2", messages }))).toEqual([["v2", WANTED[0][1], wanted]]);
});

test("a cell of JSON with no reply in it is refused, with its paths", async () => {
  const table = file("a.csv", 'history,response\nStudent: 7,"{""a"": ""b c"", ""d"": ""e f""}"');
  await expect(read(table)).rejects.toThrow("response.a");
});

test.each([
  `Thinking: 6 x 7 is 42.\n\n${HINT}`,
  `Thinking: 6 x 7 is 42.\n\nThe student added a 6.\n\n${HINT}`,
  `Thinking: 6 x 7.\n\nIt is 42.\nSignature: abc=\n\n${HINT}`,
  `<think>42</think>${HINT}`,
])("promptfoo's thinking is not part of the reply: %j", async (output) => {
  const prompt = { raw: JSON.stringify(MESSAGES) };
  const result = { provider: { id: "v2" }, prompt, testIdx: 0, promptIdx: 0, response: { output } };
  expect(await read(jsonLines(result))).toEqual(WANTED);
});

test("a message's expected answer holds from the next turn, and student_correct for the last", async () => {
  const messages = [
    { role: "assistant", content: "2 + 2?", expected_answer: 4 },
    { role: "user", content: "4" },
    { role: "assistant", content: "Yes. 3 + 3?", expected_answer: 6 },
    { role: "user", content: "5" },
    { role: "assistant", content: "No." },
  ];
  const log = jsonLines({ messages, student_correct: false });
  const { responses } = await readResponses(log, { turns: "all" });
  expect(responses.map((one) => [one.expectedAnswer, one.studentCorrect])).toEqual([
    [undefined, undefined],
    ["4", undefined],
    ["6", false],
  ]);
  await expect(read(jsonLines({ messages, student_correct: "half" }))).rejects.toThrow(
    "true, false",
  );
});
