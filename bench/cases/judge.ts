import { join } from "node:path";
import { type Decoder, openDecoder } from "@chalkmark/backbones";
import { type ClassAnswer, readClassCorpus, writeTable } from "@chalkmark/corpora";
import { indicesByKey, mean, pick, sum } from "@chalkmark/internal";
import { rocAuc } from "@chalkmark/metrics-sra";
import { loadTokenizer } from "@chalkmark/tokenize-augment";
import { type JudgeHead, logOdds, readHead } from "../../packages/assess/src/node/judge/head.ts";
import { answerPassages } from "../../packages/assess/src/node/judge/passages.ts";
import { pool } from "../../packages/assess/src/node/judge/state-reader.ts";
import { chatTokenizer } from "../../packages/assess/src/node/judge/tokens.ts";
import type { Case, Peer, Settings, Verdict } from "../harness/case.ts";
import type { ClassFile } from "../harness/classes.ts";
import { type Run, runCommand } from "../harness/command.ts";

interface Question {
  prefix: number[];
  /** Each answer with the prompt's tail. */
  texts: number[][];
  right: boolean[];
}

interface Input {
  head: JudgeHead;
  decoder: Decoder;
  instruction: number[];
  tailLength: number;
  questions: Question[];
}

/** The state that the head reads, by question and answer. */
type States = ArrayLike<number>[][];

const skip = (): string | undefined =>
  process.env.CHALKMARK_TEST_HUB ? undefined : "set CHALKMARK_TEST_HUB=1 to download the judge";

/** Mohler's first ten questions that have 30 answers, of about 20 words each. */
async function realClass({ data, quick }: Settings): Promise<ClassAnswer[][]> {
  const rows = await readClassCorpus("mohler", join(data, "classes/mohler.csv"));
  return [...indicesByKey(rows.map(({ questionId }) => questionId)).values()]
    .filter((places) => places.length >= 30)
    .slice(0, quick ? 1 : 10)
    .map((places) => pick(rows, places.slice(0, 30)));
}

function command(round: "first" | "next", limit: number): Case<ClassFile, Run> {
  const mark = ({ path, rows }: ClassFile, flags: string[]): Run =>
    runCommand(["mark", path, "--out", `${path}.out.csv`, "--judge", "local", ...flags], rows);
  return {
    title: ({ rows }: ClassFile): string =>
      `Mark ${rows} real answers with the judge, ${round} round`,
    needsCorpora: true,
    skip,
    async prepare(settings: Settings): Promise<ClassFile> {
      const answers = (await realClass(settings)).flat();
      const input = { path: join(settings.scratch, "class.csv"), rows: answers.length };
      const rows = answers.map(({ question, references, answer }) => [
        question,
        references[0],
        answer,
      ]);
      await writeTable(input.path, { columns: ["question", "reference", "answer"], rows });
      mark(input, []);
      return input;
    },
    run: (input: ClassFile, { threads }: Settings): Run =>
      mark(input, ["--threads", String(threads), ...(round === "first" ? ["--no-cache"] : [])]),
    goal: {
      text: `under ${limit} s and 3.5 GB`,
      check: ({ megabytes }: Run, seconds: number): Verdict => ({
        ok: seconds < limit && megabytes < 3500,
        note: `${megabytes.toFixed(0)} MB`,
      }),
    },
  };
}

function pytorch(layers: "same" | "all", target: number): Peer<Input, States, States> {
  return {
    name: `PyTorch in bfloat16, ${layers === "all" ? "the whole model" : "the same layers"},`,
    target,
    python: ["judge.py", layers],
    send: ({
      head: { model, revision, depth, readout },
      instruction,
      tailLength,
      questions,
    }: Input): unknown => ({
      ...{ model, revision, depth, tokens: readout.tokens, instruction, tailLength, questions },
    }),
    agree(ours: States, theirs: States, { head, questions }: Input): Verdict {
      const [own, other] = [ours, theirs].map((all) =>
        all.map((states) => states.map((state) => logOdds(head.head, Float32Array.from(state)))),
      );
      const [ownAuc, otherAuc] = [own, other].map((scores) =>
        mean(questions.map(({ right }, at) => rocAuc(right, scores[at])).filter(Number.isFinite)),
      );
      const others = other.flat();
      const gap = mean(own.flat().map((score, at) => Math.abs(score - others[at])));
      const note = `AUC ${ownAuc.toFixed(3)} against ${otherAuc.toFixed(3)}; log-odds differ by ${gap.toFixed(2)} on average`;
      return { ok: gap < 0.25, note };
    },
  };
}

const reading: Case<Input, States> = {
  title({ questions }: Input): string {
    const texts = questions.flatMap(({ texts }) => texts);
    const tokens = sum(
      [...texts, ...questions.map(({ prefix }) => prefix)].map(({ length }) => length),
    );
    return `The judge reads ${texts.length} real answers, ${tokens.toLocaleString("en")} tokens`;
  },
  needsCorpora: true,
  skip,
  async prepare(settings: Settings): Promise<Input> {
    const head = await readHead();
    const { model, revision, depth, readout } = head;
    const { threads } = settings;
    const decoder = await openDecoder(model, { revision, layers: [depth], int8: true, threads });
    const tokens = chatTokenizer(await loadTokenizer(await decoder.tokenizerFolder()));
    const tail = tokens.markup(readout.tail);
    const questions = (await realClass(settings)).map((rows): Question => {
      const passages = rows.map((row) => answerPassages(row)[0]);
      return {
        prefix: tokens.text(passages[0].context),
        texts: passages.map(({ text }) => [...tokens.text(text), ...tail]),
        right: rows.map(({ right }) => right),
      };
    });
    const instruction = tokens.markup(readout.instruction);
    return { head, decoder, instruction, tailLength: tail.length, questions };
  },
  async run({ head, decoder, instruction, tailLength, questions }: Input): Promise<States> {
    const start = await decoder.readPrefix(instruction);
    const readout = { ...head.readout, layers: [1] };
    const all: States = [];
    for (const { prefix: ids, texts } of questions) {
      const prefix = await decoder.readPrefix(ids, { prefix: start });
      const own: Float32Array[] = [];
      for await (const { index, states } of decoder.read(texts, { prefix }))
        own[index] = pool(states, readout, tailLength);
      all.push(own);
    }
    return all;
  },
  peers: [pytorch("same", 0.77), pytorch("all", 0.4)],
};

export default [reading, command("first", 75), command("next", 2)];
