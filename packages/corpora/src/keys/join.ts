import { option } from "@chalkmark/internal";
import { CorporaError, type Place, placed, quote } from "../errors.ts";
import type { ReadOptions } from "../files/source.ts";
import { type KeyEntry, type KeyIndex, looseId, looseText } from "./key-index.ts";
import { isQuestion, likeness } from "./rewording.ts";

/** Where a file's question ids come from: a person, a quiz tool, or the order of asking. */
export type IdKind = "typed" | "tool" | "position";

export interface JoinOptions extends ReadOptions {
  /** `id` trusts a question's id where its text is not the key's. By default, both must agree. */
  matchBy?: "id" | "text";
}

/** What a row says of its question. */
export interface Asked {
  questionId?: string;
  question?: string;
  references: readonly string[];
  /** How many earlier questions of the same sitting had the same text. */
  repeats?: number;
  /** Whether the export has scored it, so that it needs no key. */
  score?: number;
}

/** How many distinct questions' matches are remembered. */
const REMEMBERED: number = 10_000;

/** What tells a question from others where its id is only a position. */
export function identityOf({ question = "", references, repeats = 0 }: Asked): string {
  return JSON.stringify([looseText(question), references.map(looseText), repeats]);
}

function sharingAnswers(entries: readonly KeyEntry[], asked: Asked): KeyEntry[] {
  const own = new Set(asked.references.map(looseText));
  return entries.filter(({ references }) => references.some((text) => own.has(looseText(text))));
}

/** Finds each row's question in a key, and objects where an id and a text disagree. */
export class KeyJoin {
  readonly key: KeyIndex;
  /** The entries found so far. */
  readonly used: Set<KeyEntry> = new Set();
  readonly #kind: IdKind;
  readonly #options: JoinOptions;
  readonly #found: Map<string, KeyEntry | undefined> = new Map();
  readonly #present: Set<KeyEntry> = new Set();
  readonly #claims: Map<KeyEntry, { identity: string; name: string }> = new Map();
  readonly #wordings: Map<KeyEntry, string> = new Map();

  constructor(key: KeyIndex, kind: IdKind, options: JoinOptions) {
    this.key = key;
    this.#kind = kind;
    this.#options = options;
  }

  /** Notes a text that the file holds, so that no other question takes its entry by id alone. */
  notice(question: string | undefined): void {
    for (const entry of this.key.withText(question ?? "")) this.#present.add(entry);
  }

