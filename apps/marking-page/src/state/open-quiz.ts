import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { markOfTicks } from "../../../../packages/marking/src/scheme/arithmetic.ts";
import {
  type Answer,
  applied,
  type Body,
  call,
  fileRolesOf,
  formOf,
  type Question,
  type QuestionMarks,
  type Quiz,
  reverseOf,
  type SetupChange,
} from "../api.ts";
import { markText } from "../words.ts";
import { History } from "./history.ts";
import { type Field, isEntry, isPassing, outbox, type Value } from "./outbox.ts";
import { forgetPlaces } from "./places.ts";
import { go } from "./route.ts";

/** An answer as the server last gave it, with what this tab has yet to save. */
export interface Shown extends Answer {
  /** The teacher's own mark, whether it was typed or follows from their ticks. */
  given: number | undefined;
  isUnsaved: boolean;
}

/** What a component needs to show one question. */
export interface QuestionProps {
  open: OpenQuiz;
  question: Question;
}

interface EntryOptions {
  /** Names the field in which the value is being typed. */
  typing?: string;
  /** Brings the answers back into view when the entry is undone or redone. */
  onReturn?(): void;
}

/** The two ways to mark an answer. To give or clear either withdraws the other. */
const MARKING: readonly Field[] = ["mark", "ticks"];

