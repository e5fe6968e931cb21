import { isDeepStrictEqual } from "node:util";
import { ChalkmarkError } from "@chalkmark/internal";
import type { Body } from "../schemas.ts";
import type { Entry, Setup, Upload } from "../workspace/stored.ts";
import { filesInUse, fileWith, nameAfter } from "./file-roles.ts";
import { scaled } from "./given-marks.ts";
import type { OpenQuiz } from "./open-quiz.ts";
import { isTeachersWork, Quiz } from "./quiz.ts";
import { readQuiz } from "./read-quiz.ts";
import type { FileRole, SetupChange } from "./schemas.ts";

const refusal = (message: string): ChalkmarkError => new ChalkmarkError("bad-request", message);

export function rolesOf(files: Setup["files"]): Record<string, FileRole> {
  return Object.fromEntries(files.map(({ id, role }) => [id, role]));
}

/**
 * Commits a change to a quiz's set-up or files. No mark changes its worth, but by `rescale` or `rescore`.
 * `uploads` are the files that `fileRoles` names, and the workspace does not hold yet.
 */
export async function changeSetup(
  { workspace, record, quiz: before }: OpenQuiz,
  request: Body<"QuizChange">,
  signal: AbortSignal,
  uploads?: ReadonlyMap<string, Upload>,
): Promise<void> {
  const { version, seen, fileRoles, rescale = {}, rescore = {}, ...change } = request;
  refuseIfStale(request, before.setup);
  const load = (id: string): Upload => uploads?.get(id) ?? workspace.file(record.id, id);
  const setup = changed(before.setup, change, fileRoles && filesWith(fileRoles, load));
  if (setup.learnFrom.includes(record.id)) throw refusal("A quiz cannot learn from itself.");
  for (const source of change.learnFrom ?? []) workspace.record(source);

  const isReplaced = (role: FileRole): boolean =>
    fileWith(setup.files, role)?.id !== fileWith(before.setup.files, role)?.id;
  const stored = workspace.entries(record.id);
  // Marks are tied to rows and words, so another class's file could take them for its own.
  if (isReplaced("answers") && stored.some(isTeachersWork))
    throw refusal(
      `You have begun to mark the answers in ${fileWith(before.setup.files, "answers")?.name}, so they stay in this quiz. Start a new quiz for other answers: it can learn from this one.`,
    );
  const isReread =
    isReplaced("answers") || isReplaced("key") || !isSame(setup.reading, before.setup.reading);
  const reading = isReread
    ? await readQuiz(filesInUse(setup.files, load), setup.reading, signal)
    : undefined;
  const clearsEntries = isReplaced("answers");
  const entries = clearsEntries
    ? []
    : [
        ...unrecordedScales(before),
        ...rescaled(before, rescale, rescore),
        ...rescored(before, rescale, rescore),
      ];
  const after = await Quiz.open(
    setup,
    reading ?? before.reading,
    clearsEntries ? [] : [...stored, ...entries],
  );
  if (!reading && after.problem && !before.problem) throw refusal(after.problem);
  workspace.save(record, {
    setup: after.setup,
    counts: after.counts(),
    uploads,
    reading,
    entries,
    clearsEntries,
  });
}

/** As JSON has them, where a field that is undefined is absent. */
function isSame(...values: [unknown, unknown]): boolean {
  const [one, other] = values.map((value) => JSON.parse(JSON.stringify(value ?? {})));
  return isDeepStrictEqual(one, other);
}

