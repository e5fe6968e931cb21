import { option } from "@chalkmark/internal";
import { CorporaError, type Place, placed, quote, quoteAll } from "../errors.ts";
import { asksForMarkup, htmlText, isHtml } from "../files/html.ts";
import { shareByRule } from "../keys/answer-rule.ts";
import { identityOf, type KeyJoin } from "../keys/join.ts";
import { type KeyEntry, looseText } from "../keys/key-index.ts";
import type { Tool } from "../tools/types.ts";
import { type Draft, numberIn } from "./draft.ts";
import type { AnswerRow, AnswersOptions } from "./types.ts";

export type Outcome = Pick<AnswerRow, "answer" | "unmarked">;

/** Finds a draft's entry in the key. */
export type EntryFinder = (draft: Draft, where: Place) => KeyEntry | undefined;

/** Turns the drafts of one reading of a file into answers, or into rows that are not marked. */
export class Resolver {
  readonly #tool: Tool | undefined;
  readonly #join: KeyJoin | undefined;
  readonly #options: AnswersOptions;
  /** The id given to each question that the export only numbers, and the ids given so far. */
  readonly #ids: Map<string, string> = new Map();
  readonly #given: Set<string> = new Set();
  readonly #unkeyed: Set<string> = new Set();
  readonly #unscored: Set<string> = new Set();
  #answers: number = 0;

  constructor(tool: Tool | undefined, join: KeyJoin | undefined, options: AnswersOptions) {
    this.#tool = tool;
    this.#join = join;
    this.#options = options;
  }

