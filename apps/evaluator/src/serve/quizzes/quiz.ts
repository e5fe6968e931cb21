import { ChalkmarkError, isChalkmarkError, pick, sum } from "@chalkmark/internal";
import {
  type Amendment,
  markOfTicks,
  type Question,
  readMark,
  readQuestions,
  readScheme,
  writeScheme,
} from "@chalkmark/marking";
import { type ClassFile, classFileOf } from "@chalkmark/marking/node";
import type { Counts, Entry, Reading, Setup } from "../workspace/stored.ts";
import { fileWith } from "./file-roles.ts";
import {
  commonScale,
  followTicks,
  type HeldAnswer,
  isMarked,
  type Rescoring,
} from "./given-marks.ts";
import { identify } from "./identify.ts";
import type { Change, Edit } from "./schemas.ts";

export interface HeldQuestion extends Question {
  key: string;
  edit?: Edit;
  /** What it was read with, in place of what its answers say. */
  amendment: Amendment;
  warnings: string[];
  /** The scheme's maximum, where it is not the one under which marks were given. */
  proposedOutOf?: number;
  rescorings: Rescoring[];
}

/** Where an answer holds each kind of entry, apart from its mark. */
const PROPERTIES = {
  comment: "comment",
  feedback: "teacherFeedback",
  split: "split",
  ticks: "ticks",
  outOf: "givenOutOf",
  tickedScheme: "tickedScheme",
  tickedMark: "tickedMark",
} as const;

/** A quiz's answers and questions, as its files and the teacher state them. No model has read it. */
export class Quiz {
  /** As it was given, with the questions that were found added to those that it knows. */
  setup: Setup;
  readonly reading: Reading;
  readonly file: ClassFile<HeldAnswer>;
  readonly warnings: string[];
  questions: HeldQuestion[] = [];
  /** The place of each answer in `file.answers`, by its id. */
  readonly places: ReadonlyMap<string, number>;
  /** The question of each answer. */
  readonly questionOf: HeldQuestion[] = [];
  problem: string | undefined;

  private constructor(setup: Setup, reading: Reading) {
    const { table = { name: "", columns: [], roles: [] }, rows } = reading;
    const file = classFileOf({ ...table, roles: new Map(table.roles) }, rows);
    const answers = rows
      .filter(({ answer }) => answer)
      .map(({ id = "" }, at) => ({ ...file.answers[at], key: id }));
    this.setup = setup;
    this.reading = reading;
    this.file = { ...file, answers };
    this.places = new Map(answers.map(({ key }, at) => [key, at]));
    this.warnings = [...reading.warnings];
    this.problem = reading.problem;
  }

  static async open(setup: Setup, reading: Reading, entries: readonly Entry[]): Promise<Quiz> {
    const quiz = new Quiz(setup, reading);
    quiz.enter(entries);
    const strays = entries.filter(
      (entry) => isTeachersWork(entry) && !quiz.places.has(entry.answer),
    );
    if (strays.length > 0)
      quiz.warnings.push(
        `${strays.length} of your marks and comments belong to answers that are not in the file as it is read now. They are kept, and return with those answers.`,
      );
    try {
      for (const { key, answers } of await quiz.#identifyQuestions()) await quiz.#add(key, answers);
      for (const question of quiz.included) for (const at of question.answers) quiz.markOf(at);
    } catch (error) {
      if (!isChalkmarkError(error)) throw error;
      quiz.problem = error.message;
    }
    if (quiz.included.length === 0) quiz.problem ??= "Every question has been left out.";
    return quiz;
  }

  /** Sorts the answers into questions, whatever their schemes, and gives each its lasting id. */
  async #identifyQuestions(): Promise<{ key: string; answers: readonly number[] }[]> {
    const { setup } = this;
    const { answers } = this.file;
    const bare: Amendment = { references: [], outOf: 1 };
    const found = await readQuestions(answers, {
      amendments: new Map(answers.map((_, at) => [at, bare])),
    });
    const file = fileWith(setup.files, "answers")?.id;
    const known = identify(
      found.map(({ id: label, text, answers: own }) => ({
        ...{ label, text, file, first: answers[own[0]].key },
        reference: answers[own[0]].references[0]?.slice(0, 200),
        answers: own.map((at) => answers[at].key),
      })),
      setup,
    );
    const present = new Set(known.map(({ id }) => id));
    this.setup = {
      ...setup,
      questions: [...known, ...setup.questions.filter(({ id }) => !present.has(id))],
    };
    return found.map(({ answers: own }, index) => ({ key: known[index].id, answers: own }));
  }