/** Refuses to replace a value that the sender has not seen. */
function refuseIfStale({ version, seen = {}, ...change }: Body<"QuizChange">, setup: Setup): void {
  const now = { ...setup, fileRoles: rolesOf(setup.files) };
  const fields = ["name", "fileRoles", "reading", "learnFrom", "output"] as const;
  const compared = [
    ...fields.map((field) => [now[field], seen[field], change[field]]),
    ...Object.entries(seen.edits ?? {}).map(([id, edit]) => [
      now.edits[id],
      edit,
      change.edits?.[id],
    ]),
  ];
  const isUnseen = compared.some(
    ([held, old, wanted]) => old && wanted && !isSame(held, old) && !isSame(held, wanted),
  );
  if (isUnseen || (version ?? setup.version) !== setup.version)
    throw new ChalkmarkError(
      "stale",
      "This quiz was changed in another tab, so your change was not made.",
    );
}

function filesWith(roles: Record<string, FileRole>, load: (id: string) => Upload): Setup["files"] {
  const used = Object.values(roles).filter((role) => role !== "unused");
  if (new Set(used).size < used.length)
    throw refusal("A quiz has one file of answers and one key.");
  return Object.entries(roles).map(([id, role]) => ({ id, role, name: load(id).name }));
}

function changed(
  old: Setup,
  { edits = {}, ...change }: Omit<SetupChange, "fileRoles" | "rescale" | "rescore">,
  files: Setup["files"] = old.files,
): Setup {
  const known = new Set(old.questions.map(({ id }) => id));
  if (Object.keys(edits).some((id) => !known.has(id)))
    throw refusal("The quiz has no such question. Reload the page.");
  const kept = Object.entries({ ...old.edits, ...edits }).filter(
    ([, edit]) => Object.keys(edit).length > 0,
  );
  const name = old.name === nameAfter(old.files) ? nameAfter(files) : old.name;
  return {
    ...old,
    name,
    ...change,
    files,
    edits: Object.fromEntries(kept),
    version: old.version + 1,
  };
}

/** Records what the marks and ticks that came in the file were given under, before anything can change it. */
function unrecordedScales(quiz: Quiz): Entry[] {
  if (quiz.problem) return [];
  return quiz.included.flatMap((question) =>
    quiz.markedIn(question).flatMap((at): Entry[] => {
      const { key: answer, givenOutOf, isEntered, ticks, tickedScheme } = quiz.file.answers[at];
      if (ticks && !tickedScheme)
        return quiz.markEntries(at, quiz.valueOf(at, "mark") as number | null, ticks as number[]);
      return !givenOutOf && (isEntered || question.hasOutOf)
        ? [{ answer, field: "outOf", value: question.outOf }]
        : [];
    }),
  );
}

type Rescale = NonNullable<SetupChange["rescale"]>;
type Rescore = NonNullable<SetupChange["rescore"]>;

function rescaled(quiz: Quiz, rescale: Rescale, rescore: Rescore): Entry[] {
  return Object.entries(rescale).flatMap(([id, { outOf, marks }]) => {
    const question = quiz.question(id);
    return quiz.markedIn(question).flatMap((at): Entry[] => {
      const { key: answer, place, teacherMark, isHeld } = quiz.file.answers[at];
      const scale: Entry = { answer, field: "outOf", value: outOf };
      const mark = quiz.markOf(at) ?? 0;
      const field = teacherMark && !isHeld ? "mark" : "tickedMark";
      if (marks === "scale")
        return [scale, { answer, field, value: scaled(mark, question.outOf, outOf) }];
      if (mark <= outOf || answer in rescore) return [scale];
      throw refusal(
        `${place}: your mark of ${mark} is above ${outOf}. Change it first, or scale the marks.`,
      );
    });
  });
}

/** An answer that has been ticked again under today's scheme has its right mark already. */
function rescored(quiz: Quiz, rescale: Rescale, rescore: Rescore): Entry[] {
  return Object.entries(rescore).flatMap(([answer, value]): Entry[] => {
    const at = quiz.places.get(answer);
    if (at === undefined) return [];
    const { key, scheme } = quiz.questionOf[at];
    const isCurrent = !rescale[key] && isSame(quiz.file.answers[at].tickedScheme, scheme);
    return isCurrent ? [] : [{ answer, field: "tickedMark", value }];
  });
}
