import { normaliseText } from "@chalkmark/text-features";
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils";
import { AssessError } from "../engine/errors.ts";
import type { Answer, AnswerInput } from "./types.ts";

/** A question that a grader was trained on. */
export interface KnownQuestion {
  /** A hash of the normalised question and reference answers. */
  content: string;
  id?: string;
}

const LONGEST_TEXT = 100_000;
const LONGEST_REFERENCE = 10_000;
const MOST_REFERENCES = 100;

/** Tells which answers belong to the same question: by text, references and, where both have one, id. */
export class Questions {
  private readonly byContent: Map<string, KnownQuestion[]> = new Map();

  constructor(known: readonly KnownQuestion[] = []) {
    for (const question of known) this.add(question);
  }

  get all(): KnownQuestion[] {
    return [...this.byContent.values()].flat();
  }

  /** Checks the answers and keys them. With `learn`, new questions become known. */
  inputsOf(answers: readonly Answer[], learn = false): AnswerInput[] {
    if (!Array.isArray(answers)) throw new AssessError("bad-input", "The answers must be a list.");
    const contents = new Map<string, string>();
    return answers.map((row: Answer, index) => {
      const { question, references, answer } = checked(row, index);
      const raw = [question, ...references].join("\0");
      const content = contents.get(raw) ?? contentOf(question, references);
      contents.set(raw, content);
      const id = String(row.questionId ?? "").trim() || undefined;
      const known = this.byContent
        .get(content)
        ?.find((other) => !id || !other.id || other.id === id);
      if (!known && learn) this.add({ content, id });
      return {
        question,
        references,
        answer,
        questionKey: `${content}:${(known ? known.id : id) ?? ""}`,
      };
    });
  }

  private add(question: KnownQuestion): void {
    this.byContent.set(question.content, [
      ...(this.byContent.get(question.content) ?? []),
      question,
    ]);
  }
}

/** The part of a key that questions which differ only in their ids share. */
export function contentKey({ questionKey }: AnswerInput): string {
  return questionKey.slice(0, questionKey.indexOf(":"));
}

function contentOf(question: string, references: readonly string[]): string {
  const plain = (text: string): string => normaliseText(text).toLowerCase();
  const texts = [plain(question), ...[...new Set(references.map(plain))].sort()];
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(texts)))).slice(0, 16);
}

function checked(row: Answer, index: number): Omit<AnswerInput, "questionKey"> {
  const fault = (code: string, problem: string): AssessError =>
    new AssessError(code, `Answer ${index + 1} ${problem}.`);
  const text = (field: string, value: unknown, limit = LONGEST_TEXT): string => {
    if (typeof value === "number") return String(value);
    if (typeof value !== "string") throw fault("bad-input", `needs text as its ${field}`);
    if (value.length <= limit) return value;
    throw fault(
      "too-long",
      `has ${value.length} characters in its ${field}, and the limit is ${limit}`,
    );
  };
  if (!Array.isArray(row?.references))
    throw fault("bad-input", 'needs "references", a list of right answers');
  const references = row.references
    .map((each) => text("reference", each, LONGEST_REFERENCE))
    .filter((each) => normaliseText(each) !== "");
  if (references.length === 0)
    throw fault("no-reference", "has no reference answer to be compared with");
  if (references.length > MOST_REFERENCES) {
    throw fault(
      "too-long",
      `has ${references.length} reference answers, and the limit is ${MOST_REFERENCES}`,
    );
  }
  // An empty cell may come as null. A missing field is more likely a misspelt name.
  const answer = text('"answer"', row.answer === null ? "" : row.answer);
  return { question: text("question", row.question ?? ""), references, answer };
}
