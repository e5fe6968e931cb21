import { batch, type Signal, signal } from "@preact/signals";
import {
  type Answer,
  ApiError,
  type Body,
  call,
  formOf,
  type QuestionMarks,
  type Quiz,
} from "../api.ts";
import { markText } from "../words.ts";
import { History } from "./history.ts";
import { type Field, outbox, type Value } from "./outbox.ts";
import { go } from "./route.ts";

/** An answer as the server last gave it, with what this tab has yet to save. */
export interface Shown extends Answer {
  /** The teacher's own mark. */
  given: number | undefined;
  isUnsaved: boolean;
}

type Change = Omit<Body<"QuizChange">, "version">;

/** One quiz in this tab: what the server has said of it, and the ways to change it. */
export class OpenQuiz {
  readonly path: string;
  readonly history: History = new History();
  readonly #quiz: Signal<Quiz>;
  readonly #questions: Signal<ReadonlyMap<string, QuestionMarks>> = signal(new Map());
  /** For each question, the answers whose suggestions its last save changed. */
  readonly #changed: Map<string, ReadonlySet<string>> = new Map();
  readonly #answers: Signal<{ byId: Map<string, [revision: number, answer: Answer]> }> = signal({
    byId: new Map(),
  });
  readonly #comments: Signal<readonly string[]> = signal([]);
  #changing: Promise<unknown> = Promise.resolve();

  constructor(quiz: Quiz) {
    this.path = `quizzes/${quiz.id}`;
    this.#quiz = signal(quiz);
  }

  get quiz(): Quiz {
    return this.#quiz.value;
  }

  /** The comments to offer again, the latest first. */
  get comments(): string[] {
    return [...new Set([...this.#comments.value, ...this.quiz.comments])];
  }

  marksOf(question: string): QuestionMarks | undefined {
    return this.#questions.value.get(question);
  }

  changedIn(question: string): ReadonlySet<string> | undefined {
    return this.marksOf(question) && this.#changed.get(question);
  }

  shown(known: Answer): Shown {
    const answer = this.#answers.value.byId.get(known.id)?.[1] ?? known;
    const [mark, comment] = (["mark", "comment"] as const).map((field) =>
      outbox.pending(this.quiz.id, answer.id, field),
    );
    const saved = answer.markedBy === "teacher" ? answer.mark : undefined;
    const given = mark ? ((mark.value as number | null) ?? undefined) : saved;
    return {
      ...answer,
      given,
      mark: given ?? answer.mark,
      comment: comment ? ((comment.value as string | null) ?? undefined) : answer.comment,
      isUnsaved: mark !== undefined,
    };
  }

  takeQuiz(quiz: Quiz): void {
    if (quiz.version >= this.quiz.version) this.#quiz.value = quiz;
  }

  takeAnswers({ revision, answers }: Pick<QuestionMarks, "revision" | "answers">): void {
    const { byId } = this.#answers.value;
    for (const answer of answers)
      if (revision >= (byId.get(answer.id)?.[0] ?? 0)) byId.set(answer.id, [revision, answer]);
    this.#answers.value = { byId };
  }

  takeQuestion(marks: QuestionMarks, isAfterSave: boolean = false): void {
    const before = this.marksOf(marks.question);
    if (before && before.revision > marks.revision) return;
    if (isAfterSave && before) {
      const old = new Map(before.answers.map((answer) => [answer.id, answer]));
      const isChanged = ({ id, mark, markedBy }: Answer): boolean =>
        ![markedBy, old.get(id)?.markedBy].includes("teacher") && mark !== old.get(id)?.mark;
      this.#changed.set(
        marks.question,
        new Set(marks.answers.filter(isChanged).map(({ id }) => id)),
      );
    }
    batch(() => {
      this.takeAnswers(marks);
      this.#questions.value = new Map(this.#questions.value).set(marks.question, marks);
    });
  }

  /** Calls one of the quiz's routes, once the changes that are under way have been made. */
  async get<Reply>(path: string, signal: AbortSignal): Promise<Reply> {
    await Promise.all([this.#changing, outbox.send()]);
    return call<Reply>(`${this.path}/${path}`, { signal });
  }

  /** With the server away, marking goes on from what was loaded before. */
  async loadQuestion(id: string, signal: AbortSignal): Promise<true> {
    try {
      this.takeQuestion(await this.get<QuestionMarks>(`questions/${id}`, signal));
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 0 && this.marksOf(id))) throw error;
    }
    return true;
  }

  /** Gives or withdraws a mark or a comment. `onReturn` brings the answers back into view when it is undone. */
  enter(answers: readonly Answer[], field: Field, value: Value, onReturn?: () => void): void {
    const held = (answer: Answer): Value =>
      this.shown(answer)[field === "mark" ? "given" : "comment"] ?? null;
    const changed = answers.filter((answer) => held(answer) !== value);
    if (changed.length === 0) return;
    const [before, after] = [changed.map(held), changed.map(() => value)];
    const put = (from: Value[], to: Value[]): void =>
      outbox.add(
        this.quiz.id,
        field,
        changed.map(({ id }, at) => ({ answer: id, was: from[at], value: to[at] })),
      );
    const { hash } = location;
    const back = (from: Value[], to: Value[]) => (): void => {
      put(from, to);
      go(hash);
      onReturn?.();
    };
    put(before, after);
    if (typeof value === "string") this.#comments.value = [value, ...this.#comments.value];
    const label =
      value === null
        ? `clearing a ${field}`
        : typeof value === "number"
          ? `a mark of ${markText(value)}`
          : "a comment";
    this.history.add({ label, undo: back(after, before), redo: back(before, after) });
  }

  /** Changes the set-up, in a way that can be undone. */
  async change(label: string, change: Change): Promise<true> {
    const patch = (body: Change): Promise<Quiz> =>
      this.#inTurn((version) => call(this.path, { method: "PATCH", body: { ...body, version } }));
    const { name, reading, learnFrom, questions } = await patch(change);
    const editOf = (id: string): [string, object] => [
      id,
      questions.find((question) => question.id === id)?.edit ?? {},
    ];
    const edits = Object.fromEntries(Object.keys(change.edits ?? {}).map(editOf));
    const earlier: Change = { name, reading, learnFrom, edits, swapFiles: true };
    const reverse = Object.fromEntries(Object.entries(earlier).filter(([key]) => key in change));
    this.history.add({ label, undo: () => patch(reverse), redo: () => patch(change) });
    return true;
  }

  addFiles(files: readonly File[]): Promise<unknown> {
    return this.#inTurn((version) =>
      call(`${this.path}/files`, { body: formOf(files, { version: String(version) }) }),
    );
  }

  /** Gives the quiz as it was before. */
  #inTurn(send: (version: number) => Promise<Quiz>): Promise<Quiz> {
    const turn = this.#changing.then(async () => {
      await outbox.send();
      const before = this.quiz;
      const after = await send(before.version).catch(async (error: unknown) => {
        if (error instanceof ApiError && error.status === 409) this.takeQuiz(await call(this.path));
        throw error;
      });
      this.takeQuiz(after);
      return before;
    });
    this.#changing = turn.catch(() => {});
    return turn;
  }
}

const opened: Map<string, OpenQuiz> = new Map();

outbox.onSaved = (id: string, { questions }: Body<"MarksSaved">): void => {
  for (const marks of questions) opened.get(id)?.takeQuestion(marks, true);
};

/** The tab's one `OpenQuiz` for a quiz, brought up to date. */
export function takeQuiz(quiz: Quiz): OpenQuiz {
  const open = opened.get(quiz.id) ?? new OpenQuiz(quiz);
  opened.set(quiz.id, open);
  open.takeQuiz(quiz);
  return open;
}