const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** One quiz in this tab: what the server has said of it, and the ways to change it. */
export class OpenQuiz {
  readonly path: string;
  readonly history: History = new History();
  readonly #saved: Signal<Quiz>;
  readonly #quiz: ReadonlySignal<Quiz>;
  readonly #questions: Signal<ReadonlyMap<string, QuestionMarks>> = signal(new Map());
  /** For each question, the answers whose suggestions its last save changed. */
  readonly #changed: Map<string, ReadonlySet<string>> = new Map();
  readonly #answers: Signal<{ byId: Map<string, [revision: number, answer: Answer]> }> = signal({
    byId: new Map(),
  });
  /** Each answer's last suggestion, to show while the withdrawal of its mark is not saved. */
  readonly #suggestions: Map<string, Answer> = new Map();
  readonly #comments: Signal<readonly string[]> = signal([]);
  #uploading: Promise<unknown> = Promise.resolve();

  constructor(quiz: Quiz) {
    this.path = `quizzes/${quiz.id}`;
    this.#saved = signal(quiz);
    this.#quiz = computed(() =>
      outbox.items.value.reduce(
        (now, item) => (item.quiz !== quiz.id || isEntry(item) ? now : applied(now, item.change)),
        this.#saved.value,
      ),
    );
  }

  /** The quiz as the server last gave it, with the changes to its set-up that are not saved yet. */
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
    const saved = this.#answers.value.byId.get(known.id)?.[1] ?? known;
    const held = (field: Field): Value | undefined => this.#valueOf(saved, field) ?? undefined;
    const own = {
      ...{ teacherMark: held("mark"), ticks: held("ticks") },
      ...{ comment: held("comment"), split: held("split") },
    } as Pick<Answer, "teacherMark" | "ticks" | "comment" | "split">;
    const isUnsaved = MARKING.some((field) =>
      outbox.pending(this.#saved.value.id, saved.id, field),
    );
    const savedMark = saved.markedBy === "teacher" ? saved.mark : undefined;
    const given = isUnsaved ? (own.teacherMark ?? this.markOfTicks(saved, own.ticks)) : savedMark;
    const base = (given === undefined && this.#suggestions.get(saved.id)) || saved;
    const feedback = held("feedback") as string | undefined;
    return {
      ...{ ...base, ...own, given, isUnsaved, mark: given ?? base.mark },
      ...{ feedback: feedback ?? base.feedback, isFeedbackEdited: feedback !== undefined },
    };
  }

  /** The mark that these ticks would give an answer. */
  markOfTicks(answer: Answer, ticks: readonly number[] | undefined): number | undefined {
    const question = ticks && this.quiz.questions.find(({ id }) => id === answer.question);
    return question && markOfTicks(question.rules, question.outOf, ticks);
  }

  /** What the teacher has entered in one field of an answer, saved or not. */
  #valueOf({ id }: Answer, field: Field): Value {
    const entry = outbox.pending(this.#saved.value.id, id, field);
    if (entry) return entry.value;
    const saved = this.#answers.value.byId.get(id)?.[1];
    if (field === "feedback") return saved?.isFeedbackEdited ? saved.feedback : null;
    return saved?.[field === "mark" ? "teacherMark" : field] ?? null;
  }

  takeQuiz(quiz: Quiz): void {
    if (quiz.version >= this.quiz.version) this.#saved.value = quiz;
  }

  takeAnswers({ revision, answers }: Pick<QuestionMarks, "revision" | "answers">): void {
    const { byId } = this.#answers.value;
    for (const answer of answers) {
      if (revision < (byId.get(answer.id)?.[0] ?? 0)) continue;
      byId.set(answer.id, [revision, answer]);
      if (answer.markedBy !== "teacher") this.#suggestions.set(answer.id, answer);
    }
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
    await Promise.all([this.#uploading, outbox.send()]);
    return call<Reply>(`${this.path}/${path}`, { signal });
  }

  /** Fetches the quiz again, for what the set-up says of the marks that have been given since. */
  async refresh(signal: AbortSignal): Promise<true> {
    await Promise.all([this.#uploading, outbox.send()]);
    this.takeQuiz(await call<Quiz>(this.path, { signal }));
    return true;
  }

  /** With the server away, marking goes on from what was loaded before. */
  async loadQuestion(id: string, signal: AbortSignal): Promise<true> {
    try {
      this.takeQuestion(await this.get<QuestionMarks>(`questions/${id}`, signal));
    } catch (error) {
      if (!(isPassing(error) && this.marksOf(id))) throw error;
    }
    return true;
  }

  /** Gives a field of some answers a value, or withdraws it with `null`, in a way that can be undone. */
  enter(answers: readonly Answer[], field: Field, value: Value, options: EntryOptions = {}): void {
    const { typing, onReturn } = options;
    const fields = MARKING.includes(field) ? MARKING : [field];
    const put = (values: readonly Value[][], waitsForPause?: boolean): void => {
      for (const [row, name] of fields.entries()) {
        const changes = answers
          .map((answer, at) => ({
            answer: answer.id,
            was: this.#valueOf(answer, name),
            value: values[row][at],
          }))
          .filter(({ was, value }) => !isSame(was, value));
        outbox.enter(this.quiz.id, name, changes, waitsForPause);
      }
    };
    const before = fields.map((name) => answers.map((answer) => this.#valueOf(answer, name)));
    const after = fields.map((name) => answers.map(() => (name === field ? value : null)));
    this.history.setTyping(typing);
    if (isSame(before, after)) return;
    // A typed mark is sent at once, so that the next answer is ready by the time of Enter.
    put(after, typing !== undefined && field !== "mark");
    const { hash } = location;
    const step = {
      label: labelOf(field, value),
      undo: (): void => put(before),
      redo: (): void => put(after),
      show(): void {
        go(hash);
        onReturn?.();
      },
    };
    this.history.add(step, typing);
  }

  /** Puts a finished comment first among those that are offered again. */
  offerComment(text: string): void {
    if (text !== "") this.#comments.value = [text, ...this.#comments.value];
  }

  /**
   * Changes the set-up, in a way that can be undone. Resolves once it is sent, or cannot be for now.
   * `typing` names the field in which it is being typed, whose keystrokes make one save and one step.
   */
  change(label: string, change: SetupChange, { typing }: { typing?: string } = {}): Promise<void> {
    this.#addStep(label, reverseOf(this.quiz, change), change, typing);
    return this.#queue(label, change, typing);
  }

  /** Files are too large to be queued, so they are sent after all that is. A failure is thrown. */
  addFiles(files: readonly File[]): Promise<void> {
    const turn = this.#uploading.then(async () => {
      await outbox.send();
      const stateOf = (quiz: Quiz): SetupChange => ({
        fileRoles: fileRolesOf(quiz),
        reading: quiz.reading,
      });
      const before = stateOf(this.quiz);
      this.takeQuiz(await call<Quiz>(`${this.path}/files`, { body: formOf(files) }));
      this.#addStep("adding a file", before, stateOf(this.quiz));
    });
    this.#uploading = turn.catch(() => {});
    return turn;
  }

  #addStep(label: string, before: SetupChange, after: SetupChange, typing?: string): void {
    const queue = (change: SetupChange): Promise<void> => this.#queue(label, change);
    this.history.add({ label, undo: () => queue(before), redo: () => queue(after) }, typing);
  }

  #queue(label: string, change: SetupChange, typing?: string): Promise<void> {
    return outbox.change(this.quiz.id, change, reverseOf(this.quiz, change), label, typing);
  }
}

function labelOf(field: Field, value: Value): string {
  if (value === null) return `clearing the ${field}`;
  return typeof value === "number" ? `a mark of ${markText(value)}` : `the ${field}`;
}

const opened: Map<string, OpenQuiz> = new Map();

outbox.onQuiz = (quiz: Quiz): void => opened.get(quiz.id)?.takeQuiz(quiz);
outbox.onMarks = (id: string, { questions }: Body<"MarksSaved">): void => {
  for (const marks of questions) opened.get(id)?.takeQuestion(marks, true);
};

/** The tab's one `OpenQuiz` for a quiz, brought up to date. */
export function takeQuiz(quiz: Quiz): OpenQuiz {
  const open = opened.get(quiz.id) ?? new OpenQuiz(quiz);
  opened.set(quiz.id, open);
  open.takeQuiz(quiz);
  return open;
}

/** Drops all that this browser holds of a quiz that has been deleted. */
export function forgetQuiz(id: string): void {
  outbox.discard(outbox.items.value.filter(({ quiz }) => quiz === id));
  forgetPlaces(id);
  opened.delete(id);
}
