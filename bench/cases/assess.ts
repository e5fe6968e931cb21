import { join } from "node:path";
import { type GatedReply, gateTutors } from "@chalkmark/assess";
import { readResponses } from "@chalkmark/corpora";
import { range } from "@chalkmark/internal";
import type { Case, Settings, Verdict } from "../harness/case.ts";

interface Input {
  replies: GatedReply[];
  /** The process's peak memory once it has gated a quarter of them. */
  kilobytes: number;
}

/** Real replies, each with a dialogue of its own, so that no reading of one is shared. */
const bench: Case<Input, number> = {
  title: ({ replies }: Input): string =>
    `Check, label and gate ${replies.length.toLocaleString("en")} tutors' replies`,
  needsCorpora: true,
  async prepare({ data, quick }: Settings): Promise<Input> {
    const { responses } = await readResponses(join(data, "MRBench_V2.json"));
    const replies = range(quick ? 1000 : 20_000).map((row) => {
      const { history, response, tutor, expectedAnswer } = responses[row % responses.length];
      return {
        history: `Tutor: Hello${"!".repeat(row % 16)}\n${history}`,
        response,
        tutor,
        expectedAnswer,
      };
    });
    await gateTutors(replies.slice(0, replies.length / 4));
    return { replies, kilobytes: process.resourceUsage().maxRSS };
  },
  run: async ({ replies }: Input): Promise<number> => (await gateTutors(replies)).responses.length,
  goal: {
    text: "500 replies a second, in flat memory for each",
    check(rows: number, seconds: number, { kilobytes }: Input): Verdict {
      const each = (process.resourceUsage().maxRSS - kilobytes) / (0.75 * rows);
      const note = `${Math.round(rows / seconds)} a second; ${each.toFixed(1)} kB for each further reply`;
      return { ok: rows / seconds >= 500 && each < 20, note };
    },
  },
};

export default bench;
