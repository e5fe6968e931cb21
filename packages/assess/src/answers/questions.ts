import { memoByText, normaliseText } from "@chalkmark/text-features";
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils";
import { AssessError } from "../engine/errors.ts";
import { fingerprint } from "../engine/fingerprints.ts";
import { memoByInput } from "../engine/memo.ts";
import { AnswerError, checkAnswer, hasReference } from "./input.ts";
import type { Answer, AnswerInput } from "./types.ts";

/** A question that a grader was trained on. Format 1 has only `content` and `id`. */
export interface KnownQuestion {
  /** A hash of the normalised question and reference answers. */
  content: string;
  id?: string;
  text?: string;
  /** A hash of the `wording` of the reference answers. */
  references?: string;
}

const MOST_MET = 2_000;
/** Words, numbers and signs. A hyphen after a letter and a stop outside a number are neither. */
const TOKEN: RegExp = /\d+(?:[.,]\d+)*|\.\d+|[\p{L}\p{M}]+|(?<!\p{L})-|-(?=\d)|[\p{S}*/%]/gu;
/** A capital A in mid-sentence is a name, as in "bulb A". */
const ARTICLE: RegExp = /\b(?:[Tt]he|THE|[Aa]n|a)\s+(?=\p{L}{2})|^A\s+(?=\p{L}{2})/gu;

/**
 * Tells which answers belong to the same question: by the wording of its references and, where
 * both have them, by its id and the wording of its text.
 */
export class Questions {
  readonly all: KnownQuestion[] = [];
  /** Under both of their hashes. */
  private readonly byHash: Map<string | undefined, KnownQuestion[]> = new Map();
  /** What each spelling of a question was found to be, since a stream repeats them. */
  private readonly met: Map<string, KnownQuestion> = new Map();

  constructor(known: readonly KnownQuestion[] = []) {
    for (const question of known) this.add(question);
  }

  /** Checks the answers and keys them. With `learn`, new questions become known. */
  inputsOf(answers: readonly Answer[], learn = false): AnswerInput[] {
    if (!Array.isArray(answers)) throw new AssessError("bad-input", "The answers must be a list.");
    // A question that is learnt may change what later ones match.
    if (learn || this.met.size > MOST_MET) this.met.clear();
    const { met } = this;
    return answers.map((row: Answer, index) => {
      const input = checkAnswer(row, index);
      const id = String(row.questionId ?? "").trim() || undefined;
      const raw = [id, input.question, ...input.references].join("\0");
      let known = met.get(raw);
      if (!known) {
        const asked = describe(input, id);
        known = this.find(asked, learn) ?? asked;
        if (known === asked && learn) this.add(asked);
        else if (known === asked && !hasReference(input)) throw noReference(input, id, index);
        met.set(raw, known);
      }
      const question = input.question.trim() ? input.question : (known.text ?? "");
      const { references, answer } = input;
      return { question, references, answer, questionKey: keyOf(known) };
    });
  }

  private find(asked: KnownQuestion, learn: boolean): KnownQuestion | undefined {
    const { content, references, id } = asked;
    const under = (hash?: string): KnownQuestion[] =>
      (this.byHash.get(hash) ?? []).filter((other) => !id || !other.id || other.id === id);
    const text = wording(asked.text);
    const alike = under(references);
    const same = under(content)[0] ?? alike.find((other) => text && wording(other.text) === text);
    if (same) return same;
    // Where either has no text, the id or the references alone must single one out.
    const open = alike.filter((other) => !text || !wording(other.text));
    const named = open.filter((other) => id && other.id === id);
    const found = named.length > 0 || learn ? named : open;
    return found.length === 1 ? found[0] : undefined;
  }

  private add(question: KnownQuestion): void {
    this.all.push(question);
    for (const hash of [question.content, question.references]) {
      if (!this.byHash.has(hash)) this.byHash.set(hash, []);
      this.byHash.get(hash)?.push(question);
    }
  }
}

const keyOf: (known: KnownQuestion) => string = memoByInput(
  ({ content, id = "" }: KnownQuestion) => `${content}:${id}`,
);

/** The part of a key that questions which differ only in their ids share. */
export function contentKey({ questionKey }: AnswerInput): string {
  return questionKey.slice(0, questionKey.indexOf(":"));
}

/** A row is known again by its answer with its question, or with its first reference. */
export function rowKeys({ question, references, answer }: AnswerInput): string[] {
  const said = wording(answer);
  return [question, references[0]].filter(Boolean).map((text) => `${brief(text)} ${said}`);
}

const brief: (text: string) => number = memoByText((text) => fingerprint(wording(text)), 2_000);

/** A text apart from its letter case, articles and punctuation. Model files depend on it. */
function wording(text = ""): string {
  const plain = normaliseText(text).replace(ARTICLE, "").toLowerCase();
  return plain.match(TOKEN)?.join(" ") ?? plain;
}

function describe(
  { question, references }: Omit<AnswerInput, "questionKey">,
  id: string | undefined,
): KnownQuestion {
  const plain = (text: string): string => normaliseText(text).toLowerCase();
  const hash = (first: string | null, rest: string[]): string =>
    bytesToHex(sha256(utf8ToBytes(JSON.stringify([first, ...[...new Set(rest)].sort()])))).slice(
      0,
      16,
    );
  return {
    content: hash(plain(question), references.map(plain)),
    id,
    text: question,
    references: hash(
      null,
      references.map((each) => wording(each)),
    ),
  };
}

function noReference(
  { question }: { question: string },
  id: string | undefined,
  index: number,
): AssessError {
  const name = id ?? question.slice(0, 60);
  const problem =
    "has no reference answer to be compared with, and the grader was not trained on its question";
  return new AnswerError("no-reference", index, name ? `${problem} ("${name}")` : problem);
}
