import { join } from "node:path";
import { readAnswers, writeTable } from "@chalkmark/corpora";
import { createRandom, indicesByKey, range } from "@chalkmark/internal";
import { type Marking, openClass, type StudentAnswer } from "@chalkmark/marking";
import type { Case, Settings, Verdict } from "../harness/case.ts";
import { inRepository, type Run, runCommand } from "../harness/command.ts";

interface Input {
  path: string;
  rows: number;
}

const LABEL_MARKS: Readonly<Record<string, number>> = {
  correct: 2,
  partially_correct_incomplete: 1,
};

const count = (rows: number): string => rows.toLocaleString("en");

/** Example answers with words of others added, so that hardly any two are the same. A fifth are marked. */
async function classOf(questions: number, students: number): Promise<StudentAnswer[]> {
  const examples = await readAnswers(inRepository("examples/graded.csv"));
  const byQuestion = [...indicesByKey(examples.map(({ question }) => question)).values()];
  const words = examples.flatMap(({ answer }) => answer.split(" "));
  const random = createRandom(1);
  const word = (): string => words[Math.floor(random() * words.length)];
  return range(students).flatMap((student) =>
    range(questions).map((number): StudentAnswer => {
      const own = byQuestion[number % byQuestion.length];
      const {
        question,
        references,
        answer,
        label = "",
      } = examples[own[Math.floor(random() * own.length)]];
      return {
        ...{ student: `S${student}`, questionId: `Q${number}`, question, references, outOf: 2 },
        answer: [answer, ...range(8).map(word)].join(" "),
        teacherMark: student % 5 === 0 ? (LABEL_MARKS[label] ?? 0) : undefined,
      };
    }),
  );
}

async function writeClass(folder: string, questions: number, students: number): Promise<Input> {
  const answers = await classOf(questions, students);
  const path = join(folder, `class-${answers.length}.csv`);
  await writeTable(path, {
    columns: [
      "student",
      "question_id",
      "question",
      "reference",
      "answer",
      "out_of",
      "teacher_mark",
    ],
    rows: answers.map((one) => [
      one.student,
      one.questionId,
      one.question,
      one.references?.[0],
      one.answer,
      one.outOf,
      one.teacherMark,
    ]),
  });
  return { path, rows: answers.length };
}

function mark({ path, rows }: Input, flags: readonly string[] = []): Run {
  return runCommand(["mark", path, "--out", `${path}.out.csv`, ...flags], rows);
}

function within(limit: number): NonNullable<Case<Input, Run>["goal"]> {
  return {
    text: `under ${limit} s`,
    check: ({ megabytes }: Run, seconds: number): Verdict => ({
      ok: seconds < limit,
      note: `${megabytes.toFixed(0)} MB`,
    }),
  };
}

const oneMark: Case<Marking, number> = {
  title: (): string => "One mark updates a question of 500 answers, a fifth of them marked",
  prepare: async (): Promise<Marking> => openClass(await classOf(1, 500)),
  run(marking: Marking): number {
    marking.setMark(marking.next(0)[0], 1);
    return marking.results().length;
  },
  goal: {
    text: "under 50 ms",
    check: (results: number, seconds: number): Verdict => ({
      ok: results === 500 && seconds < 0.05,
      note: "with every result and the order",
    }),
  },
};

const smallClass: Case<Input, Run> = {
  title: (): string => "Mark 300 answers, with start-up",
  prepare: ({ scratch }: Settings): Promise<Input> => writeClass(scratch, 10, 30),
  run: (input: Input): Run => mark(input),
  goal: within(1.5),
};

const accurate = (round: "first" | "next"): Case<Input, Run> => ({
  title: (): string => `The same with accurate, in the ${round} round`,
  skip: (): string | undefined =>
    process.env.CHALKMARK_TEST_HUB ? undefined : "set CHALKMARK_TEST_HUB=1 to download the encoder",
  async prepare({ scratch }: Settings): Promise<Input> {
    const input = await writeClass(scratch, 10, 30);
    mark(input, ["--preset", "accurate"]);
    return input;
  },
  run: (input: Input): Run =>
    mark(input, ["--preset", "accurate", ...(round === "first" ? ["--no-cache"] : [])]),
  goal: within(round === "first" ? 10 : 2),
});

const largeClass: Case<{ fifth: Run; whole: Input }, Run> = {
  title: ({ whole }: { whole: Input }): string =>
    `Mark ${count(whole.rows)} answers to 10 questions`,
  async prepare({ scratch, quick }: Settings): Promise<{ fifth: Run; whole: Input }> {
    const students = quick ? 250 : 5000;
    return {
      fifth: mark(await writeClass(scratch, 10, students / 5)),
      whole: await writeClass(scratch, 10, students),
    };
  },
  run: ({ whole }: { whole: Input }): Run => mark(whole),
  goal: {
    text: "under 1 GB, in about linear time",
    check({ megabytes }: Run, seconds: number, { fifth }: { fifth: Run }): Verdict {
      const growth = seconds / fifth.seconds;
      const note = `${megabytes.toFixed(0)} MB; ${growth.toFixed(1)} times as long as a fifth of the students`;
      return { ok: megabytes < 1000 && growth < 8, note };
    },
  },
};

export default [oneMark, smallClass, accurate("first"), accurate("next"), largeClass];
