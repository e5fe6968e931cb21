// A member of your own: it asks a local OpenAI-compatible server, such as llama.cpp's or Ollama,
// to judge each answer, and learns from your rows how far to trust each verdict.
import type {
  AnswerInput,
  Context,
  JobOptions,
  Member,
  Predictor,
  Probabilities,
  Training,
} from "@chalkmark/assess";

type Settings = { model: string };

const VERDICTS: readonly string[] = ["right", "partly", "wrong"];

/** The address is not a setting: settings are saved, and a shared model must not choose where answers go. */
export function judgeAt(baseUrl: string): Member<AnswerInput, Settings, number[][]> {
  const asked = new Map<string, number>();

  /** The place of the server's verdict in `VERDICTS`, or one past them if it gave none. */
  async function ask(input: AnswerInput, model: string, signal?: AbortSignal): Promise<number> {
    const { question, references, answer } = input;
    const body = JSON.stringify({
      model,
      temperature: 0,
      messages: [
        {
          role: "system",
          content: `Judge the answer. Reply with one word: ${VERDICTS.join(", ")}.`,
        },
        { role: "user", content: JSON.stringify({ question, references, answer }) },
      ],
    });
    // Every fold meets the same answers.
    if (!asked.has(body)) {
      const headers = { "content-type": "application/json" };
      const response = await fetch(`${baseUrl}/chat/completions`, {
        method: "POST",
        headers,
        body,
        signal,
      });
      if (!response.ok) throw new Error(`${baseUrl} answered with status ${response.status}.`);
      const { choices } = (await response.json()) as {
        choices: { message: { content: string } }[];
      };
      const at = VERDICTS.indexOf(/\w+/.exec(choices[0].message.content.toLowerCase())?.[0] ?? "");
      asked.set(body, at < 0 ? VERDICTS.length : at);
    }
    return asked.get(body) as number;
  }

  return {
    // The state is each label's share of the training rows that got each verdict.
    async fit(
      { inputs, targets: [{ labels, classes }] }: Training<AnswerInput>,
      { model }: Settings,
      { signal }: Context,
    ): Promise<number[][]> {
      const counts = [...VERDICTS, "none"].map(() => labels.map(() => 0.5));
      for (const [row, input] of inputs.entries())
        counts[await ask(input, model, signal)][classes[row]]++;
      return counts.map((row) => row.map((count) => count / row.reduce((a, b) => a + b)));
    },
    async open(shares: number[][], { model }: Settings): Promise<Predictor<AnswerInput>> {
      return {
        async predict(inputs: readonly AnswerInput[], job?: JobOptions): Promise<Probabilities[]> {
          const rows: Probabilities = [];
          for (const input of inputs) rows.push(shares[await ask(input, model, job?.signal)]);
          return [rows];
        },
      };
    },
  };
}
