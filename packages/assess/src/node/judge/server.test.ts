import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { scratchFolder } from "@chalkmark/internal/test";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { openJudge } from "./open.ts";

afterEach(() => vi.unstubAllEnvs());

const LONG = `Is it so? ${"word ".repeat(600)}`;

/** `respond` gives a body, or a status with a body and headers. */
async function mockServer(respond) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    requests.push({ ...body, url: request.url, key: request.headers.authorization });
    const reply = respond(body, body.messages[0].content);
    const [status, content, headers] = Array.isArray(reply) ? reply : [200, reply];
    response.writeHead(status, headers);
    response.end(typeof content === "string" ? content : JSON.stringify(content));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(close);
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  const onNotice = vi.fn();
  const open = (options = {}) => openJudge(url, { model: "m", onNotice, ...options });
  return { url, requests, onNotice, open, close, judge: await open() };
}

const said = (message, more = {}) => ({ choices: [{ message, finish_reason: "stop", ...more }] });
function withOdds(chances, content = "Yes") {
  const top_logprobs = Object.entries(chances).map(([token, p]) => ({
    token,
    logprob: Math.log(p),
  }));
  return said({ content }, { logprobs: { content: [{ top_logprobs }] } });
}
const counting = (prompt, limit = Infinity) => ({
  ...withOdds({ Yes: 0.9, No: 0.1 }),
  usage: { prompt_tokens: Math.min(limit, prompt.split(" ").length) },
});

test("log-probabilities of every spelling of Yes and No give the odds, and are cached", async () => {
  const { judge, open, requests, onNotice } = await mockServer(() =>
    withOdds({ Yes: 0.5, " yes": 0.3, No: 0.1, Not: 0.1 }),
  );
  expect((await judge.ask(["Is it?"]))[0]).toBeCloseTo(Math.log(8));
  expect(requests[0]).toMatchObject({ url: "/v1/chat/completions", model: "m", temperature: 0 });
  const folder = scratchFolder();
  const rows = ["Thaws", "Thaws", "Burns"].map((answer) => ({ references: ["Melts"], answer }));
  const first = await (await open({ folder })).read(rows);
  expect(first[0]).toBeCloseTo(Math.log(8) / 2);
  expect(await (await open({ folder })).read(rows)).toEqual(first);
  expect(requests).toHaveLength(3);
  expect(onNotice).not.toHaveBeenCalled();
});

test.each([
  ["gives no log-probabilities", () => said({ content: "Yes" }, { logprobs: null })],
  ["refuses them", () => [400, "logprobs are not supported"]],
  ["begins to think", () => withOdds({ Yes: 0.9, No: 0.1 }, "")],
  ["begins with another word", () => withOdds({ Well: 0.9, Yes: 0.09, No: 0.01 }, "Well")],
])("a server that %s is asked for JSON, from then on", async (_, first) => {
  const { judge, requests } = await mockServer((body) =>
    body.response_format ? said({ content: "", reasoning_content: '{"answer":"No"}' }) : first(),
  );
  expect(await judge.ask(["One?", "Two?"])).toEqual([-4, -4]);
  expect(requests.filter(({ messages }) => messages[0].content.includes("Two"))).toHaveLength(1);
});

test("a server that refuses the switches for thinking is asked without them", async () => {
  const { judge } = await mockServer((body) =>
    body.chat_template_kwargs ? [400, "unknown field"] : withOdds({ No: 1 }, "No"),
  );
  expect(await judge.ask(["Is it?"])).toEqual([-6]);
});

test.each([
  ["an empty body", "", "neither Yes nor No"],
  ["an empty reply", said({ content: "" }), "neither Yes nor No"],
  ["thinking alone", said({ reasoning: 'Perhaps {"answer": "Yes"}, or not' }), "neither Yes"],
  [
    "a reply that was cut",
    said({ content: '{"answer":"Yes"}' }, { finish_reason: "length" }),
    "neither",
  ],
  ["a web page", "<html>", "did not answer with JSON"],
  ["a failure", [500, "out of memory"], "status 500: out of memory"],
  ["a missing model", [404, "no model m"], "status 404: no model m"],
])("%s is an error, and never a verdict", async (_, reply, message) => {
  const { judge } = await mockServer(() => reply);
  await expect(judge.ask(["Is it?"])).rejects.toThrow(message);
});

test.each([
  ["cuts it in silence", (prompt) => counting(prompt, 500)],
  ["does not count its tokens", () => withOdds({ Yes: 1 })],
  ["refuses it", () => [400, "exceeds the context size"]],
  ["answers with nothing", () => said({ content: "" })],
])("a long prompt has no verdict from a server that %s", async (_, reply) => {
  const { judge, onNotice } = await mockServer((_, prompt) => reply(prompt));
  expect(await judge.ask([LONG])).toEqual([undefined]);
  expect(onNotice).toHaveBeenCalledWith(
    expect.stringContaining("context length"),
    "judge-too-long",
  );
});

test("a long prompt that fits has its verdict, and a busy server is asked again", async () => {
  let calls = 0;
  const { judge } = await mockServer((_, prompt) => (calls++ === 0 ? [503, ""] : counting(prompt)));
  expect((await judge.ask([LONG]))[0]).toBeCloseTo(Math.log(9));
});

test("the key goes to that server alone, and is in no message", async () => {
  vi.stubEnv("CHALKMARK_JUDGE_KEY", "s3cret");
  const other = await mockServer(() => withOdds({ Yes: 1 }));
  const { judge, requests } = await mockServer(() => [
    307,
    "s3cret moved",
    { location: other.url },
  ]);
  await expect(judge.ask(["Is it?"])).rejects.toThrow("status 307: … moved");
  expect(requests[0].key).toBe("Bearer s3cret");
  expect(other.requests).toEqual([]);
  expect(judge.id).not.toContain("s3cret");
});

test("a server that is not running is named", async () => {
  const { judge, url, close } = await mockServer(() => "");
  await close();
  await expect(judge.ask(["Is it?"])).rejects.toThrow(`${new URL(url).origin} cannot be reached`);
});

test("another host is named on opening, before anything is sent", async () => {
  const onNotice = vi.fn();
  await openJudge("https://models.example/v1", { model: "m", onNotice });
  expect(onNotice).toHaveBeenCalledWith(expect.stringContaining("models.example"), "judge-host");
});

test.each([
  ["lokal", { model: "m" }, 'must be "local"'],
  ["http://me:secret@127.0.0.1/v1", { model: "m" }, "CHALKMARK_JUDGE_KEY"],
  ["http://127.0.0.1/v1", {}, "the name of its model"],
])("%s is refused with %j", async (address, options, message) => {
  await expect(openJudge(address, options)).rejects.toThrow(message);
});