  find(asked: Asked, where: Place): KeyEntry | undefined {
    const { questionId = "", question = "", references, repeats } = asked;
    const name = [questionId, question, repeats, ...references].join("\0");
    if (this.#found.has(name)) return this.#found.get(name);
    const [entry, rival] = this.#matches(asked, where);
    if (rival) {
      const reason = `${quote(question || questionId)} matches two questions of the key. Give each its own question_id in both files.`;
      throw new CorporaError("bad-key", where, reason);
    }
    if (this.#found.size >= REMEMBERED) this.#found.clear();
    this.#found.set(name, entry);
    if (entry) this.used.add(entry);
    return entry;
  }

  #matches(asked: Asked, where: Place): KeyEntry[] {
    const { questionId: id = "", question: text = "" } = asked;
    const byId = this.key.withId(id);
    if (byId.length > 0 && this.#options.matchBy === "id") return byId;
    if (!text && this.#kind === "position" && asked.references.length > 0)
      return this.#byAnswer(asked, byId, where);
    // A column "Question" often holds `Q1`, and a column of ids the question itself.
    if (!text) return byId.length > 0 ? byId : this.key.withText(id);
    const byText = this.#withText(text);
    if (byText.length > 0) return this.#byText(asked, byText, byId, where);
    const free = byId.filter((entry) => !this.#present.has(entry));
    if (free.length > 0) return this.#byId(asked, free, where);
    if (this.#kind === "typed") return id ? this.key.withText(id) : this.key.withId(text);
    const near = asked.references.length === 0 && this.#nearest(text);
    if (!near) return [];
    const reason = `the question ${quote(text)} is close to the key's ${quote(near.question ?? "")}, but not the same. If they are one question, copy its words into the key; if not, add it to the key.`;
    throw new CorporaError("bad-key", where, reason);
  }

  #withText(text: string): KeyEntry[] {
    const same = this.key.withText(text);
    if (same.length > 0 || this.#kind !== "position") return same;
    // Moodle lists a question's choices after its text, and a blank's choices in the blank.
    const blanked = (words: string): string => looseText(words).replace(/\{[^{}]*\}|_{3,}/g, "_");
    const loose = blanked(text);
    const begins = ({ question, type }: KeyEntry): boolean =>
      type !== undefined && question !== undefined && loose.startsWith(blanked(question));
    return this.key.entries.filter(begins);
  }

  #byText(asked: Asked, byText: KeyEntry[], byId: KeyEntry[], where: Place): KeyEntry[] {
    const { questionId: id, question = "" } = asked;
    const isNumbered = ({ questionId = "" }: KeyEntry): boolean => /\d/.test(questionId);
    // The same words under another number are another question, such as "Explain your reasoning."
    if (this.#kind === "typed" && id && byId.length === 0 && byText.every(isNumbered)) return [];
    const sameId = byText.filter((entry) => byId.includes(entry));
    const sameAnswer = sharingAnswers(byText, asked);
    const isPosition = this.#kind === "position";
    const choices = isPosition ? [sameAnswer, sameId, byText] : [sameId, sameAnswer, byText];
    const found = choices.find((entries) => entries.length === 1) ?? byText;
    const [entry] = found;
    if (found.length > 1 || !id) return found;
    const disagrees = !isPosition && byId.length > 0 && !byId.includes(entry);
    if (disagrees) {
      const theirs = entry.questionId
        ? `the key's ${quote(entry.questionId)}`
        : "another question of the key";
      this.#warn(
        where,
        `the id ${quote(id)} comes with the text of ${theirs}, ${quote(question)}. The text decided.`,
      );
    }
    if (!disagrees || this.#kind === "tool")
      this.#claim(entry, isPosition ? identityOf(asked) : looseId(id), id, where);
    return found;
  }

  /** With no text, the export's own right answer shows whether a position holds another question. */
  #byAnswer(asked: Asked, byId: KeyEntry[], where: Place): KeyEntry[] {
    const same = sharingAnswers(this.key.entries, asked);
    if (same.length > 0 && !same.includes(byId[0])) return same.length === 1 ? same : [];
    if (byId.length === 1) this.#claim(byId[0], identityOf(asked), asked.references[0], where);
    return byId;
  }

  /** The id is the key's and the text is not. */
  #byId(asked: Asked, byId: KeyEntry[], where: Place): KeyEntry[] {
    const { questionId: id = "", question: text = "", references, score } = asked;
    const [entry] = byId;
    const isPosition = this.#kind === "position";
    const advice = `If the ids are right, use ${option("matchBy", "id")}.`;
    if (entry.question === undefined) {
      const earlier = this.#wordings.get(entry) ?? text;
      this.#wordings.set(entry, earlier);
      if (looseText(earlier) === looseText(text) || (!isPosition && likeness(earlier, text) > 0))
        return byId;
      const reason = `question ${quote(id)} is ${quote(text)} here, and ${quote(earlier)} above, as in a shuffled quiz. Put the questions' texts in the key. ${advice}`;
      throw new CorporaError("bad-key", where, reason);
    }
    if (isPosition && references.length > 0) return [];
    const near = this.#nearest(text, entry);
    // A title such as "Water" need share no word with its question.
    const isTitle = !isPosition && !(isQuestion(text) && isQuestion(entry.question));
    if (near === entry || isTitle) {
      if (isPosition) this.#claim(entry, identityOf(asked), text, where);
      const message = `${quote(text)} was taken for the key's ${quote(entry.question)}, which has its id.`;
      if (!isTitle || (near && near !== entry)) this.#warn(where, message);
      return byId;
    }
    if (!near && isPosition && score !== undefined) return [];
    const reason = `question ${quote(id)} is ${quote(text)} here, and ${quote(entry.question)} in the key. Mend the key. ${advice}`;
    throw new CorporaError("bad-key", where, reason);
  }

  /** The entry, not otherwise in the file, that a text is most likely a rewording of. */
  #nearest(text: string, favourite?: KeyEntry): KeyEntry | undefined {
    let [best, most]: [KeyEntry | undefined, number] = [undefined, 0];
    for (const entry of this.key.entries) {
      const alike = this.#present.has(entry) ? 0 : likeness(text, entry.question ?? "");
      if (alike > most || (alike > 0 && alike === most && entry === favourite))
        [best, most] = [entry, alike];
    }
    return best;
  }

  /** Equal words may be two questions, such as "Explain your reasoning." */
  #claim(entry: KeyEntry, identity: string, name: string, where: Place): void {
    const earlier = this.#claims.get(entry) ?? { identity, name };
    this.#claims.set(entry, earlier);
    if (earlier.identity === identity) return;
    const reason = `two different questions, ${quote(earlier.name)} and ${quote(name)}, match the key's ${quote(entry.question ?? entry.questionId ?? "")}. Give each its own row and question_id in the key.`;
    throw new CorporaError("bad-key", where, reason);
  }

  #warn({ file }: Place, message: string): void {
    this.#options.onWarning?.(placed({ file }, message));
  }
}
