import { isDeepStrictEqual } from "node:util";
import { ChalkmarkError } from "@chalkmark/internal";
import { readMark, type StudentAnswer } from "@chalkmark/marking";
import type { ServedModels } from "../models.ts";
import type { Body } from "../schemas.ts";
import { withCache } from "../workspace/cache.ts";
import type { Entry, Setup } from "../workspace/stored.ts";
import type { QuizRecord, Workspace } from "../workspace/workspace.ts";
import { lessonsFor } from "./lessons.ts";
import { MarkedQuiz } from "./marked-quiz.ts";
import { type HeldQuestion, Quiz } from "./quiz.ts";
import type { Change } from "./schemas.ts";

type Conflicts = Body<"MarksSaved">["conflicts"];

export function storedQuiz(workspace: Workspace, { id, setup }: QuizRecord): Promise<Quiz> {
  return Quiz.open(setup, workspace.reading(id), workspace.entries(id));
}

/** A stored quiz in memory. Every change is committed before it shows here. */
export class OpenQuiz {
  record: QuizRecord;
  readonly quiz: Quiz;
  /** The earlier marks that teach each question. */
  readonly lessons: ReadonlyMap<string, StudentAnswer[]>;
  readonly workspace: Workspace;
  readonly #sources: string;
  #marked: MarkedQuiz | undefined;

  private constructor(workspace: Workspace, record: QuizRecord, quiz: Quiz, sources: Sources) {
    this.record = record;
    this.quiz = quiz;
    this.workspace = workspace;
    this.lessons = lessonsFor(quiz, sources.quizzes);
    this.#sources = sources.revisions;
  }

  static async load(workspace: Workspace, id: string): Promise<OpenQuiz> {
    const record = workspace.record(id);
    const quiz = await storedQuiz(workspace, record);
    const sources: Sources = {
      quizzes: new Map(),
      revisions: revisionsOf(workspace, record.setup),
    };
    for (const source of record.setup.learnFrom)
      sources.quizzes.set(source, await storedQuiz(workspace, workspace.record(source)));
    return new OpenQuiz(workspace, record, quiz, sources);
  }

  /** Whether the workspace still holds what was loaded, here and in the quizzes that teach it. */
  isCurrent(): boolean {
    const { revision, setup } = this.workspace.record(this.record.id);
    return (
      revision === this.record.revision && revisionsOf(this.workspace, setup) === this.#sources
    );
  }

  async marked(models: ServedModels, signal: AbortSignal): Promise<MarkedQuiz> {
    const learnFrom = [...this.lessons.values()].flat();
    this.#marked ??= await models.forClass((options, stamp) =>
      withCache(this.workspace, this.record, stamp, (cache) =>
        MarkedQuiz.open(this.quiz, { ...options, cache, signal, learnFrom }),
      ),
    );
    return this.#marked;
  }

  /** Commits the changes whose sender had seen what they replace. One that is sent twice does no harm. */
  enter(changes: readonly Change[]): { conflicts: Conflicts; questions: Set<HeldQuestion> } {
    const { quiz } = this;
    if (quiz.problem) throw new ChalkmarkError("not-ready", quiz.problem);
    const conflicts: Conflicts = [];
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
      const { value: now } = entries.get(field + answer) ?? { value: quiz.valueOf(at, field) };
      const isNow = (other: unknown): boolean => isDeepStrictEqual(now, other);
      if (isNow(value)) continue;
      // A split only arranges the teacher's way through the answers, so the last to arrive stands.
      if (!seen.some(isNow) && field !== "split") {
        conflicts.push({ change, value: now as Conflicts[number]["value"] });
        continue;
      }
      entries.set(field + answer, { answer, field, value });
      if (field !== "mark") continue;
      entries.set(`outOf${answer}`, { answer, field: "outOf", value: question.outOf });
      counts.marked += Number(value !== null) - Number(now !== null);
    }
    if (entries.size === 0) return { conflicts, questions };
    const made = [...entries.values()];
    this.record = this.workspace.save(this.record, { setup: quiz.setup, counts, entries: made });
    quiz.enter(made);
    this.#marked?.refresh(made.filter(({ field }) => field === "mark").map(({ answer }) => answer));
    return { conflicts, questions };
  }
}

interface Sources {
  quizzes: Map<string, Quiz>;
  revisions: string;
}

function revisionsOf(workspace: Workspace, { learnFrom }: Setup): string {
  return learnFrom.map((id) => workspace.record(id).revision).join();
}
