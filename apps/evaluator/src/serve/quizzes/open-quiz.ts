import { isDeepStrictEqual } from "node:util";
import { ChalkmarkError, pick } from "@chalkmark/internal";
import { readMark, readTicks, type StudentAnswer } from "@chalkmark/marking";
import type { Unread } from "../judge/judging.ts";
import type { ServedModels } from "../models.ts";
import type { Body } from "../schemas.ts";
import { type JudgedSlot, withCache } from "../workspace/cache.ts";
import type { Entry, Setup } from "../workspace/stored.ts";
import type { QuizRecord, Workspace } from "../workspace/workspace.ts";
import { filesInUse } from "./file-roles.ts";
import { isMarked } from "./given-marks.ts";
import { lessonsFor } from "./lessons.ts";
import { MarkedQuiz } from "./marked-quiz.ts";
import { type HeldQuestion, Quiz } from "./quiz.ts";
import { renewStudentIds } from "./read-quiz.ts";
import type { Change } from "./schemas.ts";

/** The values that one request gives an answer. */
type Draft = Partial<Record<Change["field"], Entry["value"]>>;
type Conflicts = Body<"MarksSaved">["conflicts"];

const RIVALS: Partial<Record<Change["field"], Change["field"]>> = { mark: "ticks", ticks: "mark" };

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
  #marked: { result: MarkedQuiz; slots: JudgedSlot[] } | undefined;

  private constructor(workspace: Workspace, record: QuizRecord, quiz: Quiz, sources: Sources) {
    this.record = record;
    this.quiz = quiz;
    this.workspace = workspace;
    this.lessons = lessonsFor(quiz, sources.quizzes);
    this.#sources = sources.revisions;
  }

  static async load(workspace: Workspace, id: string): Promise<OpenQuiz> {
    const record = workspace.record(id);
    const reading = workspace.reading(id);
    if (reading.hasOldIds) {
      const files = filesInUse(record.setup.files, (file) => workspace.file(id, file));
      await renewStudentIds(reading, files, record.setup.reading);
      workspace.replaceReading(record, reading);
    }
    const quiz = await Quiz.open(record.setup, reading, workspace.entries(id));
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

  /** `judge` is the id of the judge whose readings count. Without `keepsStill`, new ones are taken in. */
  async marked(
    models: ServedModels,
    { judge, keepsStill, signal }: { judge?: string; keepsStill?: boolean; signal: AbortSignal },
  ): Promise<MarkedQuiz> {
    const empty = this.#marked?.slots.filter(({ isFilled }) => !isFilled).length;
    if (!keepsStill && empty && this.unread().length < empty) this.#marked = undefined;
    this.#marked ??= await models.forClass((options, stamp) => {
      const learnFrom = [...this.lessons.values()].flat();
      return withCache(this.workspace, this.record, { models: stamp, judge }, (cache) =>
        MarkedQuiz.open(this.quiz, { ...options, cache, signal, learnFrom }),
      );
    });
    return this.#marked.result;
  }

  /** The questions that the judge has yet to read, as of the last call of `marked`. */
  unread(): Unread[] {
    const { workspace, record, quiz } = this;
    const { slots = [] } = this.#marked ?? {};
    if (slots.every(({ isFilled }) => isFilled)) return [];
    const stored = workspace.cachedKeys(record.id);
    return quiz.included.flatMap(({ key, answers, amendment }, at): Unread[] => {
      const { name: slot, isFilled } = slots[at];
      if (isFilled || stored.has(slot)) return [];
      const job = {
        answers: pick(quiz.file.answers, answers),
        amendment,
        learnFrom: this.lessons.get(key) ?? [],
      };
      return [{ workspace, record, question: key, slot, job }];
    });
  }

  switchJudge(judge: boolean): void {
    const { quiz } = this;
    const setup = { ...quiz.setup, judge };
    this.record = this.workspace.save(this.record, { setup, counts: quiz.counts() });
    quiz.setup = setup;
    this.#marked = undefined;
  }

  /** Commits the changes whose sender had seen what they replace. One that is sent twice does no harm. */
  enter(changes: readonly Change[]): { conflicts: Conflicts; questions: Set<HeldQuestion> } {
    const { quiz } = this;
    if (quiz.problem) throw new ChalkmarkError("not-ready", quiz.problem);
    const conflicts: Conflicts = [];
    const questions = new Set<HeldQuestion>();
    const drafts = new Map<number, Draft>();
    const seenFor = new Map<string, unknown[]>();
    for (const { answer, seen } of changes)
      seenFor.set(answer, [...(seenFor.get(answer) ?? []), ...seen]);
    for (const [change, { answer, field, value, seen }] of changes.entries()) {
      const at = quiz.places.get(answer) ?? -1;
      const [held, question] = [quiz.file.answers[at], quiz.questionOf[at]];
      if (!held || question.edit?.leftOut)
        throw new ChalkmarkError("bad-request", "That answer is no longer in the quiz.");
      if (field === "mark") readMark(value ?? undefined, question.outOf, held.place);
      const wanted =
        field === "ticks" && value ? readTicks(value, question.scheme, held.place) : value;
      questions.add(question);
      const { [field]: now = quiz.valueOf(at, field) } = drafts.get(at) ?? {};
      const isNow = (other: unknown): boolean => isDeepStrictEqual(now, other);
      if (isNow(wanted)) continue;
      // A typed mark and ticks are two forms of one decision, so each must have seen the other.
      const other = wanted === null ? undefined : RIVALS[field];
      const rival = other ? quiz.valueOf(at, other) : null;
      const isRivalSeen =
        rival === null || seenFor.get(answer)?.some((one) => isDeepStrictEqual(one, rival));
      // A split only arranges the teacher's way through the answers, so the last to arrive stands.
      const isSeen = seen.some(isNow) || field === "split" || (rival !== null && now === null);
      if (isSeen && isRivalSeen)
        drafts.set(at, { ...(other && { [other]: null }), ...drafts.get(at), [field]: wanted });
      else conflicts.push({ change, value: (isSeen ? rival : now) as Conflicts[number]["value"] });
    }
    if (drafts.size > 0) this.#commit(drafts);
    return { conflicts, questions };
  }

  #commit(drafts: ReadonlyMap<number, Draft>): void {
    const { quiz } = this;
    const counts = quiz.counts();
    const entries = [...drafts].flatMap(([at, draft]): Entry[] => {
      const held = quiz.file.answers[at];
      const {
        mark = quiz.valueOf(at, "mark"),
        ticks = quiz.valueOf(at, "ticks"),
        ...texts
      } = draft;
      const own = Object.entries(texts).map(
        ([field, value]) => ({ answer: held.key, field, value }) as Entry,
      );
      if (!("mark" in draft || "ticks" in draft)) return own;
      counts.marked += Number(mark !== null || ticks !== null) - Number(isMarked(held));
      return [...own, ...quiz.markEntries(at, mark as number | null, ticks as number[] | null)];
    });
    this.record = this.workspace.save(this.record, { setup: quiz.setup, counts, entries });
    quiz.enter(entries);
    this.#marked?.result.refresh(entries);
  }
}

interface Sources {
  quizzes: Map<string, Quiz>;
  revisions: string;
}

function revisionsOf(workspace: Workspace, { learnFrom }: Setup): string {
  return learnFrom.map((id) => workspace.record(id).revision).join();
}
