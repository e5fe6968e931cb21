import { ChalkmarkError } from "@chalkmark/internal";
import { readMark, type StudentAnswer } from "@chalkmark/marking";
import type { ServedModels } from "../models.ts";
import type { Body } from "../schemas.ts";
import { withCache } from "../workspace/cache.ts";
import type { Entry, QuizFiles, Setup } from "../workspace/stored.ts";
import type { QuizRecord, Workspace } from "../workspace/workspace.ts";
import { MarkedQuiz } from "./marked-quiz.ts";
import { type HeldQuestion, Quiz } from "./quiz.ts";
import { readQuiz } from "./read-quiz.ts";
import type { Change } from "./schemas.ts";

/** A stored quiz in memory. Every change is committed before it shows here. */
export class OpenQuiz {
  record: QuizRecord;
  quiz: Quiz;
  readonly #workspace: Workspace;
  readonly #lessons: readonly StudentAnswer[];
  readonly #sources: string;
  #marked: MarkedQuiz | undefined;

  private constructor(workspace: Workspace, record: QuizRecord, quiz: Quiz, sources: Sources) {
    this.record = record;
    this.quiz = quiz;
    this.#workspace = workspace;
    this.#lessons = sources.lessons;
    this.#sources = sources.revisions;
  }

  static async load(workspace: Workspace, id: string): Promise<OpenQuiz> {
    const record = workspace.record(id);
    const [reading, entries] = [workspace.reading(id), workspace.entries(id)];
    const sources = await sourcesOf(workspace, record.setup);
    const quiz = await Quiz.open(record.setup, reading, entries, sources.lessons);
    return new OpenQuiz(workspace, record, quiz, sources);
  }

  /** Whether the workspace still holds what was loaded, here and in the quizzes that teach it. */
  isCurrent(): boolean {
    const { revision, setup } = this.#workspace.record(this.record.id);
    return (
      revision === this.record.revision && revisionsOf(this.#workspace, setup) === this.#sources
    );
  }

  async marked(models: ServedModels, signal: AbortSignal): Promise<MarkedQuiz> {
    this.#marked ??= await models.forClass((options, stamp) =>
      withCache(this.#workspace, this.record, stamp, (cache) =>
        MarkedQuiz.open(this.quiz, { ...options, cache, signal, learnFrom: this.#lessons }),
      ),
    );
    return this.#marked;
  }

  /** Commits the changes whose sender had seen what they replace. One that is sent twice does no harm. */
  enter(changes: readonly Change[]): {
    conflicts: Body<"MarksSaved">["conflicts"];
    questions: Set<HeldQuestion>;
  } {
    const { quiz } = this;
    if (quiz.problem) throw new ChalkmarkError("not-ready", quiz.problem);
    const conflicts: Body<"MarksSaved">["conflicts"] = [];
    const questions = new Set<HeldQuestion>();
    const entries = new Map<string, Entry>();
    const counts = quiz.counts();
    for (const [change, { answer, field, value, seen }] of changes.entries()) {
      const at = quiz.places.get(answer) ?? -1;
      const [held, question] = [quiz.file.answers[at], quiz.questionOf[at]];
      if (!held || question.edit?.leftOut)
        throw new ChalkmarkError("bad-request", "That answer is no longer in the quiz.");
      if (field === "mark") readMark(value ?? undefined, question.outOf, held.place);
      questions.add(question);
      const stored = (field === "mark" ? quiz.markOf(at) : held.comment) ?? null;
      const { value: now } = entries.get(field + answer) ?? { value: stored };
      if (now === value) continue;
      if (!(seen as unknown[]).includes(now)) {
        conflicts.push({ change, value: now });
        continue;
      }
      entries.set(field + answer, { answer, field, value });
      if (field === "mark") counts.marked += Number(value !== null) - Number(now !== null);
    }
    if (entries.size === 0) return { conflicts, questions };
    const made = [...entries.values()];
    this.record = this.#workspace.save(this.record, { setup: quiz.setup, counts, entries: made });
    quiz.enter(made);
    this.#marked?.refresh(made.filter(({ field }) => field === "mark").map(({ answer }) => answer));
    return { conflicts, questions };
  }

  /** Commits another set-up, or other files. After that, this is no longer current. */
  async change(
    changes: Partial<Setup> & Pick<Setup, "version">,
    files: QuizFiles | undefined,
    signal: AbortSignal,
  ): Promise<void> {
    const { id } = this.record;
    const { quiz: before } = this;
    if (changes.version !== before.setup.version)
      throw new ChalkmarkError(
        "stale",
        "This quiz was changed in another tab, so your change was not made. Look at it again.",
      );
    for (const source of changes.learnFrom ?? []) this.#workspace.record(source);
    const setup = { ...before.setup, ...changes, version: changes.version + 1 };
    const reread =
      files || changes.reading
        ? await readQuiz(files ?? this.#workspace.files(id), setup.reading, signal)
        : undefined;
    const open = (): Promise<Quiz> =>
      Quiz.open(setup, reread ?? before.reading, this.#workspace.entries(id));
    let after = await open();
    // A mark of 1 must not turn from all into a third because a scheme has gained two points.
    const rescaled = before.questions.filter(
      (old) =>
        before.isBegun(old) &&
        setup.edits[old.key]?.outOf === undefined &&
        old.edit?.outOf === undefined &&
        after.questions.some(({ key, outOf }) => key === old.key && outOf !== old.outOf),
    );
    for (const { key, outOf } of rescaled)
      setup.edits = { ...setup.edits, [key]: { ...setup.edits[key], outOf } };
    if (rescaled.length > 0) after = await open();
    if (!reread && after.problem && !before.problem)
      throw new ChalkmarkError("bad-request", after.problem);
    this.#workspace.save(this.record, { setup, counts: after.counts(), files, reading: reread });
  }
}

interface Sources {
  lessons: StudentAnswer[];
  revisions: string;
}

function revisionsOf(workspace: Workspace, { learnFrom }: Setup): string {
  return learnFrom.map((id) => workspace.record(id).revision).join();
}

async function sourcesOf(workspace: Workspace, setup: Setup): Promise<Sources> {
  const revisions = revisionsOf(workspace, setup);
  const lessons: StudentAnswer[][] = [];
  for (const id of setup.learnFrom) {
    const { setup: own } = workspace.record(id);
    lessons.push((await Quiz.open(own, workspace.reading(id), workspace.entries(id))).lessons());
  }
  return { lessons: lessons.flat(), revisions };
}
