import { type Marking, openClass } from "@chalkmark/marking";
import type { Case, Settings, Verdict } from "../harness/case.ts";
import { type ClassFile, classOf, writeClass } from "../harness/classes.ts";
import { type Run, runCommand } from "../harness/command.ts";

const count = (rows: number): string => rows.toLocaleString("en");

function mark({ path, rows }: ClassFile, flags: readonly string[] = []): Run {
  return runCommand(["mark", path, "--out", `${path}.out.csv`, ...flags], rows);
}

function within(limit: number): NonNullable<Case<ClassFile, Run>["goal"]> {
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

const smallClass: Case<ClassFile, Run> = {
  title: (): string => "Mark 300 answers, with start-up",
  prepare: ({ scratch }: Settings): Promise<ClassFile> => writeClass(scratch, 10, 30),
  run: (input: ClassFile): Run => mark(input),
  goal: within(1.5),
};

const accurate = (round: "first" | "next"): Case<ClassFile, Run> => ({
  title: (): string => `The same with accurate, in the ${round} round`,
  skip: (): string | undefined =>
    process.env.CHALKMARK_TEST_HUB ? undefined : "set CHALKMARK_TEST_HUB=1 to download the encoder",
  async prepare({ scratch }: Settings): Promise<ClassFile> {
    const input = await writeClass(scratch, 10, 30);
    mark(input, ["--preset", "accurate"]);
    return input;
  },
  run: (input: ClassFile): Run =>
    mark(input, ["--preset", "accurate", ...(round === "first" ? ["--no-cache"] : [])]),
  goal: within(round === "first" ? 10 : 2),
});

const largeClass: Case<{ fifth: Run; whole: ClassFile }, Run> = {
  title: ({ whole }: { whole: ClassFile }): string =>
    `Mark ${count(whole.rows)} answers to 10 questions`,
  async prepare({ scratch, quick }: Settings): Promise<{ fifth: Run; whole: ClassFile }> {
    const students = quick ? 250 : 5000;
    return {
      fifth: mark(await writeClass(scratch, 10, students / 5)),
      whole: await writeClass(scratch, 10, students),
    };
  },
  run: ({ whole }: { whole: ClassFile }): Run => mark(whole),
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