  /** A question's words, if it is HTML. */
  async question(text: string): Promise<string | undefined> {
    return (this.#isHtml(text) ? await htmlText(text) : text) || undefined;
  }

  /** The draft, with what the key adds to it. Its question must already be text. */
  async complete(draft: Draft, where: Place, find: EntryFinder | undefined): Promise<Draft> {
    // The key may hold the marks of a question of another type, and need not list it at all.
    const entry = draft.why ? this.#otherEntry(draft) : find?.(draft, where);
    const question = entry?.question ?? draft.question;
    const own: string[] = [];
    for (const text of draft.references) {
      own.push((this.#isHtml(text, question) && (await htmlText(text))) || text);
    }
    const whole: Draft = {
      ...draft,
      questionId: entry?.questionId ?? this.#idOf(draft),
      question,
      references: [...new Set([...own, ...(entry?.references ?? [])])],
      answer: this.#isHtml(draft.answer, question) ? await htmlText(draft.answer) : draft.answer,
    };
    const parts = draft.why
      ? undefined
      : this.#tool?.partsShare?.({ ...whole, references: own, question: draft.question }, entry);
    if (parts?.lacksAlternatives && parts.share !== 1 && whole.answer) {
      const message = `each blank of ${quote(nameOf(whole))} had to equal one right answer. To accept all that Moodle does, give the questions as Moodle XML with ${option("key")}.`;
      this.#options.onWarning?.(placed({ file: where.file }, message));
    }
    if (parts) return scoredAs(whole, parts.share, entry);
    if (entry)
      return draft.why ? scoredAs(whole, undefined, entry) : withEntry(whole, entry, where);
    if (!this.#join || whole.why || own.length > 0 || nameOf(whole) === "") return whole;
    this.#unkeyed.add(nameOf(whole));
    // What an export has scored and the key leaves out is a question of another type.
    return this.#tool && whole.score !== undefined ? { ...whole, why: "other-type" } : whole;
  }

  outcome(draft: Draft, where: Place): Outcome {
    const { score, why: given, repeats: _, ...answer } = draft;
    const isWanting =
      !given && answer.references.length === 0 && this.#options.needReferences !== false;
    if (isWanting && !this.#tool) throw noReference(draft, where, this.#join);
    const why = isWanting ? "other-type" : given;
    if (!why) {
      this.#answers++;
      return { answer };
    }
    const { student, studentIds, attempt, questionId, question, maximum } = draft;
    if (why === "not-submitted") return { unmarked: { why, student, studentIds, attempt } };
    if (score === undefined) this.#unscored.add(nameOf(draft));
    return {
      unmarked: { why, student, studentIds, attempt, questionId, question, score, maximum },
    };
  }

  /** Says, after the last row, what could not be marked. */
  finish(file: string): void {
    const warn = (message: string): void => this.#options.onWarning?.(placed({ file }, message));
    const wanting = new Set([...this.#unkeyed, ...this.#unscored]);
    if (
      this.#tool &&
      this.#answers === 0 &&
      !this.#join?.used.size &&
      this.#options.needReferences !== false
    ) {
      if (this.#join && wanting.size > 0) throw noneInKey(file, wanting, this.#join);
      const reason = `it holds no right answers to written questions. Give a key with ${option("key")}.`;
      throw new CorporaError("no-reference", { file }, reason);
    }
    if (this.#join?.used.size === 0 && this.#unkeyed.size > 0)
      throw noneInKey(file, this.#unkeyed, this.#join);
    if (this.#unkeyed.size > 0) warn(`the key lacks these questions: ${quoteAll(this.#unkeyed)}.`);
    if (this.#unscored.size > 0) {
      warn(
        `some answers to these questions have no reference answer and no score in the export, so they count as 0 until they have a teacher's mark: ${quoteAll(this.#unscored)}.`,
      );
    }
  }

  #otherEntry({ why, question = "" }: Draft): KeyEntry | undefined {
    const [entry, rival] = why === "other-type" ? (this.#join?.key.withText(question) ?? []) : [];
    if (entry && !rival) this.#join?.used.add(entry);
    return rival ? undefined : entry;
  }

  #isHtml(text: string, question?: string): boolean {
    return this.#tool?.isHtml ?? (isHtml(text) && !asksForMarkup(question));
  }

  /** A position is a question's id until another question turns up in it, or the key has that id. */
  #idOf(draft: Draft): string | undefined {
    const { questionId: position, question, references } = draft;
    if (this.#tool?.ids !== "position" || !position || !(question || references.length > 0))
      return position;
    // With no text, equal right answers in two places may well be two questions.
    const identity = question ? identityOf(draft) : `${position} ${identityOf(draft)}`;
    let id = this.#ids.get(identity);
    if (id !== undefined) return id;
    id = position;
    for (
      let count = this.#given.size + 1;
      this.#given.has(id) || this.#join?.key.withId(id).length;
      count++
    ) {
      id = `${position}-${count}`;
    }
    this.#ids.set(identity, id);
    this.#given.add(id);
    return id;
  }
}

function withEntry(draft: Draft, entry: KeyEntry, where: Place): Draft {
  const [own, theirs] = [draft.outOf, entry.outOf].map((text) => numberIn(text ?? ""));
  if (own !== undefined && theirs !== undefined && own !== theirs) {
    const reason = `question ${quote(nameOf(draft))} is out of ${own} here, and out of ${theirs} in the key. Make them agree.`;
    throw new CorporaError("bad-key", where, reason);
  }
  const maximum = draft.maximum ?? entry.maximum;
  const joined = { ...draft, outOf: draft.outOf ?? entry.outOf, maximum };
  if (!entry.type || (entry.type === "number" && draft.score === undefined)) {
    const keyShare = entry.rule && shareByRule(draft.answer, entry.rule);
    return { ...joined, partMarks: entry.partMarks, keyShare };
  }
  return scoredAs(draft, shareOf(draft, entry), entry);
}

/** A question of another type. The export's own score stands, or else it earns this share. */
function scoredAs(draft: Draft, share: number | undefined, entry: KeyEntry | undefined): Draft {
  const maximum = draft.maximum ?? numberIn(draft.outOf ?? entry?.outOf ?? "") ?? entry?.maximum;
  if (draft.score !== undefined) return { ...draft, why: "other-type", maximum };
  const score = share === undefined ? undefined : Number((share * (maximum ?? 1)).toFixed(6));
  return { ...draft, why: "other-type", score, maximum: maximum ?? 1 };
}

/** What an answer of another type earns, if that can be told. Moodle joins choices with semicolons. */
function shareOf({ answer, references }: Draft, { partMarks = [] }: KeyEntry): number | undefined {
  const listed = [...references.map((text) => ({ answer: text, share: 1 })), ...partMarks];
  const shares = new Map(listed.map((choice) => [looseText(choice.answer), choice.share]));
  const chosen = shares.has(looseText(answer)) ? [answer] : answer.split(";").filter(Boolean);
  const sum = chosen.reduce(
    (total, text) => total + (shares.get(looseText(text)) ?? Number.NaN),
    0,
  );
  return Number.isNaN(sum) ? undefined : Math.min(Math.max(Number(sum.toFixed(4)), 0), 1);
}

function nameOf({ question, questionId }: Pick<Draft, "question" | "questionId">): string {
  return question ?? questionId ?? "";
}

function noneInKey(file: string, asked: Set<string>, { key }: KeyJoin): CorporaError {
  const reason = `none of its questions is in the key. It has ${quoteAll(asked)}, and the key has ${quoteAll(key.entries.map(nameOf))}.`;
  return new CorporaError("no-reference", { file }, reason);
}

function noReference(draft: Draft, where: Place, join: KeyJoin | undefined): CorporaError {
  const refuse = (reason: string): CorporaError => new CorporaError("no-reference", where, reason);
  if (!join)
    return refuse(`it has no reference answer. Fill it in, or give a key with ${option("key")}.`);
  const name = draft.questionId ?? draft.question ?? draft.id;
  if (name === undefined) {
    return refuse(
      `it names no question to look up in the key. Fill it in, or use ${option("columns.question_id", "HEADER")}.`,
    );
  }
  if (join.find(draft, where))
    return refuse(`the key has no reference answer for ${quote(name)}. Add one.`);
  const known = quoteAll(join.key.entries.map((entry) => entry.questionId ?? entry.question ?? ""));
  return refuse(`the key has no question ${quote(name)}, only ${known}.`);
}
