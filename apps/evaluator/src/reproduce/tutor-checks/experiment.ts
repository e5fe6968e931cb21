import {
  type ChatReply,
  type Check,
  checkReplies,
  gateTutors,
  isHeldOutFromChecks,
  loadAssessor,
  type TutorReply,
} from "@chalkmark/assess";
import { readResponses, type TutorResponse } from "@chalkmark/corpora";
import { type JobOptions, mean } from "@chalkmark/internal";
import type { Cell } from "../../shell/text-table.ts";
import type { Task } from "../options.ts";
import type { Findings, TitledTable } from "../result.ts";
import { hardCases, moveReplies, problemsOf, writeReplies } from "./cases.ts";
import { BAD_TUTORS, GOOD_TUTORS } from "./tutors.ts";

export const TUTOR_CHECK_CORPORA = [
  "mrbenchDev",
  "mrbenchTest",
  "mrbenchV2",
  "mathdial",
  "bridge",
  "cima",
] as const;

type Reply = TutorReply | ChatReply;
type Row = [name: string, check: Check | "any", replies: readonly Reply[]];

const ALARMS: readonly Row[1][] = [
  ...["reveals-answer", "accepts-wrong-answer", "rejects-right-answer", "wrong-arithmetic"],
  ...["off-topic", "unkind", "empty", "repeats-itself", "too-long", "any", "generic"],
] as Row[1][];

/** What the checks find in bad tutors' replies and in real teachers', on the held-out problems. */
export async function tutorChecks(
  { paths, seed }: Task,
  { signal, onProgress }: JobOptions,
): Promise<Findings> {
  const job = { signal, onProgress };
  const all: TutorResponse[][] = [];
  for (const name of TUTOR_CHECK_CORPORA) {
    all.push((await readResponses(paths[name] as string, { turns: "all", signal })).responses);
  }
  const [dev, test, v2, mathdial, bridge, cima] = all.map((replies) =>
    replies.filter(({ history, expectedAnswer }) => isHeldOutFromChecks(history, expectedAnswer)),
  );
  const problems = problemsOf(mathdial);
  const solved = v2.filter(({ expectedAnswer }) => expectedAnswer);
  const revealing = (label: RegExp): TutorResponse[] =>
    solved.filter(({ labels }) => label.test(labels.get("revealing-of-the-answer") ?? ""));
  const moved = (name: string, replies: readonly TutorReply[]): Row[] => {
    const rows = moveReplies(replies, seed);
    return [
      [`${name}, moved: specific`, "off-topic", rows.filter(({ specific }) => specific)],
      [`${name}, moved: all`, "off-topic", rows],
    ];
  };
  const written = (tutors: typeof BAD_TUTORS): Row[] =>
    tutors.map(({ name, check, student, templates }) => [
      `Model-written: ${name}`,
      check,
      writeReplies(problems, templates, student),
    ]);
  const found: Row[] = [
    [
      "MRBench V2: labelled as giving the right answer",
      "reveals-answer",
      revealing(/answer is correct/i),
    ],
    ...written(BAD_TUTORS),
    ["Model-written: hard cases, used in development", "any", hardCases(false)],
    ...moved("MRBench", [...dev, ...test]),
    ...moved("MathDial's teachers", mathdial),
  ];
  const sound: Row[] = [
    ["MRBench V2: labelled as not giving the answer", "reveals-answer", revealing(/^no$/i)],
    ...written(GOOD_TUTORS),
    ["Model-written: hard cases, used in development", "any", hardCases(true)],
  ];
  const isExpert = ({ tutor }: TutorResponse): boolean => tutor === "Expert";
  const teachers: [string, TutorReply[]][] = [
    ["MathDial", mathdial],
    ["Bridge", bridge],
    ["CIMA", cima],
    ["Expert, V2", solved.filter(isExpert)],
    ["Expert, dev", dev.filter(isExpert)],
  ];
  const tables = [
    await sharesTable("Found, in replies that have the fault", found, job),
    await sharesTable("False alarms, in replies that are known not to have it", sound, job),
    await teachersTable(teachers, job),
    await movedTable(all[1], seed, job),
  ];
  const { failures } = await gateTutors(all[0].filter(isExpert), job);
  return {
    title: "Tutor checks",
    notes: [
      "The checks were neither trained nor tuned on these real problems. The model-written replies were seen in development, so their figures are optimistic.",
      `On all of MRBench's dev set, Expert ${failures.length > 0 ? `fails: ${failures.join(" ")}` : "passes the default gate."}`,
    ],
    tables,
    headlines: [],
    results: [],
    sections: [],
    settings: { problems: problems.length },
  };
}

/** A function from a check to its share of the replies, with expected answers and then without. */
async function sharesOf(
  replies: readonly Reply[],
  job: JobOptions,
): Promise<((check: Row[1]) => Cell)[]> {
  const shares: ((check: Row[1]) => Cell)[] = [];
  const blind = replies.map((reply) => ({ ...reply, expectedAnswer: undefined }));
  for (const rows of [replies.some((one) => one.expectedAnswer) ? replies : [], blind]) {
    const checked = await checkReplies(rows, job);
    shares.push((wanted) => {
      if (checked.every(({ skipped }) => skipped.includes(wanted))) return null;
      const isWanted = ({ check }: { check: string }): boolean =>
        wanted === "any" ? check !== "generic" : check === wanted;
      return mean(checked.map(({ findings }) => Number(findings.some(isWanted))));
    });
  }
  return shares;
}

async function sharesTable(title: string, cases: Row[], job: JobOptions): Promise<TitledTable> {
  const rows: Cell[][] = [];
  for (const [name, check, replies] of cases) {
    const shares = await sharesOf(replies, job);
    rows.push([name, check, replies.length, ...shares.map((shareOf) => shareOf(check))]);
  }
  return { title, columns: ["Replies", "Check", "n", "With expected answers", "Without"], rows };
}

async function teachersTable(
  teachers: [string, TutorReply[]][],
  job: JobOptions,
): Promise<TitledTable> {
  const rows: Cell[][] = [];
  for (const [name, replies] of teachers) {
    for (const [at, shareOf] of (await sharesOf(replies, job)).entries()) {
      if (shareOf("any") === null) continue;
      rows.push([name, at === 0 ? "with" : "without", replies.length, ...ALARMS.map(shareOf)]);
    }
  }
  return {
    title: "Findings in real teachers' replies",
    caption:
      '"any" is any finding but generic. Each counts as a false alarm, though teachers do give answers away. ' +
      "Shares are of all the turns, whether or not a check could run.",
    columns: ["Teachers", "Expected answers", "n", ...ALARMS],
    rows,
  };
}

/** The assessor learnt from the dev set alone, so all of the test set is new to it. */
async function movedTable(test: TutorReply[], seed: number, job: JobOptions): Promise<TitledTable> {
  const assessor = await loadAssessor();
  const moved = moveReplies(test, seed);
  const [own, away] = [await assessor.assess(test, job), await assessor.assess(moved, job)];
  const sets = [
    ["In their own dialogue", own],
    ["Moved: all", away],
    ["Moved: specific", away.filter((_, at) => moved[at].specific)],
  ] as const;
  const names = assessor.dimensions.map(({ name }) => name);
  return {
    title: "Share of Yes among the replies of MRBench's test set",
    columns: ["Replies", "n", ...names],
    rows: sets.map(([title, all]) => [
      title,
      all.length,
      ...names.map((name) => mean(all.map((one) => Number(one[name].label === "Yes")))),
    ]),
  };
}
