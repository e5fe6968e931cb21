import { type JobOptions, option, sum } from "@chalkmark/internal";
import { AssessError } from "../../engine/errors.ts";
import type { Judge, JudgeOptions } from "../../engine/judge.ts";
import { type Completion, complete, completionsUrl, isLoopback, type Reply } from "./chat.ts";
import { resultCache } from "./results.ts";

/** One way to put a closed question to a server, and to read the log-odds of Yes from its reply. */
interface Protocol {
  request: string;
  fields: object;
  read(completion: Completion): number | undefined;
}

const LARGEST_LOG_ODDS = 6;
/** A bare verdict has no probability, so it counts for less than a sure one that has. */
const VERDICT_LOG_ODDS = 4;
/** No token is shorter than a byte, so this fits the smallest context that servers give by default. */
const SAFE_BYTES = 1900;
const PADDING_WORDS = 32;
const REQUESTS_AT_ONCE = 4;

/** llama-server, Ollama and vLLM stop thinking for one of these. Stricter servers refuse them. */
const NO_THINKING: object = {
  reasoning_effort: "none",
  chat_template_kwargs: { enable_thinking: false },
};

const LOG_PROBABILITIES: Protocol = {
  request: "Reply with one word: Yes or No.",
  fields: { max_tokens: 1, logprobs: true, top_logprobs: 10 },
  read({ choices }: Completion): number | undefined {
    const [{ message, logprobs } = {}] = choices ?? [];
    const likeliest = logprobs?.content?.[0]?.top_logprobs ?? [];
    const [yes, no] = [/^\W*yes\W*$/i, /^\W*no\W*$/i].map((word) =>
      sum(likeliest.map(({ token, logprob }) => (word.test(token) ? Math.exp(logprob) : 0))),
    );
    // With no content, the token was the start of the model's thinking.
    if (!message?.content || !(yes + no > 0.5)) return undefined;
    return Math.max(-LARGEST_LOG_ODDS, Math.min(LARGEST_LOG_ODDS, Math.log(yes / no)));
  },
};

const CONSTRAINED_JSON: Protocol = {
  request: 'Reply in JSON: {"answer": "Yes"} or {"answer": "No"}.',
  fields: {
    max_tokens: 1024,
    response_format: {
      type: "json_schema",
      json_schema: {
        name: "verdict",
        strict: true,
        schema: {
          type: "object",
          properties: { answer: { type: "string", enum: ["Yes", "No"] } },
          required: ["answer"],
          additionalProperties: false,
        },
      },
    },
  },
  read({ choices }: Completion): number | undefined {
    const [{ message = {}, finish_reason } = {}] = choices ?? [];
    // LM Studio can put the JSON where the thinking belongs. Only a whole reply counts.
    const text = String(message.content || message.reasoning_content || message.reasoning);
    const verdict = /^\s*(?:```(?:json)?\s*)?\{\s*"answer"\s*:\s*"(yes|no)"\s*\}[\s`]*$/i.exec(
      text,
    );
    if (!verdict || finish_reason === "length") return undefined;
    return verdict[1].toLowerCase() === "yes" ? VERDICT_LOG_ODDS : -VERDICT_LOG_ODDS;
  },
};

/** In the order that they are tried. */
const PROTOCOLS: readonly Protocol[] = [LOG_PROBABILITIES, CONSTRAINED_JSON].flatMap((protocol) => [
  { ...protocol, fields: { ...protocol.fields, ...NO_THINKING } },
  protocol,
]);

/** Puts closed questions to an OpenAI-compatible server. */
export function openServer(
  address: string,
  { model, folder, onNotice }: JudgeOptions,
): Required<Pick<Judge, "id" | "ask">> {
  const url = completionsUrl(address);
  if (!model) {
    const message = `A judge on a server needs ${option("judgeModel")}, the name of its model there.`;
    throw new AssessError("bad-option", message);
  }
  if (!isLoopback(url)) {
    const notice = `The judge is on ${url.host}, not on this machine. The text that it reads is sent there${url.protocol === "http:" ? ", unencrypted" : ""}.`;
    onNotice?.(notice, "judge-host");
  }
  const id = `${url.href} ${model}`;
  const cache = resultCache(folder);
  /** The first protocol that gave a verdict is tried first from then on. */
  let working: Protocol | undefined;

  function send(content: string, { fields }: Protocol, signal?: AbortSignal): Promise<Reply> {
    const messages = [{ role: "user", content }];
    return complete(url, { model, messages, temperature: 0, ...fields }, signal);
  }

  /** Some servers cut a long prompt in silence. A prompt was whole if a longer one counts more tokens. */
  async function wasWhole(
    content: string,
    { usage }: Completion,
    protocol: Protocol,
    signal?: AbortSignal,
  ): Promise<boolean> {
    const padded = { ...protocol, fields: { ...protocol.fields, max_tokens: 1 } };
    const reply = await send(content + " and".repeat(PADDING_WORDS), padded, signal);
    const longer = "completion" in reply ? reply.completion.usage?.prompt_tokens : undefined;
    return Number(longer) - Number(usage?.prompt_tokens) >= PADDING_WORDS / 2;
  }

  async function askOne(question: string, signal?: AbortSignal): Promise<number | undefined> {
    const isLong = Buffer.byteLength(question) > SAFE_BYTES;
    let problem = "";
    for (const protocol of new Set([working ?? PROTOCOLS[0], ...PROTOCOLS])) {
      const content = `${question} ${protocol.request}`;
      const reply = await send(content, protocol, signal);
      if ("refusal" in reply) {
        problem = reply.refusal;
        continue;
      }
      const yes = protocol.read(reply.completion);
      problem = yes === undefined ? "gave neither Yes nor No" : "may have cut the prompt";
      if (yes === undefined) continue;
      working ??= protocol;
      if (!isLong || (await wasWhole(content, reply.completion, protocol, signal))) return yes;
      break;
    }
    const failure = `The judge's model ${model} at ${url.origin} ${problem}.`;
    if (!isLong) throw new AssessError("judge-failed", failure);
    const advice =
      "This long text was left without its verdict. Raise the server's context length.";
    onNotice?.(`${failure} ${advice}`, "judge-too-long");
    return undefined;
  }

  async function* askAll(questions: string[], job: JobOptions): AsyncGenerator<[number, number?]> {
    // The first question goes alone, to find the protocol.
    for (let start = 0, end = 1; start < questions.length; start = end, end += REQUESTS_AT_ONCE) {
      const asked = questions.slice(start, end).map((question) => askOne(question, job.signal));
      for (const [at, outcome] of (await Promise.allSettled(asked)).entries()) {
        if (outcome.status === "rejected") throw outcome.reason;
        yield [start + at, outcome.value];
      }
    }
  }

  return {
    id,
    ask: (questions: readonly string[], job: JobOptions = {}): Promise<(number | undefined)[]> =>
      cache(id, questions, job, (missing) => askAll(missing, job)),
  };
}