  /** Reads a question's scheme. One that has marks stays on the scale on which they were given. */
  async #add(key: string, places: readonly number[]): Promise<void> {
    const [index, edit] = [this.questions.length, this.setup.edits[key] as Edit | undefined];
    const answers = pick(this.file.answers, places);
    for (const answer of answers)
      if (answer.student) answer.place = `${answer.student}, question ${index + 1}`;
    // A quiz tool's own verdicts belong to the key that a typed scheme replaces.
    if (edit?.references ?? edit?.rules) for (const answer of answers) answer.keyShare = undefined;
    const scale = commonScale(answers);
    const proposed = await readQuestion(answers, edit);
    const isKept = scale !== undefined && scale !== proposed.outOf;
    const read = isKept ? await readQuestion(answers, { ...edit, outOf: scale }) : proposed;
    const question: HeldQuestion = {
      ...read,
      rescorings: followTicks(answers, read, proposed),
      ...{ index, key, edit, answers: places, warnings: proposed.warnings },
      proposedOutOf: isKept ? proposed.outOf : undefined,
    };
    this.questions.push(question);
    for (const at of places) this.questionOf[at] = question;
  }

  /** The questions that are to be marked. */
  get included(): HeldQuestion[] {
    return this.questions.filter(({ edit }) => !edit?.leftOut);
  }

  question(key: string): HeldQuestion {
    const found = this.questions.find((question) => question.key === key);
    if (found) return found;
    throw new ChalkmarkError("not-found", "The quiz has no such question. Reload the page.");
  }

  /** The place in `file.answers` of a row's answer, if it has one. */
  placeOfRow(row: number): number | undefined {
    return this.places.get(this.reading.rows[row].id ?? "");
  }

  /** The teacher's mark, whether it was typed or follows from ticks. */
  markOf(at: number): number | undefined {
    const { teacherMark, ticks, place } = this.file.answers[at];
    const { scheme, outOf } = this.questionOf[at];
    return (
      readMark(teacherMark, outOf, place) ??
      (ticks ? markOfTicks(scheme, outOf, ticks as number[]) : undefined)
    );
  }

  valueOf(at: number, field: Change["field"]): Entry["value"] {
    const answer = this.file.answers[at];
    if (field === "mark") return answer.teacherMark ? (this.markOf(at) ?? null) : null;
    return (answer[PROPERTIES[field]] as Entry["value"]) ?? null;
  }

  /** What to store for a typed mark and ticks, with the maximum and the scheme under which they are given. */
  markEntries(at: number, mark: number | null, ticks: number[] | null): Entry[] {
    const { key: answer, ticks: old, tickedScheme } = this.file.answers[at];
    const { scheme, outOf } = this.questionOf[at];
    const ticked = {
      ticks,
      tickedScheme: ticks && scheme,
      tickedMark: ticks && markOfTicks(scheme, outOf, ticks),
    };
    const values = { mark, outOf, ...((ticks || old || tickedScheme) && ticked) };
    return Object.entries(values).map(([field, value]) => ({ answer, field, value }) as Entry);
  }

  enter(entries: readonly Entry[]): void {
    for (const { answer: key, field, value } of entries) {
      const answer = this.file.answers[this.places.get(key) ?? -1];
      if (!answer) continue;
      if (field !== "mark") Object.assign(answer, { [PROPERTIES[field]]: value ?? undefined });
      else
        Object.assign(answer, { teacherMark: value?.toString(), isEntered: true, isHeld: false });
    }
  }

  /** The places of a question's answers that a person has marked. */
  markedIn({ answers }: Question): number[] {
    return answers.filter((at) => isMarked(this.file.answers[at]));
  }

  counts(): Counts {
    const { included } = this;
    return {
      questions: included.length,
      answers: sum(included.map(({ answers }) => answers.length)),
      marked: sum(included.map((question) => this.markedIn(question).length)),
    };
  }
}

/** Reads one question's answers under an edit, whose empty fields are still being typed in. */
export async function readQuestion(
  answers: readonly HeldAnswer[],
  { references, rules, outOf }: Edit = {},
): Promise<Omit<HeldQuestion, "key" | "rescorings">> {
  const warnings: string[] = [];
  const typed = rules ? [await writeScheme(await readScheme(JSON.stringify(rules)))] : references;
  const amendment = { references: typed?.filter((text) => text.trim()), outOf };
  const [question] = await readQuestions(answers, {
    amendments: new Map([[0, amendment]]),
    onWarning: (message: string, code: string): void =>
      void (code === "unread-scheme" || warnings.push(message)),
  });
  return { ...question, amendment, warnings };
}

export function isTeachersWork({ field, value }: Entry): boolean {
  return value !== null && ["mark", "ticks", "comment", "feedback"].includes(field);
}
